#include "models/fights/cast.h"

#include "engine/core/text.h"
#include "models/editing/roster.h"
#include "models/strings.h"

namespace skillwright {

Cast::Cast(Roster &roster, const Content &content, const std::vector<std::string> &scenarioIds)
{
    add(roster, content, scenarioIds);
}

void Cast::add(Roster &roster, const Content &content, const std::vector<std::string> &scenarioIds)
{
    const auto fetch = [&](const std::string &name) {
        try {
            m_characters[name] = roster.current(qs(name));
        } catch (const Error &error) {
            m_failures[name] = error.what();
        }
    };
    for (const std::string &id : scenarioIds) {
        const Scenario *scenario = content.scenarios.find(id);
        if (!scenario)
            continue;
        for (const Side &side : scenario->sides) {
            for (const Fighter &fighter : side.fighters) {
                if (!fighter.character.empty() && !fighter.frozen)
                    fetch(fighter.character);
            }
        }
    }
}

Character Cast::operator()(const std::string &name) const
{
    if (const auto found = m_characters.find(name); found != m_characters.end())
        return found->second;
    const auto failure = m_failures.find(name);
    throw Error(failure != m_failures.end()
                    ? failure->second
                    : translated(trNoop("There is no character '{}'"), name));
}

} // namespace skillwright
