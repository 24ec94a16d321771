#pragma once

#include "models/fights/replay_review.h"

#include <QMainWindow>

class QCheckBox;
class QLabel;
class QRadioButton;

namespace skillwright {

class FightPlayer;
class FightDebugger;

/// A replay in a window of its own, so that it needs no project, and can stand beside one.
class ReplayWindow : public QMainWindow
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#replays")

public:
    /// Says why, and returns null, if the file cannot be opened. The window deletes itself.
    static ReplayWindow *open(const QString &path, QWidget *parent);
    static ReplayWindow *open(const QString &title, Replay replay, QWidget *parent);

    /// The project that it can be run under; null if none is open.
    void offerProject(Project *project);

private:
    ReplayWindow(const QString &title, Replay replay, QWidget *parent);
    ~ReplayWindow() override;
    QWidget *makeHeader();
    QWidget *makeViews();
    void addMenus();
    void step(int direction);
    void showVerdict();
    void keepAsCheck();
    void showChosen();
    void goToDifference();

    ReplayReview m_review;
    FightSession m_session;
    QPointer<Project> m_project;
    FightDebugger *m_debugger;
    FightPlayer *m_view = nullptr; ///< if the fight's mode has one beside the log
    QLabel *m_verdict;
    QLabel *m_recordedEvent;
    QLabel *m_eventNow;
    QRadioButton *m_asRecorded;
    QRadioButton *m_asNow;
    QCheckBox *m_underProject;
    QAction *m_keep = nullptr;
};

} // namespace skillwright
