#pragma once

#include "engine/combat/arena.h"
#include "engine/formulas/formula.h"
#include "systems/speed/engine/speed_records.h"

namespace skillwright {

/// What speed combat makes of a character and its load.
struct Physique
{
    int speed = 1;
    int fatigue = 0; ///< the most that it has
    int recovery = 0;
    int load = 0;
    bool isLaden = false;

    bool operator==(const Physique &) const = default;
};

// What speed combat adds to an Arena's numbers.

struct SpeedStrike
{
    int percent = 100;       ///< by aptitude
    std::optional<int> save; ///< before the defender's injuries

    bool operator==(const SpeedStrike &) const = default;
};

struct PreparedPace
{
    int points = 1; ///< a move's cost in action points

    bool operator==(const PreparedPace &) const = default;
};

struct PreparedBody
{
    Physique physique;
    const Deed *deed = nullptr;                       ///< what it is to kill this fighter
    std::vector<std::optional<PreparedAttack>> traps; ///< none for those that its side set

    bool operator==(const PreparedBody &) const = default;
};

/// The formulas of those systems of speed combat that are on. Each of the others gives what
/// changes nothing. The rules and the catalogue must outlive it.
class SpeedFormulas
{
public:
    SpeedFormulas(const Rules &rules, const Catalogue &catalogue);

    /// Throws an Error if Speed or Fatigue is out of bounds.
    Physique physiqueOf(const Character &character, const Loadout &loadout);
    /// In action points, for the weapon among the inputs.
    int costOf(const FormulaInputs &inputs);
    int damagePercent(const FormulaInputs &inputs);
    std::optional<int> saveOf(const Character &defender, const Character &caster, int power);
    /// Adds what the skill's stat is worth, unless that is nothing.
    void addHelp(std::vector<Modifier> &terms, const Character &character,
                 const std::string &skill);

private:
    std::optional<Formula> compiled(const FormulaSpec &spec) const;

    const Rules &m_rules;
    const Catalogue &m_catalogue;
    std::optional<Formula> m_speed = compiled(speedFormula);
    std::optional<Formula> m_cost = compiled(actionCostFormula);
    std::optional<Formula> m_fatigue = compiled(fatigueFormula);
    std::optional<Formula> m_recovery = compiled(recoveryFormula);
    std::optional<Formula> m_carrying = compiled(carryingFormula);
    std::optional<Formula> m_help = compiled(statHelpFormula);
    std::optional<Formula> m_save = compiled(saveFormula);
    std::optional<Formula> m_percent = compiled(damagePercentFormula);
};

} // namespace skillwright
