#pragma once

#include "engine/content/systems.h"

namespace skillwright {

struct AttackEvent;
struct AttackReport;
struct Encounter;

/// A sort of event that can be looked for, filtered by and expected.
struct EventKindSpec
{
    std::string_view key;
    std::string_view title;     ///< "Blows landed"
    std::string_view condition; ///< "A blow lands"
    /// With {who}; with {skill}, or {with} for " with Kick"; and with {amount} for " of 12 or
    /// more".
    std::string_view phrase;
    std::string_view beforeAmount;          ///< " of"
    const SystemSwitch *system = nullptr;   ///< without which there are no such events,
    const SystemSwitch *orSystem = nullptr; ///< unless this is on
    bool needsLearning = false;
    bool isOfAttack = false;
    /// For what an attack may be besides a hit or a miss: whether it is, as it is told to an
    /// observer and as it is logged.
    bool (*isInReport)(const AttackReport &) = nullptr;
    bool (*isInAttack)(const AttackEvent &) = nullptr;
    /// Why no fight of the encounter can have one; empty if one can.
    std::string_view (*whyNever)(const Encounter &) = nullptr;

    bool hasAmount() const { return phrase.find("{amount}") != std::string_view::npos; }
    bool hasSkill() const
    {
        return phrase.find("{with}") != std::string_view::npos
               || phrase.find("{skill}") != std::string_view::npos;
    }

    static const std::vector<const EventKindSpec *> &all();
};

using EventKind = Ref<EventKindSpec>;

inline constexpr EventKindSpec hitKind{.key = "hit",
                                       .title = "Blows landed",
                                       .condition = "A blow lands",
                                       .phrase = "{who} lands a blow{amount}{with}",
                                       .beforeAmount = " of",
                                       .isOfAttack = true};
inline constexpr EventKindSpec missKind{.key = "miss",
                                        .title = "Misses",
                                        .condition = "An attack misses",
                                        .phrase = "{who} misses{with}",
                                        .isOfAttack = true};
inline constexpr EventKindSpec avertedKind{.key = "averted",
                                           .title = "Blows averted",
                                           .condition = "A blow is averted",
                                           .phrase = "{who} has a blow{with} averted",
                                           .isOfAttack = true};
inline constexpr EventKindSpec healKind{.key = "heal",
                                        .title = "Healing",
                                        .condition = "Someone heals",
                                        .phrase = "{who} heals{amount}{with}",
                                        .isOfAttack = true};
inline constexpr EventKindSpec outKind{"out", "Falls", "Someone falls", "{who} falls"};
inline constexpr EventKindSpec fleeKind{"flee", "Flights", "Someone flees", "{who} flees"};
inline constexpr EventKindSpec gainKind{.key = "gain",
                                        .title = "Gains",
                                        .condition = "A skill gains",
                                        .phrase = "{who} gains in {skill}",
                                        .needsLearning = true};
inline constexpr EventKindSpec branchKind{.key = "branch",
                                          .title = "Branches",
                                          .condition = "A skill branches",
                                          .phrase = "{who} branches into {skill}",
                                          .needsLearning = true};

inline const std::vector<const EventKindSpec *> &EventKindSpec::all()
{
    static const std::vector kinds =
        withRegistered<EventKindSpec>({&hitKind, &missKind, &avertedKind, &healKind, &outKind,
                                       &gainKind, &branchKind, &fleeKind});
    return kinds;
}

} // namespace skillwright
