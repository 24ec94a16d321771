#pragma once

#include "models/editing/project.h"
#include "models/game/game_patch.h"
#include "widgets/common/form_dialog.h"

class QListWidget;
class QPlainTextEdit;

namespace skillwright {

class ChangeTable;

/// Hands staff the changes not yet sent, and takes the game's answer to them.
class GamePatchDialog : public FormDialog
{
    Q_OBJECT
    Q_CLASSINFO("manual", "game.md#sending")

public:
    /// Throws an Error if nobody has anything to send. If `first` has, only it starts out chosen.
    GamePatchDialog(Project &project, const std::string &first, QWidget *parent);

    /// Returns the news, or nothing.
    QString ask();

private:
    void remake();
    const GamePatch &patch() const;
    void recordAsSent();
    QWidget *makeSteps();

    Project &m_project;
    std::vector<Character> m_characters;
    std::optional<GamePatch> m_patch;
    QListWidget *m_list;
    ChangeTable *m_changes;
    QLabel *m_leftOut;
    QLabel *m_news;
    QPlainTextEdit *m_answer;
};

} // namespace skillwright
