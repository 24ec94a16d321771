#pragma once

#include "models/items/fight_log_model.h"
#include "widgets/debugger/fight_player.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSplitter;
class QToolBar;
class QTreeView;

namespace skillwright {

class FightGraphs;
class FightLogView;
class Timeline;

/// One fight, to be stepped through and tampered with. It serves scenarios and replays alike.
class FightDebugger : public FightPlayer
{
    Q_OBJECT

public:
    explicit FightDebugger(FightSession &session, QWidget *parent = nullptr);

    /// What replays that are saved from here say that they are of.
    void setProjectName(std::string name) { m_projectName = std::move(name); }
    /// That fight is saved as this text, so that a copy of a replay vouches for no more than it
    /// did.
    void setRecording(SharedFight fight, std::string text)
    {
        m_recording = {std::move(fight), std::move(text)};
    }
    void setViewpoint(std::optional<int> fighter);
    void setChartsShown(bool shown);
    /// Points out the event at which this fight parts from another.
    void mark(std::optional<int> event);

    /// To the next or the last event that the filters show. From the end, it starts again.
    void step(int direction) override;
    void togglePlaying() override;
    /// Starts editing the first die of the event in hand.
    void forceRoll();
    void typeRolls();
    void saveReplay();
    void copyLog();
    FightLogView &logView() const { return *m_log; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *) override { m_session.setWantsChances(true); }
    void hideEvent(QHideEvent *) override { m_session.setWantsChances(false); }

private:
    void arrange(Qt::Orientation orientation);
    QWidget *makeFilters();
    QWidget *makeMoment();
    LogFilter filter() const;
    void offerKinds(const Rules &rules);
    void showFight();
    void showLog();

    FightSession &m_session;
    std::string m_projectName;
    std::pair<SharedFight, std::string> m_recording;
    QLabel *m_outcome;
    QLabel *m_notice;
    QToolBar *m_tools;
    QAction *m_release = nullptr;
    QComboBox *m_kind;
    QComboBox *m_fighter;
    QComboBox *m_viewpoint;
    QCheckBox *m_showsRolls;
    QCheckBox *m_showsCharts;
    QSplitter *m_splitter;
    FightGraphs *m_graphs;
    QWidget *m_moment = nullptr;
    Timeline *m_timeline;
    FightLogView *m_log;
    QTreeView *m_rolls;
    QTreeView *m_standings = nullptr;
};

} // namespace skillwright
