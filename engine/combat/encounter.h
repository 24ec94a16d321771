#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/skills/ladders.h"
#include "engine/skills/loadout.h"

#include <functional>

namespace skillwright {

/// A scenario's fighter, with its character made or fetched and its items in hand.
struct Combatant
{
    int side = 0;
    Fighter orders;
    std::string listedName; ///< as the scenario spells it, which is how targets name it
    Character origin;       ///< as it was stored or made, before the scenario changed anything
    Character character;    ///< a copy, under the name that it fights by
    Loadout loadout;
    Parts parts;

    bool operator==(const Combatant &) const = default;
};

class FightMode;

/// Everything that a fight depends on. It refers to nothing else, so a thread can take it along.
struct Encounter
{
    Scenario scenario;
    Rules rules;
    Catalogue catalogue;
    Ladders ladders;
    std::vector<Combatant> fighters; ///< side after side
    SystemRecords systemRecords;     ///< of the kinds that the rules have a use for

    const std::string &nameOf(int fighter) const { return fighters.at(fighter).character.name; }
    /// "Amos, Ira", unless the side has a name of its own.
    std::string sideName(int side) const;
    /// The fighter's side, and its position in the scenario's list of that side.
    std::pair<int, int> placeOf(int fighter) const;
    const FightMode &mode() const;
    int sideCount() const { return static_cast<int>(scenario.sides.size()); }
    /// Both throw an Error if there is none of that name.
    int sideCalled(const std::string &name) const;
    int fighterCalled(const std::string &name) const;
    bool operator==(const Encounter &) const = default;
};

/// Finds a stored character by name or id, or throws an Error.
using CharacterLookup = std::function<Character(const std::string &)>;

/// Throws an Error if the scenario, or anything that it needs, is missing or has errors. The
/// ladders are the content's own unless they are given.
Encounter makeEncounter(const Content &content, const std::string &scenarioId,
                        const CharacterLookup &lookUp, std::optional<Ladders> ladders = {});

/// One of the scenario's fighters, on the first side. Throws an Error if it cannot fight.
Combatant makeCombatant(const Content &content, const Scenario &scenario, const Fighter &fighter,
                        const Ladders &ladders, const CharacterLookup &lookUp);

/// Sets a skill's Curr as a scenario does: the skill is added if need be, a lower Max is lifted,
/// and branching follows.
void setFightingSkill(SkillTree &tree, const std::string &skill, Hundredths curr,
                      const Ladders &ladders);

/// A fighter's character, fetched or made, with the scenario's skills set. Throws an Error.
Character fightingCharacter(const Content &content, const Fighter &fighter, const Ladders &ladders,
                            const CharacterLookup &lookUp);

/// The encounter, fought in that mode from start to end.
Encounter inMode(Encounter encounter, CombatMode mode);

} // namespace skillwright
