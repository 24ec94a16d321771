#include "systems/speed/engine/fate.h"

namespace skillwright {

std::string_view describe(FateUse use)
{
    constexpr std::array<std::string_view, allFateUses.size()> words{
        "next attack is a critical hit",
        "next attack on me is a critical failure",
        "heal fully",
        "cure poison",
        "restore Fatigue",
        "make the next save against magic",
        "make the next skill check",
        "next spell at full effect, with no save"};
    return words.at(static_cast<size_t>(use));
}

std::string_view fateRefusal(FateUse use, const Encounter &encounter, int fighter,
                             const Vitals &vitals, int maxHealth, int maxFatigue)
{
    const Rules &rules = encounter.rules;
    const auto isSpell = [&](const PlanStep &step) {
        return encounter.catalogue.find(step.skill)->spell.has_value();
    };
    if (vitals.health == 0)
        return "is dead";
    if (vitals.fatePoints == 0)
        return "has no fate point";
    if (vitals.boons.has(use))
        return "has that waiting already";
    if (use == FateUse::Heal && vitals.health == maxHealth)
        return "is unhurt";
    if (use == FateUse::CurePoison && vitals.poison == 0)
        return "is not poisoned";
    if (use == FateUse::RestoreFatigue && vitals.fatigue == maxFatigue)
        return "is not tired";
    if (use == FateUse::FullSpell
        && std::ranges::none_of(encounter.fighters[fighter].orders.plan, isSpell))
        return "has no spell in its plan";
    if (!rules.has(fateSystem) || !rules.has(systemOf(use)))
        return "has no such use for fate under these rules";
    return {};
}

} // namespace skillwright
