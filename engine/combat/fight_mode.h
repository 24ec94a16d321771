#pragma once

#include "engine/combat/moves.h"
#include "engine/core/translation.h"
#include <memory>
#include <typeinfo>

namespace skillwright {

class AnyObserver;
class Arena;
class ModeScheduler;

/// The implementation of one side of a mode, such as FightMode, that applies to the scenario. For
/// plain rounds that is the interface itself.
template<class Interface>
const Interface &inModeOf(const Scenario &scenario, const Rules &rules)
{
    for (const Interface *each : implementationsOf<Interface>()) {
        if (each->applies(scenario, rules))
            return *each;
    }
    static const Interface plain;
    return plain;
}

/// What the rest of the engine must know of a mode.
struct ModeTraits
{
    std::string_view unitOfTime = trNoop("round");
    std::string_view unitsOfTime = trNoop("rounds");
    std::string_view whyNotExact; ///< "a battlefield has too many states"
    bool hasPreparedAttacks =
        true; ///< or else its scheduler works them out, and fighters have no plans
    bool strikesAllies = false;
    bool hasOffHand = true;
    bool rollsToHit = true;
    bool readsStats = false; ///< beyond what formulas make of them
    bool takesInterventions = false;
    bool hasLives = false;
    bool hasPresence = false;    ///< fighters can begin wounded, join late and flee
    bool readsEquipment = false; ///< even though its attacks are not prepared
};

/// How fights are fought. This class is plain rounds; a rule system derives its own.
class FightMode
{
public:
    virtual ~FightMode() = default;

    virtual bool applies(const Scenario &, const Rules &) const { return true; }
    virtual ModeTraits traits() const { return {.hasPresence = true}; }
    bool isPlainRounds() const { return typeid(*this) == typeid(FightMode); }

    /// Throws an Error if one of its system's records that the fight needs cannot be used.
    virtual void requireRecords(const Encounter &, const Content &) const {}
    /// Why no fight of the encounter can have such an event; empty if one can.
    virtual std::string_view whyNever(EventKind kind, const Encounter &encounter) const
    {
        return kind->whyNever ? kind->whyNever(encounter) : "";
    }
    /// The same for all that a pattern says, as far as only the mode can tell.
    virtual std::string whyNoSuch(const EventPattern &, const Encounter &) const { return {}; }

    /// Throws an Error if the plan asks for what the fighter could never do.
    virtual std::vector<Move> movesOf(const Combatant &fighter, const Encounter &encounter) const
    {
        return usualMoves(fighter, encounter);
    }
    /// Whether a plan may have that attack skill or spell.
    virtual bool canPlan(const std::string & /*skill*/, const Content &) const { return true; }
    virtual int maxHealthOf(const Combatant &, const Encounter &, int byRules) const
    {
        return byRules;
    }
    /// Whether the fighter stands for a number of like ones.
    virtual bool isCrowd(const Combatant &) const { return false; }

    /// Null for plain rounds, whose scheduler is a template.
    virtual std::unique_ptr<ModeScheduler> makeScheduler(Arena &arena, AnyObserver &observer) const;
    /// Against that of a turn in plain rounds.
    virtual int costOfTurn(const Encounter &) const { return 1; }
    /// Moves what a script holds beside its dice to the fighters' new places, or throws an Error if
    /// the script cannot follow them.
    virtual void movePlaces(FightScript &, int /*fighters*/,
                            const std::function<int(int)> & /*placeNow*/) const
    {}
};

} // namespace skillwright
