#pragma once

#include "models/editing/project.h"
#include "models/game/game_import.h"
#include "widgets/common/form_dialog.h"

class QPlainTextEdit;

namespace skillwright {

class FigureView;

/// Shows what the game's objects would do to the roster, and stores those that are chosen.
class GameImportDialog : public FormDialog
{
    Q_OBJECT
    Q_CLASSINFO("manual", "game.md#reading")

public:
    /// Asks where to read from, then shows this dialog. Returns the ids of those that were read.
    static std::vector<std::string> ask(QWidget *parent, Project &project);

private:
    GameImportDialog(Project &project, GameObjects objects, QWidget *parent);

    void workOut();
    void showEntries();
    void showEntry(int row);
    void editMapping();
    void chooseEach();
    std::vector<std::string> store();

    Project &m_project;
    GameObjects m_objects;
    std::optional<GameImport> m_import;
    std::vector<const GameImport::Entry *> m_listed;
    QCheckBox *m_takesProposal;
    QLabel *m_proposal;
    QComboBox *m_winner;
    GameImport::Choices m_choices;
    QPushButton *m_chooses;
    FigureView *m_entries;
    FigureView *m_changes;
    QLabel *m_notes;
    QPlainTextEdit *m_report;
};

} // namespace skillwright
