#pragma once

#include "engine/content/rules.h"
#include "engine/core/translation.h"

namespace skillwright {

/// The variables that a formula may use, beyond its own character's stats and skills.
struct FormulaScope
{
    bool skillInUse = false;
    bool foe = false;
    bool hours = false;
    bool power = false;
    bool amount = false;
    bool weapon = false;
    bool stat = false;
    bool givesPoints = false; ///< so its result may be as large as experience is
};

constexpr FormulaScope inAttack{.skillInUse = true, .foe = true};

struct FormulaSpec
{
    std::string_view key;
    std::string_view title;
    TextOf<Formulas> text;
    FormulaScope scope;
    const SystemSwitch *system = nullptr; ///< without which it does not count

    bool isOnTheDie = false; ///< it gives a target number, or what is added to one or to a roll

    bool counts(const Rules &rules) const { return rules.has(system); }

    static const std::vector<const FormulaSpec *> &all();
};

template<auto member>
inline constexpr auto formulaAt = TextOf<Formulas>::at<member>();

inline constexpr FormulaSpec healthFormula{"health", trNoop("Health"),
                                           formulaAt<&Formulas::health>};
inline constexpr FormulaSpec toHitFormula{"to_hit", trNoop("To hit"), formulaAt<&Formulas::toHit>,
                                          inAttack, nullptr,          true};
inline constexpr FormulaSpec defenceFormula{
    "defence", trNoop("Defence"), formulaAt<&Formulas::defence>, inAttack, nullptr, true};
inline constexpr FormulaSpec damageBonusFormula{"damage_bonus", trNoop("Damage bonus"),
                                                formulaAt<&Formulas::damageBonus>, inAttack};
inline constexpr FormulaSpec gainDelayFormula{"gain_delay",
                                              trNoop("Gain delay"),
                                              formulaAt<&Formulas::gainDelay>,
                                              {.skillInUse = true, .hours = true}};
inline constexpr FormulaSpec manaFormula{"mana", trNoop("Mana"), formulaAt<&Formulas::mana>};
inline constexpr FormulaSpec spellCostFormula{"spell_cost",
                                              trNoop("Spell cost"),
                                              formulaAt<&Formulas::spellCost>,
                                              {.skillInUse = true, .power = true}};
inline constexpr FormulaSpec initiativeFormula{
    "initiative", trNoop("Initiative"), formulaAt<&Formulas::initiative>, {}, nullptr, true};

inline const std::vector<const FormulaSpec *> &FormulaSpec::all()
{
    static const std::vector specs = withRegistered<FormulaSpec>(
        {&healthFormula, &toHitFormula, &defenceFormula, &damageBonusFormula, &gainDelayFormula,
         &manaFormula, &spellCostFormula, &initiativeFormula});
    return specs;
}

} // namespace skillwright
