#include "engine/analysis/matchmaker.h"

#include "engine/checks/checks.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/error.h"
#include "engine/core/translation.h"
#include "engine/records/codec.h"
#include "engine/skills/merge.h"
#include <nlohmann/json.hpp>

namespace skillwright {

Matchmaker::Matchmaker(const Content &content, OddsCache &cache, Effort effort)
    : m_content(content)
    , m_cache(cache)
    , m_effort(effort)
{
    requireUsable(content, {RecordKind::Project, {}});
    m_ladders = Ladders(content);
}

Matchmaker Matchmaker::atAGlance(const Content &content, OddsCache &cache)
{
    Matchmaker matchmaker(content, cache, {.solverWork = 0, .fights = 20'000, .turns = 60'000});
    matchmaker.m_takesKnown = true;
    return matchmaker;
}

Scenario Matchmaker::duelOf(const Fighter &first, const Fighter &second)
{
    // Two classes that cannot hurt each other should not take long to draw.
    constexpr int roundLimit = 1000;
    Scenario scenario{
        .name = tr("{} against {}", first.name, second.name),
        .description =
            tr("Here {} is listed first. Matchups gives the mean of both orders.", first.name),
        .maxRounds = roundLimit,
        .sides = {{.fighters = {first}}, {.fighters = {second}}}};
    if (first.name == second.name)
        scenario.sides[1].fighters[0].name += " 2";
    return scenario;
}

Encounter Matchmaker::encounterOf(const Outfit &first, const Outfit &second) const
{
    Scenario scenario = duelOf(first.fighter, second.fighter);
    scenario.id = "matchup";
    if (inModeOf<FightMode>(scenario, m_content.rules()).traits().hasLives)
        throw Error(tr("Classes do not duel in this project's mode, where one side defends against "
                       "the other. Compare them in a scenario instead"));
    std::string plans;
    for (const Outfit *outfit : {&first, &second}) {
        for (const PlanStep &step : outfit->fighter.plan)
            plans += step.skill + ' ';
    }
    Encounter encounter = m_cache.encounterFor(plans, [&] {
        Content content = m_content;
        content.scenarios = {};
        content.scenarios.put(scenario);
        return makeEncounter(content, scenario.id, {}, m_ladders);
    });
    for (int side = 0; const Outfit *outfit : {&first, &second}) {
        Fighter fighter = scenario.sides[side].fighters.front();
        fighter.frozen = *outfit->character;
        encounter.fighters[side] = makeCombatant(m_content, scenario, fighter, m_ladders, {});
        encounter.fighters[side].side = side;
        ++side;
    }
    encounter.scenario = std::move(scenario);
    encounter.ladders = m_ladders;
    return encounter;
}

Odds Matchmaker::duel(const Outfit &first, const Outfit &second) const
{
    const std::string key = first.key + '\n' + second.key;
    if (std::optional<Odds> odds =
            m_takesKnown ? m_cache.known(key, Effort::brisk()) : std::nullopt)
        return *std::move(odds);
    return m_cache.oddsOf(key, m_effort,
                          [&] { return findOddsAlone(encounterOf(first, second), m_effort); });
}

Odds Matchmaker::oddsOf(const Encounter &encounter) const
{
    std::string key = recordToJson(m_content, {RecordKind::Scenario, encounter.scenario.id}).dump();
    // Its orders may read any skill, and its fighters may learn.
    for (const Combatant &fighter : encounter.fighters) {
        key += characterToJson(fighter.character).dump();
        for (const SkillRow &row : fighter.character.skills)
            key += m_ladders.of(row.skill).ceiling.toString();
    }
    return m_cache.oddsOf(key, m_effort, [&] { return findOddsAlone(encounter, m_effort); });
}

Matchup Matchmaker::between(const Outfit &one, const Outfit &other) const
{
    const Odds leading = duel(one, other);
    const Odds following = duel(other, one);
    return {meanOf({leading.win[0], following.win[1]}), meanOf({leading.win[1], following.win[0]}),
            meanOf({leading.draw, following.draw})};
}

Outfit Matchmaker::championOf(const std::string &classId, const MatchupTerms &terms) const
{
    if (const std::string reason = whyBarred(m_content, {classId, terms.subclassId, terms.raceId});
        !reason.empty())
        throw Error(reason);
    const std::vector<Outfit> outfits = outfitsOf(m_content, m_ladders, m_cache, classId, terms);
    size_t best = 0;
    for (size_t next = 1; next < outfits.size(); ++next) {
        // A difference within the margin is none.
        constexpr double rounding = 1e-9;
        const Matchup trial = between(outfits[next], outfits[best]);
        if (trial.win.value - trial.loss.value > 2 * trial.win.margin.value_or(rounding))
            best = next;
    }
    return outfits[best];
}

} // namespace skillwright
