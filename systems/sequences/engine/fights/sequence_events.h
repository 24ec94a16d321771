#pragma once

#include "engine/combat/system_event_type.h"
#include "systems/sequences/engine/content/sequences.h"

namespace skillwright::sequences {

/// One step, worked out in words.
struct StepLine
{
    std::string sequence; ///< empty for a fighter's orders, and for its start
    int step = 0;
    std::string text;
    int value = 0; ///< that the step gave

    bool operator==(const StepLine &) const = default;
};

/// What a `say` came to. Whoever's words are empty reads nothing.
struct Told
{
    StepLine onlooker;
    std::string toSelf;
    std::string toFoe;

    bool operator==(const Told &) const = default;
};

/// A step that counts as an attack.
struct Attempt
{
    EventKind kind = hitKind;
    int target = 0;
    std::string move;
    std::string skill;
    int amount = 0;
    std::string defence;

    bool operator==(const Attempt &) const = default;
};

struct NewValue
{
    int fighter = 0;
    std::string state; ///< empty for health
    int value = 0;

    bool operator==(const NewValue &) const = default;
};

/// Some steps in a row, of which at most one says something and at most one counts as an attack.
struct SequenceEvent
{
    int foe = 0;
    std::optional<Told> told;
    std::optional<Attempt> attempt;
    std::vector<StepLine> lines;
    std::vector<NewValue> changes;

    bool operator==(const SequenceEvent &) const = default;
};

/// A part of a Standing.
struct StandingStates
{
    struct Entry
    {
        int value = 0;
        int round = 0; ///< in which it was set

        bool operator==(const Entry &) const = default;
    };

    OrderedMap<Entry> states;

    /// Allows for its counting down.
    int valueIn(int round, const State &state) const;
    bool operator==(const StandingStates &) const = default;
};

EventKind kindOfAttempt(const Step &step);
Event eventOf(int round, int actor, SequenceEvent steps);
void addSequenceEvents(Registry &registry);

} // namespace skillwright::sequences
