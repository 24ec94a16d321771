#pragma once

#include "models/fights/live_scenario.h"
#include "widgets/common/page_sections.h"
#include "widgets/debugger/fight_player.h"

namespace skillwright {

/// A tab of a scenario's page. All of them share the scenario, and the fight that is looked at.
class ScenarioSection : public PageSection
{
    Q_OBJECT

public:
    ScenarioSection(LiveScenario &scenario, FightSession &session)
        : m_scenario(scenario)
        , m_session(session)
    {}

    /// Its view of the session's fight, brought forward; null if it has none.
    virtual FightPlayer *player() { return nullptr; }

Q_SIGNALS:
    /// It is opening a fight in the session, to be read in the log; or to be watched, in the mode's
    /// own view.
    void logWanted();
    void viewWanted();
    /// With the fighter as a JSON pointer into the scenario.
    void fighterChosen(const std::string &pointer);
    /// With the new check as a JSON pointer into the scenario.
    void kept(const std::string &pointer);

protected:
    LiveScenario &scenario() const { return m_scenario; }
    FightSession &session() const { return m_session; }
    /// Whether the scenario as it stands passes the test.
    bool scenarioIs(bool (*test)(const Scenario &, const Rules &)) const
    {
        const Content &content = m_scenario.project().content();
        const Scenario *found = content.scenarios.find(m_scenario.id());
        return found && test(*found, content.rules());
    }

private:
    LiveScenario &m_scenario;
    FightSession &m_session;
};

using ScenarioSectionSpec = SectionSpec<ScenarioSection, LiveScenario &, FightSession &>;

} // namespace skillwright
