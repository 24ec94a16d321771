#include "systems/speed/engine/fate.h"
#include "engine/core/translation.h"

namespace skillwright {

std::string_view describe(FateUse use)
{
    constexpr std::array words{trNoop("next attack is a critical hit"),
                               trNoop("next attack on me is a critical failure"),
                               trNoop("heal fully"),
                               trNoop("cure poison"),
                               trNoop("restore Fatigue"),
                               trNoop("make the next save against magic"),
                               trNoop("make the next skill check"),
                               trNoop("next spell at full effect, with no save")};
    return tr(words.at(static_cast<size_t>(use)));
}

std::string_view fateRefusal(FateUse use, const Encounter &encounter, int fighter,
                             const Vitals &vitals, int maxHealth, int maxFatigue)
{
    const Rules &rules = encounter.rules;
    const auto isSpell = [&](const PlanStep &step) {
        return encounter.catalogue.find(step.skill)->spell.has_value();
    };
    if (vitals.health == 0)
        return tr("is dead");
    if (vitals.fatePoints == 0)
        return tr("has no fate point");
    if (vitals.boons.has(use))
        return tr("has that waiting already");
    if (use == FateUse::Heal && vitals.health == maxHealth)
        return tr("is unhurt");
    if (use == FateUse::CurePoison && vitals.poison == 0)
        return tr("is not poisoned");
    if (use == FateUse::RestoreFatigue && vitals.fatigue == maxFatigue)
        return tr("is not tired");
    if (use == FateUse::FullSpell
        && std::ranges::none_of(encounter.fighters[fighter].orders.plan, isSpell))
        return tr("has no spell in its plan");
    if (!rules.has(fateSystem) || !rules.has(systemOf(use)))
        return tr("has no such use for fate under these rules");
    return {};
}

} // namespace skillwright
