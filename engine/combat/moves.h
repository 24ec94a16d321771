#pragma once

#include "engine/combat/encounter.h"
#include "engine/formulas/dice_sum.h"

namespace skillwright {

/// One way in which a fighter can attack: a weapon, a skill or a spell.
struct Move
{
    std::string name;
    std::string blow; ///< its noun in narration
    std::string skill;
    AttackKind kind = AttackKind::Melee;
    std::string diceText;
    DiceSum dice; ///< for all its power levels together
    std::string damageType;
    int toHit = 0;
    bool heals = false;
    int power = 0; ///< 0 unless it is a spell
    int pool = 0;  ///< a position in Rules::poolNames()
    int everyRounds = 1;
    std::optional<PlanStep> step; ///< none for a weapon
    int cooldown = 0;             ///< the first move of the same skill, whose wait it shares
    /// Only while health is below this: the patient's if it heals, else the fighter's own.
    std::optional<int> belowPercent;
    int range = usualAttackRange;
    int reach = 0;             ///< in paces, or squares
    bool isItem = false;       ///< a weapon that can be damaged
    bool leavesEffect = false; ///< so it need neither wound nor find a wound
    Parts parts;               ///< those of its weapon, attack skill or spell

    bool operator==(const Move &) const = default;
};

/// The fighter's plan in order, then its main hand, then its off hand if that holds a weapon.
/// Throws an Error if the plan asks for what the fighter could never do.
std::vector<Move> usualMoves(const Combatant &fighter, const Encounter &encounter);

/// For a skill that is an attack or a spell.
Move moveOf(const SkillDefinition &skill, int power, const Rules &rules);
Move plannedMove(const PlanStep &step, const Character &character, const Encounter &encounter);
/// For a mode with distances.
void setReach(std::vector<Move> &moves, int reachOfMelee);

} // namespace skillwright
