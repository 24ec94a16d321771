#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {

class BatchTab;
class ChecksTab;
class FightTab;
class ScenarioComposer;

/// A scenario, its odds, and a tab for each way of looking into them. All follow every edit.
class DryRunPage : public Page
{
    Q_OBJECT

public:
    enum class Section { Fight, Batch, Compare, WhatIf, Checks, Balance };

    DryRunPage(Project &project, const RecordKey &key);
    ~DryRunPage() override;

    void reveal(const Location &location) override;
    void showSection(Section section);
    /// Each brings its tab forward.
    FightTab &fightTab();
    FightSession &session();
    void toggleBatch();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    LiveScenario m_scenario;
    FightSession m_session;
    ScenarioComposer *m_composer;
    QTabWidget *m_sections;
    FightTab *m_fight;
    BatchTab *m_batch;
    ChecksTab *m_checks;
};

} // namespace skillwright
