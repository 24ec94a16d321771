#pragma once

#include "engine/formulas/formula.h"
#include "engine/skills/trainer.h"
#include "systems/experience/engine/experience_rules.h"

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
class Awarder : public TrainingHooks
{
public:
    /// Throws an Error if a formula cannot be used.
    Awarder(const Rules &rules, const Catalogue &catalogue, const Ladders &ladders);

    /// Passes `amount` through the Experience formula into the skill's category. A miscellaneous
    /// skill, or one that the character cannot use, gives nothing.
    std::optional<Award> award(Character &character, const std::string &skill, Points amount);
    void begin(const Character &character, const std::string &skill,
               const Character *felled) override;
    void finish(Gain &gain, Character &character, Outcome outcome) override;
    void rewardFelling(Gain &gain, Character &character, const Character &felled) override;
    void tell(std::vector<std::string> &lines, const Gain &gain, bool forStaff) const override;

private:
    void addAward(Gain &gain, Character &character, Points amount);
    double statFactor(const Character &character, const Category &category) const;

    const Rules &m_rules;
    const ExperienceRules &m_experienceRules = m_rules.parts.get<ExperienceRules>();
    const Catalogue &m_catalogue;
    const Ladders &m_ladders;
    Formula m_gain;
    Formula m_foeWorth;
    Points m_worthOfFoe = 0; ///< in the use that is in hand
};

/// What the player is told. Empty unless a level was reached.
std::string levelMessage(const Award &award, const Rules &rules);
/// "Karate gives 40 experience in Physique, which is now 140".
std::string describe(const Award &award, const Rules &rules, const Catalogue &catalogue);

/// Any new level and, if `forStaff`, before it the award itself.
std::vector<std::string> tell(const Award &award, const Rules &rules, const Catalogue &catalogue,
                              bool forStaff);

} // namespace skillwright
