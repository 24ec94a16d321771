#pragma once

#include "engine/content/scenario.h"
#include "engine/skills/branching.h"

#include <variant>

namespace skillwright {

/// A roll against a target number, which is the sum of the terms. If no die was thrown, the roll is
/// 0.
struct Check
{
    int roll = 0;
    int target = 0;
    std::vector<Modifier> terms;

    bool succeeded() const { return roll <= target; }
    bool operator==(const Check &) const = default;
};

struct DamageRoll
{
    std::string dice;
    std::vector<int> faces;
    int rolled = 0; ///< the faces and the dice's own constant
    std::vector<Modifier> terms;
    int amount = 0;

    bool operator==(const DamageRoll &) const = default;
};

struct Casting
{
    int power = 0;
    int cost = 0;
    std::string pool;
    int poolLeft = 0;

    bool operator==(const Casting &) const = default;
};

struct AttackEvent
{
    int target = 0;
    std::string move;
    std::string blow;
    std::string skill;
    bool heals = false;
    std::optional<Casting> casting;
    Check hit;
    std::string defenceSkill;
    std::optional<Check> defence;
    std::optional<DamageRoll> damage; ///< present if the blow landed
    std::string bodyPart;
    std::optional<int> readyIn; ///< the round in which a move that must wait can be used again
    int healthAfter = 0;
    Parts parts; ///< what the mode adds

    bool operator==(const AttackEvent &) const = default;
};

struct InitiativeEvent
{
    int roll = 0;
    int bonus = 0;

    bool operator==(const InitiativeEvent &) const = default;
};

struct OffHandEvent
{
    Check check;

    bool operator==(const OffHandEvent &) const = default;
};

struct OutEvent
{
    bool operator==(const OutEvent &) const = default;
};

struct PresenceEvent
{
    bool flees = false; ///< or else it joins

    bool operator==(const PresenceEvent &) const = default;
};

struct GainEvent
{
    std::string skill;
    Hundredths from;
    Hundredths to;

    bool operator==(const GainEvent &) const = default;
};

class SystemEventType;

/// An event that a rule system defines. What it says lies among the event's parts.
struct SystemEvent
{
    const SystemEventType *type = nullptr;

    bool operator==(const SystemEvent &) const = default;
};

struct Event
{
    int round = 0;
    int actor = 0; ///< a position among the encounter's fighters
    std::variant<AttackEvent, InitiativeEvent, OffHandEvent, OutEvent, GainEvent, Branching,
                 PresenceEvent, SystemEvent>
        what;
    /// Each mode but plain rounds stamps every event with when it happened, and how things stood
    /// afterwards.
    Parts parts;

    /// Null for one of the core's.
    const SystemEventType *systemType() const
    {
        const auto *event = std::get_if<SystemEvent>(&what);
        return event ? event->type : nullptr;
    }

    /// False for one that concerns the whole fight.
    bool hasActor() const;

    bool operator==(const Event &) const = default;
};

struct FightOutcome
{
    std::optional<int> winner; ///< a side's position; none for a draw
    int rounds = 0;

    bool operator==(const FightOutcome &) const = default;
};

/// One die, as it fell.
struct Roll
{
    RollKey key;
    int sides = 0;
    int face = 0;
    bool forced = false;
    int event = 0;           ///< the position of the event that it decided
    bool isInferred = false; ///< as in ForcedRoll

    bool operator==(const Roll &) const = default;
};

/// One fight as data. Narration, logs and charts are all views of it.
struct FightLog
{
    FightOutcome outcome;
    std::vector<int> maxHealth;          ///< by fighter
    std::vector<std::vector<int>> pools; ///< each fighter's at the start, as Rules::poolNames()
    std::vector<Event> events;
    std::vector<Roll> rolls; ///< in the order thrown

    bool operator==(const FightLog &) const = default;
};

/// Lets std::visit take one lambda for each kind of event.
template<class... Cases>
struct Overloaded : Cases...
{
    using Cases::operator()...;
};
template<class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace skillwright
