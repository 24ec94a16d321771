#include "engine/design/switching.h"

#include "engine/core/lists.h"
#include "engine/experience/levels.h"
#include "engine/formulas/formula.h"
#include "engine/parties/bonuses.h"

#include <span>

namespace skillwright {
namespace {

Stats ratings(std::span<const std::string_view> names)
{
    Stats stats;
    for (const std::string_view name : names)
        stats[name] = 0;
    return stats;
}

void addStatsFor(Rules &rules, System system)
{
    for (const auto &[stat, base] : statsReadBy(system))
        rules.stats[stat] = rules.stats.valueOr(stat, base);
    constexpr int usualBase = 10;
    for (const FormulaSpec &spec : formulaSpecs()) {
        if (spec.system != system || rules.formulas.*spec.text != Formulas().*spec.text)
            continue;
        withNamesVisited(rules.formulas.*spec.text, [&](std::string &id, bool) {
            if (!contains(id, '.') && !isSystemWord(id, rules) && id[0] >= 'a')
                rules.stats[id] = rules.stats.valueOr(id, usualBase);
        });
    }
}

} // namespace

Stats statsReadBy(System system)
{
    if (system == System::Aptitude)
        return ratings(std::array{aptitudeStat});
    if (system == System::Grid)
        return ratings(speedStats);
    if (system == System::Locks)
        return ratings(obstacleStats);
    Stats stats;
    for (const auto &[stat, base] : waveStats) {
        if (system == System::Waves)
            stats[stat] = base;
    }
    return stats;
}

void switchOn(Rules &rules, System system)
{
    if (const std::optional<System> needed = specOf(system).needs; needed && !rules.has(*needed))
        switchOn(rules, *needed);
    for (const SystemSpec &other : systemSpecs) {
        if (clash(system, other.id))
            switchOff(rules, other.id);
    }
    appendOnce(rules.systems, std::string(specOf(system).key));
    if (system == System::Experience)
        startExperience(rules);
    if (system == System::Speed && rules.combat.mode == CombatMode::Rounds)
        rules.combat.mode = CombatMode::ActionPoints;
    // For waves the mode stays as it is, since the scenarios that there are have no paths.
    if (system == System::Grid)
        rules.combat.mode = CombatMode::Simultaneous;
    addStatsFor(rules, system);
}

void switchOff(Rules &rules, System system)
{
    std::erase(rules.systems, specOf(system).key);
    if (!rules.allows(rules.combat.mode))
        rules.combat.mode = CombatMode::Rounds;
    for (const SystemSpec &other : systemSpecs) {
        if (other.needs == system)
            switchOff(rules, other.id);
    }
}

void followSwitches(Rules &rules, const Rules &before)
{
    const Rules asked = rules;
    for (const SystemSpec &spec : systemSpecs) {
        if (asked.has(spec.id) != before.has(spec.id))
            (asked.has(spec.id) ? switchOn : switchOff)(rules, spec.id);
    }
}

} // namespace skillwright
