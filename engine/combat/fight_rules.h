#pragma once

#include "engine/combat/arena.h"
#include "engine/combat/events.h"
#include <memory>

namespace skillwright {

/// A rule system's share in the numbers of one Arena. Fighters go by their positions.
class ArenaHooks
{
public:
    virtual ~ArenaHooks() = default;

    /// After what follows from the fighter's skills alone has been prepared.
    virtual void prepareFighter(PreparedFighter & /*prepared*/, int /*fighter*/) {}
    virtual void prepareMove(PreparedMove &, const FormulaInputs &) {}
    /// To the target of any check of the skill.
    virtual void addToCheck(Terms &, const Character &, const std::string & /*skill*/) {}
    /// To its terms, before those of the weapon.
    virtual void addToAttack(PreparedAttack &, const FormulaInputs &) {}
    /// For one that harms, once its defence is known.
    virtual void finishAttack(PreparedAttack &, const Move &, const FormulaInputs &) {}
    /// After the armour. Returns true if it has put a defence of its own in place of the usual.
    virtual bool prepareDefence(PreparedAttack &, const std::string & /*damageType*/,
                                int /*defender*/, const Character & /*attacker*/)
    {
        return false;
    }
};

/// What a rule system does to a fight in any mode. Each function is called whether the system is on
/// or not.
class FightRules
{
public:
    virtual ~FightRules() = default;

    /// For a character that has just been made from the fighter's templates.
    virtual void makeUp(Character &, const Fighter &, const Content &) const {}
    /// Sets on any character what the scenario says of it.
    virtual void order(Character &, const Fighter &, const Content &) const {}
    /// Gives it what else it needs from the project. Throws an Error if that cannot be used.
    virtual void enlist(Combatant &, const Scenario &, const Content &) const {}
    /// Puts that back, into the content that a replay carries.
    virtual void pack(const Combatant &, Content &) const {}

    /// Drops whatever would change the mode in mid-fight.
    virtual void keepToOneMode(Scenario &) const {}

    /// Null if it has no share in the encounter.
    virtual std::unique_ptr<ArenaHooks> makeHooks(Arena &) const { return nullptr; }
    /// For what it has put among the gain's parts.
    virtual std::optional<Event> eventOf(const FighterGain &, int /*round*/) const
    {
        return std::nullopt;
    }
};

} // namespace skillwright
