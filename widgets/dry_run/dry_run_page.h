#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {

class BatchTab;
class BattlefieldTab;
class ChecksTab;
class FightTab;
class ScenarioComposer;

/// A scenario, its odds, and a tab for each way of looking into them. All follow every edit.
class DryRunPage : public Page
{
    Q_OBJECT

public:
    enum class Section {
        Fight,
        Batch,
        Compare,
        WhatIf,
        Checks,
        Balance,
        Battlefield,
        Tactics,
        Spending
    };

    DryRunPage(Project &project, const RecordKey &key);
    ~DryRunPage() override;

    void reveal(const Location &location) override;
    void showSection(Section section);
    /// Each brings its tab forward. All but the first stay on the battlefield, if that is in view.
    FightTab &fightTab();
    FightSession &session();
    void step(int direction);
    void togglePlaying();
    void toggleBatch();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void offerSections();
    bool isOnBattlefield() const;

    LiveScenario m_scenario;
    FightSession m_session;
    ScenarioComposer *m_composer;
    QTabWidget *m_sections;
    FightTab *m_fight;
    BatchTab *m_batch;
    ChecksTab *m_checks;
    BattlefieldTab *m_battlefield;
};

} // namespace skillwright
