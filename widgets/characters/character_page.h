#pragma once

#include "models/editing/character_draft.h"
#include "widgets/characters/request_dialogs.h"
#include "widgets/common/page.h"
#include "widgets/common/page_sections.h"
#include <QCheckBox>

class QLabel;

namespace skillwright {

class FormView;
class GameNotice;
class HistoryView;
class PlayerSheetView;
class SandboxView;
class SkillTreePanel;

using CharacterSectionSpec = SectionSpec<PageSection, Project &, CharacterDraft &>;

/// Something more that the player sees, above the skills.
class SheetPanel : public QWidget
{
    Q_OBJECT

public:
    using Make = SheetPanel *(*)(Project &);

    virtual void showFor(const Character &character, const Content &content) = 0;
};

/// A character's own tree, beside the sheet that its player sees.
class CharacterPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "staff.md#a-character")

public:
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
    /// The core's tabs as the menu names them.
    static QStringList sectionTitles();
    void showSection(const QString &title) { m_sections->show(title); }
    static std::vector<Request> allRequests();
    /// Asks for its details, and goes to any skill that it adds.
    void grant(const Request &request);

Q_SIGNALS:
    void saveRequested();

private:
    QWidget *makeProposalBar();
    void refresh();

    CharacterDraft &m_draft;
    PageSections *m_sections;
    SkillTreePanel *m_tree;
    FormView *m_details;
    QLabel *m_name;
    QLabel *m_origin;
    QLabel *m_notice;
    GameNotice *m_gameNotice;
    QLabel *m_proposing;
    PlayerSheetView *m_playerSheet;
    QCheckBox *m_byGroup;
    QList<SheetPanel *> m_panels;
    HistoryView *m_history;
    SandboxView *m_sandbox;
};

} // namespace skillwright
