#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "widgets/common/page.h"
#include "widgets/dry_run/scenario_section.h"

namespace skillwright {

class FightDebugger;
class FightTab;
class ScenarioComposer;

/// A scenario, its odds, and a tab for each way of looking into them. All follow every edit.
class DryRunPage : public Page
{
    Q_OBJECT

public:
    /// The core's tabs, then the rule systems'.
    static std::vector<ScenarioSectionSpec> allSections();

    DryRunPage(Project &project, const RecordKey &key);
    ~DryRunPage() override;

    void reveal(const Location &location) override;
    void showSection(const QString &title) { m_sections->show(title); }
    /// Each brings the Fight tab forward. All but the first stay on another view of the fight, if
    /// one is in front.
    FightTab &fightTab();
    FightPlayer &player();
    FightDebugger &debugger();
    FightSession &session();
    void toggleBatch();
    void toggleSetUp() { m_sections->setFolded(!m_sections->isFolded()); }
    /// The player's log if that is in front, and else the fight.
    void keepAsCheck();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void addSection(const ScenarioSectionSpec &spec);
    void showModesView();

    LiveScenario m_scenario;
    FightSession m_session;
    ScenarioComposer *m_composer;
    PageSections *m_sections;
};

} // namespace skillwright
