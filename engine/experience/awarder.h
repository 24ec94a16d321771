#pragma once

#include "engine/formulas/formula.h"

namespace skillwright {

/// Experience that the use of a skill gave.
struct Award
{
    std::string skill;
    std::string category;
    Points amount = 0;
    Points total = 0; ///< in the category, afterwards
    std::optional<int> newLevel;

    bool operator==(const Award &) const = default;
};

/// The one way in which experience is gained. What it is given must outlive it; one thread only.
class Awarder
{
public:
    /// Throws an Error if a formula cannot be used.
    Awarder(const Rules &rules, const Catalogue &catalogue, const Ladders &ladders);

    /// Passes `amount` through the Experience formula into the skill's category. A miscellaneous
    /// skill, or one that the character cannot use, gives nothing.
    std::optional<Award> award(Character &character, const std::string &skill, Points amount);
    /// What one successful use is worth, before the formula.
    Points worthOfUse(const std::string &skill) const;
    /// The same for felling a foe.
    Points worthOfFoe(const Character &character, const std::string &skill, const Character &foe);

private:
    double statFactor(const Character &character, const Category &category) const;

    const Rules &m_rules;
    const Catalogue &m_catalogue;
    const Ladders &m_ladders;
    Formula m_gain;
    Formula m_foeWorth;
};

/// What the player is told. Empty unless a level was reached.
std::string levelMessage(const Award &award, const Rules &rules);
/// "Karate gives 40 experience in Physique, which is now 140".
std::string describe(const Award &award, const Rules &rules, const Catalogue &catalogue);

} // namespace skillwright
