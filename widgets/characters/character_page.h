#pragma once

#include "models/editing/character_draft.h"
#include "widgets/characters/request_dialogs.h"
#include "widgets/common/page.h"

class QLabel;
class QTabWidget;

namespace skillwright {

class ExperienceView;
class FormView;
class HistoryView;
class PlayerSheetView;
class SandboxView;
class SkillTreePanel;

/// A character's own tree, beside the sheet that its player sees.
class CharacterPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "staff.md#a-character")

public:
    enum class Section { Skills, Details, History, Sandbox, Growth, Points };
    struct Request
    {
        QString text;
        QKeySequence keys;
        void (RequestDialogs::*run)();
    };

    /// Throws an Error if the character cannot be read.
    CharacterPage(Project &project, const RecordKey &key);

    QUndoStack *undoStack() override { return m_draft.undoStack(); }
    void reveal(const Location &location) override;
    void showSection(Section section);
    static std::vector<Request> allRequests();
    /// Asks for its details, and goes to any skill that it adds.
    void grant(const Request &request);

Q_SIGNALS:
    void saveRequested();

private:
    void addPoints();
    void refresh();

    CharacterDraft &m_draft;
    QTabWidget *m_sections;
    SkillTreePanel *m_tree;
    FormView *m_details;
    QLabel *m_name;
    QLabel *m_origin;
    QLabel *m_notice;
    PlayerSheetView *m_playerSheet;
    ExperienceView *m_experience;
    HistoryView *m_history;
    SandboxView *m_sandbox;
};

} // namespace skillwright
