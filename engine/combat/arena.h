#pragma once

#include "engine/combat/moves.h"
#include "engine/combat/resolver.h"
#include "engine/skills/trainer.h"
#include "engine/speed/speed_formulas.h"

namespace skillwright {

/// The parts that a number is the sum of, each with its reason.
using Terms = std::vector<Modifier>;

struct PreparedGuard
{
    int target = 0;
    Terms terms;

    bool operator==(const PreparedGuard &) const = default;
};

struct PreparedAttack
{
    Strike strike;
    std::string defenceSkill;
    Terms toHitTerms;
    Terms defenceTerms;
    Terms damageTerms;
    int armourTerms = 0; ///< how many of those, at the end, are armour
    bool isImmune = false;
    std::vector<PreparedGuard> guards; ///< by Guard, on a grid whose defences are checks

    bool operator==(const PreparedAttack &) const = default;
};

struct PreparedMove
{
    Move move;
    bool known = true;
    int cost = 0;                        ///< from its pool
    int points = 1;                      ///< its cost in action points
    std::vector<PreparedAttack> against; ///< by foe; an ally's entry is used only on the grid

    bool operator==(const PreparedMove &) const = default;
};

struct PreparedFighter
{
    int side = 0;
    int maxHealth = 0;
    int initiative = 0;
    std::vector<int> pools;
    std::vector<int> foes; ///< in the order in which it takes them on
    std::vector<PreparedMove> moves;
    int firstMove = 0; ///< how many moves the fighters before it have
    int mainHand = 0;  ///< the planned moves come before it, and any off hand after
    bool hasOffHand = false;
    int offHandTarget = 0;
    Terms offHandTerms;
    /// The healths, rising from 0, at which its bands start. Within a band, no injury and nobody's
    /// choice depends on just what its health is.
    std::vector<int> bands;
    bool isCompared = false; ///< a healer weighs it against an ally, so every point matters
    // These count only in speed combat.
    Physique physique;
    int targets = 0;            ///< how many of the foes, from the first, it was told to fight
    const Deed *deed = nullptr; ///< what it is to kill this fighter
    std::vector<std::optional<PreparedAttack>> traps; ///< none for those that its side set

    /// The first attack that has no wait and no condition. The main hand is one such.
    int usualMove() const;
    /// The lowest health of the band that this one is in.
    int bandFloor(int health) const
    {
        return isCompared ? health : *std::prev(std::ranges::upper_bound(bands, health));
    }
    bool operator==(const PreparedFighter &) const = default;
};

struct FighterGain
{
    int fighter = 0;
    Gain gain;
};

/// An encounter made ready to fight: names have become positions, and formulas numbers.
/// Only learning changes it. The encounter must outlive it, and each thread needs its own.
class Arena
{
public:
    explicit Arena(const Encounter &encounter);

    const Encounter &encounter() const { return m_encounter; }
    const std::vector<PreparedFighter> &fighters() const { return m_fighters; }

    /// Exercises every skill that an attack's checks used, and prepares again if that matters.
    std::vector<FighterGain> learnFromAttack(ActionKey action, int move, int foe,
                                             const StrikeResult &result, bool felled);
    std::vector<FighterGain> learnFromOffHand(ActionKey action, bool succeeded);
    std::vector<FighterGain> learnFromCheck(ActionKey action, const std::string &skill,
                                            bool succeeded);
    /// Takes back all that was learned, for the next fight.
    void forget();

private:
    struct Use
    {
        int fighter;
        std::string skill;
        bool succeeded;
        Points bonus = 0;
    };
    struct LevelFormulas
    {
        Formula weaponClass;
        Formula damage;
    };

    PreparedFighter enter(int fighter);
    void findBands(int fighter);
    void prepareAround(int fighter);
    void prepareOwn(int fighter);
    void prepareAttacks(int attacker, int foe);
    PreparedAttack prepareAttack(int attacker, const Move &move, int foe);
    void prepareTraps(int fighter);

    void prepareDefence(PreparedAttack &attack, AttackKind kind, const std::string &damageType,
                        int defender, const Character &attacker);
    Terms circumstances(int fighter) const;
    Terms baseTerms(Formula &formula, int user, const std::string &skill, const Character &foe);
    std::vector<FighterGain> exercise(const std::vector<Use> &uses, int round);

    const Encounter &m_encounter;
    const bool m_isOnGrid = m_encounter.isOnGrid();
    Formula m_toHit;
    Formula m_defence;
    Formula m_damageBonus;
    Formula m_spellCost;
    Formula m_initiative;
    std::optional<LevelFormulas> m_byLevel; ///< with the experience system
    SpeedFormulas m_speed;
    Trainer m_trainer;
    std::vector<Character> m_characters;
    std::vector<PreparedFighter> m_fighters;
    std::vector<int> m_changed; ///< fighters whose numbers learning has moved
};

} // namespace skillwright
