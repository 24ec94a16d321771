#pragma once

#include "engine/combat/encounter.h"
#include "engine/formulas/formula.h"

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
    std::optional<Formula> compiled(FormulaId id) const;

    const Rules &m_rules;
    const Catalogue &m_catalogue;
    std::optional<Formula> m_speed = compiled(FormulaId::Speed);
    std::optional<Formula> m_cost = compiled(FormulaId::ActionCost);
    std::optional<Formula> m_fatigue = compiled(FormulaId::Fatigue);
    std::optional<Formula> m_recovery = compiled(FormulaId::Recovery);
    std::optional<Formula> m_carrying = compiled(FormulaId::Carrying);
    std::optional<Formula> m_help = compiled(FormulaId::StatHelp);
    std::optional<Formula> m_save = compiled(FormulaId::Save);
    std::optional<Formula> m_percent = compiled(FormulaId::DamagePercent);
};

} // namespace skillwright
