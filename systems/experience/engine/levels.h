#pragma once

#include "engine/content/character.h"
#include "systems/experience/engine/experience_rules.h"

/// Amounts of experience, and the levels that they come to.
namespace skillwright {

/// 1 for a category that the rules lack.
int levelIn(const std::string &category, const Character &character, const ExperienceRules &rules);
/// Of the rules' categories. Any that they have since lost is kept, but counts for nothing.
Points totalExperience(const Character &character, const ExperienceRules &rules);
int totalLevel(const Character &character, const ExperienceRules &rules);

/// One line of the sheet.
struct LevelLine
{
    std::string category; ///< empty for the total
    std::string title;
    Points amount = 0;
    int level = 1;
    Points levelStart = 0;
    std::optional<Points> next; ///< none at the last level

    /// How far it is from this level to the next, from 0 to 1.
    double share() const;
};

/// Each category, then the total. Empty while the system is off.
std::vector<LevelLine> levelLines(const Character &character, const Rules &rules);

/// Shares a loss equally among the categories that are above zero, and returns what each paid.
OrderedMap<Points> loseExperience(Character &character, Points loss, const ExperienceRules &rules);

} // namespace skillwright
