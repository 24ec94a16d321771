#pragma once

#include "engine/content/skill_row.h"
#include "engine/core/ordered_map.h"
#include <optional>
#include <string>
#include <vector>

namespace skillwright {

/// The classes that the designers are weighing against each other, and what those fight with.
struct Bench
{
    static constexpr int mostClasses = 30;
    static constexpr int mostStages = 5;

    std::vector<std::string> classes;
    std::vector<int> stages{25, 50, 100}; ///< of growth, in percent
    std::string subclassId;
    std::string raceId;
    std::vector<std::string> worn;             ///< items for everyone
    OrderedMap<std::vector<std::string>> gear; ///< more items, by class

    bool operator==(const Bench &) const = default;
};

/// What the designers want of the game. Each kind uses a few of the members.
struct Goal
{
    enum class Kind {
        Even,     ///< each of the classes against each other
        Beats,    ///< the first class against the second
        Branches, ///< the days until the class knows the skill
        Odds      ///< of a side in a scenario
    };

    Kind kind = Kind::Even;
    std::vector<std::string> classes;
    std::vector<int> stages;
    std::string skill;
    int hoursADay = 24;
    std::string scenario;
    std::string winner;
    Hundredths least = Hundredths::fromWhole(45); ///< both in percent, or in days
    Hundredths most = Hundredths::fromWhole(55);

    bool operator==(const Goal &) const = default;
};

/// One number of a class: a value of one of its skills, or else its modifier to a stat.
struct ClassValue
{
    std::string classId;
    std::string skill;
    Field field = Field::Max;
    std::string stat;

    auto operator<=>(const ClassValue &) const = default;
};

/// In place of the usual reach. A value with neither end is locked.
struct ValueLimit
{
    ClassValue value;
    std::optional<Hundredths> least;
    std::optional<Hundredths> most;

    bool isLock() const { return !least && !most; }
    bool operator==(const ValueLimit &) const = default;
};

/// What the tuner may change.
struct Leeway
{
    static constexpr int mostStatReach = 20;

    bool movesSt = true;
    bool movesMax = true;
    bool movesGoOn = true; ///< only on the way to a branch that a goal names
    int reachPercent = 40; ///< of the die, up or down
    int statReach = 3;
    std::vector<ValueLimit> limits;

    bool operator==(const Leeway &) const = default;
};

struct Balance
{
    Bench bench;
    std::vector<Goal> goals;
    Leeway leeway;

    bool operator==(const Balance &) const = default;
};

} // namespace skillwright
