#pragma once

#include "models/reports/log_answer.h"
#include "widgets/common/when_visible.h"
#include "widgets/dry_run/scenario_section.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace skillwright {

class FightDebugger;
class FigureView;
class LogEditor;

/// A player's pasted log, the answer to it, and beside it a fight that reads so.
class ReportTab : public ScenarioSection
{
    Q_OBJECT
    Q_CLASSINFO("manual", "reports.md#a-players-log")

public:
    ReportTab(LiveScenario &scenario, FightSession &session);
    ~ReportTab() override;

    bool likesRoom() const override { return true; }
    FightPlayer *player() override;
    /// That fight may start otherwise than the scenario does, so the other tabs do not share it.
    FightSession &ownSession() { return m_session; }

    FightDebugger &debugger() const { return *m_debugger; }
    void keepAsCheck();

private:
    QWidget *makeTerms();
    QWidget *makeAnswer();
    void markHealth();
    void read();
    void showAnswer(const std::shared_ptr<const LogAnswer> &answer);
    void showStrangers(const QStringList &strangers);
    void showLineInFight();
    void showEventInLog();

    FightSession m_session;
    QComboBox *m_viewer;
    QCheckBox *m_isMidFight;
    QCheckBox *m_hasCommands;
    QLineEdit *m_prompt;
    LogEditor *m_editor;
    QLabel *m_tally;
    QFormLayout *m_strangers;
    QLabel *m_verdict;
    QLabel *m_words;
    QLabel *m_cautions;
    FigureView *m_findings;
    QToolButton *m_copy;
    QToolButton *m_keep;
    FightDebugger *m_debugger;
    QWidget *m_beside;
    std::shared_ptr<const LogAnswer> m_answer; ///< null while it is out of date
    bool m_isFollowing = false;
    BackgroundJob m_job;
    WhenVisible m_reading{this, [this] { read(); }};
};

} // namespace skillwright
