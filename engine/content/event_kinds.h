#pragma once

#include "engine/content/systems.h"
#include "engine/core/translation.h"

#include <string>
#include <vector>

namespace skillwright {

struct AttackEvent;
struct AttackReport;
struct Encounter;

/// A step of a mode's own rules, which a condition can name.
struct NamedStep
{
    std::string key;                ///< "strike.parried", or the words of a message
    std::string title;              ///< "Strike: parried"
    std::vector<std::string> words; ///< each way in which a message is told
    std::string record;
    int number = 0;
    bool givesValue = false; ///< so it counts only where that is not 0, or is within the amount
};

/// One of those, as a fight takes it.
struct StepTaken
{
    int round = 0;
    int actor = 0;
    int foe = 0;
    std::string_view record;
    int number = 0;
    int value = 0;
    bool isMessage = false;
};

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

    /// For a kind that stands for steps, and is no sort of line in a log.
    std::vector<NamedStep> (*steps)(const Encounter &) = nullptr;

    bool fills(std::string_view name) const { return phrase.find(name) != std::string_view::npos; }
    bool hasAmount() const { return fills("{amount}"); }
    bool hasSkill() const { return fills("{with}") || fills("{skill}"); }
    bool hasTarget() const { return isOfAttack || steps; }
    bool hasRound() const { return !system || hasTarget(); }

    static const std::vector<const EventKindSpec *> &all();
};

using EventKind = Ref<EventKindSpec>;

inline constexpr EventKindSpec hitKind{.key = "hit",
                                       .title = trNoop("Blows landed"),
                                       .condition = trNoop("A blow lands"),
                                       .phrase = trNoop("{who} lands a blow{amount}{with}"),
                                       .beforeAmount = trNoop(" of"),
                                       .isOfAttack = true};
inline constexpr EventKindSpec missKind{.key = "miss",
                                        .title = trNoop("Misses"),
                                        .condition = trNoop("An attack misses"),
                                        .phrase = trNoop("{who} misses{with}"),
                                        .isOfAttack = true};
inline constexpr EventKindSpec avertedKind{.key = "averted",
                                           .title = trNoop("Blows averted"),
                                           .condition = trNoop("A blow is averted"),
                                           .phrase = trNoop("{who} has a blow{with} averted"),
                                           .isOfAttack = true};
inline constexpr EventKindSpec healKind{.key = "heal",
                                        .title = trNoop("Healing"),
                                        .condition = trNoop("Someone heals"),
                                        .phrase = trNoop("{who} heals{amount}{with}"),
                                        .isOfAttack = true};
inline constexpr EventKindSpec outKind{"out", trNoop("Falls"), trNoop("Someone falls"),
                                       trNoop("{who} falls")};
inline constexpr EventKindSpec fleeKind{"flee", trNoop("Flights"), trNoop("Someone flees"),
                                        trNoop("{who} flees")};
inline constexpr EventKindSpec joinKind{"join", trNoop("Arrivals"), trNoop("Someone joins"),
                                        trNoop("{who} joins")};
inline constexpr EventKindSpec gainKind{.key = "gain",
                                        .title = trNoop("Gains"),
                                        .condition = trNoop("A skill gains"),
                                        .phrase = trNoop("{who} gains in {skill}"),
                                        .needsLearning = true};
inline constexpr EventKindSpec branchKind{.key = "branch",
                                          .title = trNoop("Branches"),
                                          .condition = trNoop("A skill branches"),
                                          .phrase = trNoop("{who} branches into {skill}"),
                                          .needsLearning = true};

inline const std::vector<const EventKindSpec *> &EventKindSpec::all()
{
    static const std::vector kinds =
        withRegistered<EventKindSpec>({&hitKind, &missKind, &avertedKind, &healKind, &outKind,
                                       &gainKind, &branchKind, &fleeKind, &joinKind});
    return kinds;
}

} // namespace skillwright
