#pragma once

#include "engine/content/event_kinds.h"

#include <optional>
#include <string>

namespace skillwright {

/// Both ends count, and one that is not given is open.
struct Bounds
{
    std::optional<int> least;
    std::optional<int> most;

    bool holds(int value) const
    {
        return value >= least.value_or(value) && value <= most.value_or(value);
    }
    bool isOpen() const { return !least && !most; }

    bool operator==(const Bounds &) const = default;
};

/// A sort of event. What is left empty matches anything.
struct EventPattern
{
    std::optional<EventKind> kind; ///< with none, nothing is asked for
    std::string fighter;           ///< by name: who strikes, heals, falls or learns
    std::string skill;             ///< that fighter's
    Bounds amount;                 ///< damage, healing, or what a step gave
    std::string against;           ///< the fighter that it is aimed at
    std::string defence;           ///< the skill that averts it
    std::string move;              ///< the name of the weapon, the attack or the spell
    std::optional<int> round;
    std::string step; ///< the key of a NamedStep
    std::string says; ///< some words of a message

    bool operator==(const EventPattern &) const = default;
};

/// What a fight must be like. Every part that is given must hold.
struct FightCondition
{
    std::string winner; ///< a side's name
    bool isDraw = false;
    Bounds rounds;
    EventPattern event;
    int times = 1;             ///< how often the event must come, at least
    bool inARow = false;       ///< and whether in successive attacks of one fighter
    bool withoutEvent = false; ///< it must not come so often
    EventPattern after;        ///< must come, and only what follows it counts
    std::string healthOf;      ///< the fighter whose health at the end must lie in `health`
    Bounds health;
    Bounds lives; ///< at the end, in a mode that has them

    bool operator==(const FightCondition &) const = default;
};

/// Why it makes no sense in any scenario, or in one that has no learning; empty if it does.
std::string faultIn(const FightCondition &condition, bool learning);

} // namespace skillwright
