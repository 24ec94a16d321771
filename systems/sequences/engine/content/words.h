#pragma once

#include "engine/combat/arena.h"
#include "engine/formulas/expression.h"
#include "systems/sequences/engine/content/steps.h"

namespace skillwright::sequences {

/// What the names in a sequence's formulas mean.

/// One fighter of an arena, as a formula looks at it.
struct Standpoint
{
    const Arena &arena;
    int fighter;
    Move weapon;                ///< in use: a weapon, an attack skill or a spell
    const Item *item = nullptr; ///< that is that weapon
    std::string damageType;     ///< of the weapon in use in the sequence, whoever holds it
    int foe = fighter;

    /// With the skill as its weapon, if that is an attack or a spell. The main hand stands in for
    /// an empty second one.
    static Standpoint of(const Arena &arena, int fighter, Hand hand, const std::string &skill = {},
                         int power = 1);

    const Encounter &encounter() const { return arena.encounter(); }
    const Character &character() const { return arena.characterOf(fighter); }
    const Loadout &loadout() const { return encounter().fighters[fighter].loadout; }
};

/// Null for an empty hand, or a shield.
const Item *weaponIn(Hand hand, const Loadout &loadout);

struct Word
{
    /// A Figure is one that no step can change, but by learning.
    enum class Kind { Given, Round, Depth, Power, Health, Injury, State, Choice, Figure };

    Kind kind = Kind::Figure;
    Who who = Who::Self;
    int index = 0; ///< among the given names, or the states
    int choice = 0;
    std::function<double(const Standpoint &)> read;
};

/// What one formula may read.
struct Vocabulary
{
    const Rules &rules;
    const Catalogue &catalogue;
    std::vector<std::string> given; ///< by its sequence
    bool isOpening = false; ///< it is a state's start, so nothing has happened and there is no foe

    /// Each of these throws an Error that says what is wrong.
    Word meaningOf(const std::string &name) const;
    const TableValues &tableFor(const Expression &call) const;
    int stateCalled(const std::string &id) const;
    void check(const std::string &formula) const;

    /// For completion.
    std::vector<std::string> allWords(const Records<Item> &items) const;
};

/// Whether formulas read it with no stat, state or step giving it.
bool isOwnWord(std::string_view word);
/// Why nothing may be given that name; empty if it may.
std::string faultInName(const std::string &name, const Rules &rules);
/// What the state is set to by a number or a choice. Throws an Error if it cannot be.
int valueFor(const State &state, const StateValue &value);
/// Its choice, or else the number.
std::string showState(const State &state, int value);
/// What a Say can fill in, beside the names that its sequence gives.
inline std::vector<std::string> namesInSayings()
{
    return {"self", "self's", "foe", "foe's", "ally", "ally's", "weapon", "blow"};
}

/// Those that any item has.
std::vector<std::string> numbersAmong(const Records<Item> &items);

} // namespace skillwright::sequences
