#pragma once

#include "engine/analysis/comparison.h"

/// A few strong, or many weak?
namespace skillwright {

/// Two ways of spending the same, fought on the same rolls.
struct SpendingStudy
{
    std::string few; ///< what each way bought, in words
    std::string many;
    Comparison odds; ///< from the few to the many
};

/// Both leave the plan aside. One boosts each defender to the top before it summons the next; the
/// other summons everyone first. Throws an Error unless the scenario is a defence battle.
SpendingStudy spendEnergy(const Encounter &encounter, std::uint64_t seed, Effort effort,
                          const Progress &progress = {});
/// One buys the defenders whatever gear in any town adds most for its price. The other hires, a
/// class at a time. Free heroes stay out of it, since they could join either.
SpendingStudy spendMoney(const Encounter &encounter, const Content &content, int money,
                         std::uint64_t seed, Effort effort, const Progress &progress = {});
std::string verdictOn(const SpendingStudy &study);

/// Both as a percentage of what they are at level 1.
struct PowerAtLevel
{
    /// The mean damage a second of the classes that have techniques: with every boost, points that
    /// are spent evenly, and the best gear that the level allows.
    double heroes = 100;
    double monsters = 100; ///< their health
};

/// Empty if no class has a sound point-buy tree.
std::vector<PowerAtLevel> powerByLevel(const Content &content, const Progress &progress = {});

} // namespace skillwright
