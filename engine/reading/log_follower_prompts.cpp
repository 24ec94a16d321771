#include "engine/combat/presence.h"
#include "engine/reading/log_follower.h"

/// How the healths that prompts show cut the clouds down.
namespace skillwright {

/// A prompt in the middle of a turn shows a health between those at its two ends. Cuts the cloud
/// down to the fights that allow it, or returns the place of a prompt that none do.
std::optional<int> LogFollower::fitPromptsWithin(int place, const TurnWays::Way &way, Cloud &cloud)
{
    const int change = way.changes[m_viewer];
    for (auto prompt = m_terms.prompts.upper_bound(std::max(place, 0));
         prompt != m_terms.prompts.end() && prompt->first < std::min(way.state.place, m_end);
         ++prompt) {
        const auto &[at, shown] = *prompt;
        const Range allowed{shown.least - std::max(change, 0),
                            std::min(shown.most, limits::number) - std::min(change, 0)};
        const std::optional<Cloud> fitting = cloud.where(m_viewer, allowed);
        if (!fitting || fitting->chance < cloud.chance)
            ruleOut(at, cloud, fitting ? 1 - fitting->chance / cloud.chance : 1);
        if (!fitting)
            return at;
        cloud = *fitting;
    }
    return std::nullopt;
}

void LogFollower::arrive(Juncture juncture, Cloud cloud, const Edge &edge)
{
    juncture.isUp.clear();
    for (size_t fighter = 0; fighter < cloud.healths.size(); ++fighter)
        juncture.isUp.push_back(cloud.healths[fighter].range().least > 0
                                && juncture.turn.absence[fighter] == isThere);
    const auto add = [&](std::vector<Cloud> clouds) {
        int node = 0;
        if (juncture.turn.place >= m_end && !juncture.owesPrompt) {
            m_chance.add(logOf(clouds[0].chance));
        } else {
            node = m_waiting[juncture.turn.place]
                       .try_emplace(juncture, countOf(m_nodes))
                       .first->second;
            m_nodes.resize(std::max(countOf(m_nodes), node + 1));
        }
        std::ranges::move(clouds, std::back_inserter(m_nodes[node].clouds));
        m_nodes[node].edges.push_back(edge);
    };
    if (juncture.owesPrompt) {
        const Range shown = m_terms.prompts.at(juncture.turn.place);
        if (!cloud.where(m_viewer, shown)) {
            add({std::move(cloud)});
            return;
        }
        std::vector<Cloud> others;
        cloud.cutTo(m_viewer, shown, others);
        if (!others.empty())
            add(std::move(others));
        juncture.owesPrompt = false;
    }
    add({std::move(cloud)});
}

void LogFollower::ruleOut(int place, const Cloud &cloud, double share)
{
    Forecast &forecast = m_forecasts[place];
    forecast.unlikePrompt.add(logOf(cloud.chance * share));
    const Range health = cloud.healths[m_viewer].range();
    widen(forecast.viewersHealth ? *forecast.viewersHealth : forecast.viewersHealth.emplace(health),
          health);
}

} // namespace skillwright
