#include "engine/design/switching.h"

#include "engine/core/lists.h"
#include "engine/formulas/formula.h"

#include <span>

namespace skillwright {
namespace {

void addStatsFor(Rules &rules, const SystemSwitch &system)
{
    for (const auto &[stat, base] : system.statsRead())
        rules.stats[stat] = rules.stats.valueOr(stat, base);
    constexpr int usualBase = 10;
    for (const FormulaSpec *spec : FormulaSpec::all()) {
        if (spec->system != &system || spec->text(rules.formulas) != spec->text(Formulas()))
            continue;
        withNamesVisited(spec->text(rules.formulas), [&](std::string &id, bool) {
            if (!contains(id, '.') && !isSystemWord(id, rules) && id[0] >= 'a')
                rules.stats[id] = rules.stats.valueOr(id, usualBase);
        });
    }
}

} // namespace

void switchOn(Rules &rules, const SystemSwitch &system, bool hasScenarios)
{
    if (!rules.has(system.needs))
        switchOn(rules, *system.needs, hasScenarios);
    for (const SystemSwitch *other : SystemSwitch::all()) {
        if (system.clashesWith(*other))
            switchOff(rules, *other);
    }
    appendOnce(rules.systems, std::string(system.key));
    if (system.prepare)
        system.prepare(rules);
    for (const ModeSpec *mode : ModeSpec::all()) {
        if (mode->system == &system && mode->isFirstChoice
            && (mode->needsMap ? !hasScenarios : rules.combat.mode == roundsMode))
            rules.combat.mode = *mode;
    }
    addStatsFor(rules, system);
}

void switchOff(Rules &rules, const SystemSwitch &system)
{
    std::erase(rules.systems, system.key);
    if (!rules.allows(rules.combat.mode))
        rules.combat.mode = roundsMode;
    for (const SystemSwitch *other : SystemSwitch::all()) {
        if (other->needs == &system)
            switchOff(rules, *other);
    }
}

void followSwitches(Content &content, const Rules &before)
{
    const Rules asked = content.rules();
    for (const SystemSwitch *system : SystemSwitch::all()) {
        if (asked.has(system) && !before.has(system))
            switchOn(content.project.rules, *system, !content.scenarios.ids().empty());
        else if (before.has(system) && !asked.has(system))
            switchOff(content.project.rules, *system);
    }
}

} // namespace skillwright
