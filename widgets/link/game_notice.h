#pragma once

#include "models/link/game_connection.h"
#include <QWidget>

class QLabel;
class QPushButton;

namespace skillwright {

/// The game's answer about one character, with what staff can do about it. It hides if there is
/// none.
class GameNotice : public QWidget
{
    Q_OBJECT
    Q_CLASSINFO("manual", "link.md#changing-a-character")
public:
    explicit GameNotice(Project &project, QWidget *parent = nullptr);

    void showOutcome(const std::optional<GameOutcome> &outcome);

private:
    GameConnection &m_connection;
    GameOutcome m_outcome;
    QLabel *m_text;
    QPushButton *m_keepsStaffs;
    QPushButton *m_takesGames;
    QPushButton *m_sends;
    QPushButton *m_drops;
    QPushButton *m_chooses;
    QPushButton *m_connects;
};

} // namespace skillwright
