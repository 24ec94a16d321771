#pragma once

#include "models/editing/character_draft.h"
#include "widgets/common/page.h"

class QLabel;
class QTabWidget;
class QTextBrowser;

namespace skillwright {

class FormView;
class SkillTreePanel;

/// A character's own tree, beside the sheet that its player sees.
class CharacterPage : public Page
{
    Q_OBJECT

public:
    /// Throws an Error if the character cannot be read.
    CharacterPage(Project &project, const RecordKey &key);

    QUndoStack *undoStack() override { return m_draft.undoStack(); }
    void reveal(const Location &location) override;

Q_SIGNALS:
    void saveRequested();

private:
    void refresh();
    void showPlayerSheet();

    CharacterDraft &m_draft;
    QTabWidget *m_sections;
    SkillTreePanel *m_tree;
    FormView *m_details;
    QLabel *m_name;
    QLabel *m_origin;
    QTextBrowser *m_playerSheet;
};

} // namespace skillwright
