#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/core/progress.h"

namespace skillwright {

struct GrowthTerms
{
    double hoursADay = 24;   ///< in one sitting; timers run on between sittings
    int modifier = 0;        ///< on every check
    bool hasTeacher = false; ///< lessons are then among the best case's choices
    Instant now;             ///< for timers that are running
};

/// Real hours from now.
struct Wait
{
    double best = 0;
    double expected = 0;

    Wait operator+(const Wait &other) const
    {
        return {best + other.best, expected + other.expected};
    }
};

/// Each is none if it never comes.
struct SkillGrowth
{
    std::optional<Wait> known;
    std::vector<std::optional<Wait>> ranks;
    std::optional<Wait> cap;
};

/// For each row of the character's tree, if every skill is used the moment that it can gain.
/// The best case has the luckiest rolls that the die allows. The delay's formula sees the other
/// skills as they are now. Throws an Error if that formula fails.
std::vector<SkillGrowth> timeToGrow(const Content &content, const Character &character,
                                    const GrowthTerms &terms, const Progress &progress = {});

/// "36 h" at 24 hours a day, else in days: "12.5 d".
std::string showWait(double hours, const GrowthTerms &terms);

} // namespace skillwright
