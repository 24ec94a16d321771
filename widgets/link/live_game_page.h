#pragma once

#include "models/link/game_connection.h"
#include "widgets/common/page.h"

class QLabel;
class QPushButton;
class QTabWidget;

namespace skillwright {

class FigureView;
class GameNotice;

/// The running game: the changes that wait for it, its fights, its ledger and its content.
class LiveGamePage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "link.md")
public:
    enum Section { Waiting, Fights, Ledger, Versions };

    LiveGamePage(Project &project, const RecordKey &key);

    void showSection(Section section);

Q_SIGNALS:
    void publishRequested();

private:
    QWidget *makeWaiting();
    void addListings();
    void refresh();
    void showChosen();
    void openFight(int number);

    GameConnection &m_connection;
    QLabel *m_title;
    QLabel *m_status;
    QLabel *m_trouble;
    QPushButton *m_connect;
    QList<QWidget *> m_whileConnected;
    QTabWidget *m_sections;
    FigureView *m_list;
    GameNotice *m_notice;
    std::vector<GameOutcome> m_waiting;
};

} // namespace skillwright
