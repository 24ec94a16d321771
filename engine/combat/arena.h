#pragma once

#include "engine/combat/fight_mode.h"
#include "engine/combat/moves.h"
#include "engine/combat/resolver.h"
#include "engine/skills/trainer.h"

namespace skillwright {

/// The parts that a number is the sum of, each with its reason.
using Terms = std::vector<Modifier>;

struct PreparedAttack
{
    Strike strike;
    std::string defenceSkill;
    Terms toHitTerms;
    Terms defenceTerms;
    Terms damageTerms;
    int armourTerms = 0; ///< how many of those, at the end, are armour
    Parts parts;

    bool operator==(const PreparedAttack &) const = default;
};

/// A move's attacks, by foe. Foes that differ only in their names share one.
class AttacksByFoe
{
public:
    /// For each fighter, the number of its kind. They are numbered as they first come.
    using Kinds = std::shared_ptr<const std::vector<int>>;

    AttacksByFoe() = default;
    AttacksByFoe(Kinds kinds, int count)
        : m_kinds(std::move(kinds))
        , m_attacks(count)
    {}

    const PreparedAttack &operator[](int foe) const { return m_attacks[(*m_kinds)[foe]]; }
    PreparedAttack &operator[](int foe) { return m_attacks[(*m_kinds)[foe]]; }

    bool operator==(const AttacksByFoe &other) const
    {
        return m_attacks == other.m_attacks
               && (m_kinds == other.m_kinds || *m_kinds == *other.m_kinds);
    }

private:
    Kinds m_kinds;
    std::vector<PreparedAttack> m_attacks;
};

struct PreparedMove
{
    Move move;
    bool known = true;
    int cost = 0;         ///< from its pool
    AttacksByFoe against; ///< an ally's entry is used only in a mode that strikes them
    Parts parts;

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
    int targets = 0;         ///< how many of the foes, from the first, it was told to fight
    Parts parts;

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

class ArenaHooks;

/// An encounter made ready to fight: names have become positions, and formulas numbers.
/// Only learning changes it. The encounter must outlive it, and each thread needs its own.
class Arena
{
public:
    explicit Arena(const Encounter &encounter);
    ~Arena();
    Arena(const Arena &) = delete;
    Arena &operator=(const Arena &) = delete;

    const Encounter &encounter() const { return m_encounter; }
    const ModeTraits &traits() const { return m_traits; }
    const std::vector<PreparedFighter> &fighters() const { return m_fighters; }

    /// Exercises every skill that an attack's checks used, and prepares again if that matters.
    std::vector<FighterGain> learnFromAttack(ActionKey action, int move, int foe,
                                             const StrikeResult &result, bool felled);
    std::vector<FighterGain> learnFromOffHand(ActionKey action, bool succeeded);
    std::vector<FighterGain> learnFromCheck(ActionKey action, const std::string &skill,
                                            bool succeeded);
    /// For a mode in which the check comes before anyone knows that the blow will fell.
    std::vector<FighterGain> learnFromFelling(int fighter, const std::string &skill, int foe);
    /// Takes back all that was learned, for the next fight.
    void forget();
    /// Makes the fighter what it was at some time in a fight with learning.
    void recall(int fighter, const Character &character);
    /// When the round begins, for gain timers.
    Instant timeOf(int round) const;

    /// The terms that rule systems add to the attack, for a mode that prepares none.
    PreparedAttack additionsTo(const Move &move, int attacker, int foe) const;

    // These are for its hooks.
    /// As it has learned so far.
    const Character &characterOf(int fighter) const { return m_characters[fighter]; }
    /// The defender's armour, and the defence that it would use.
    void prepareDefence(PreparedAttack &attack, AttackKind kind, const std::string &damageType,
                        int defender, const Character &attacker);

    Terms defenceTerms(int defender, const std::string &skill, const Character &attacker)
    {
        return baseTerms(m_defence, defender, skill, attacker);
    }

private:
    struct Use
    {
        int fighter;
        std::string skill;
        bool succeeded;
        const Character *felled = nullptr;
    };

    void findKinds();
    PreparedFighter enter(int fighter);
    void findBands(int fighter);
    void prepareAround(int fighter);
    void prepareOwn(int fighter);
    void prepareAttacks(int attacker, int foe);
    PreparedAttack prepareAttack(int attacker, const Move &move, int foe);

    Terms circumstances(int fighter) const;
    Terms baseTerms(Formula &formula, int user, const std::string &skill, const Character &foe);
    FormulaInputs inputsOfAttack(int attacker, const Move &move, int foe) const;
    std::vector<FighterGain> exercise(const std::vector<Use> &uses, int round);
    void take(int fighter, Gain gain, std::vector<FighterGain> &gains);

    const Encounter &m_encounter;
    const ModeTraits m_traits = m_encounter.mode().traits();
    Formula m_toHit;
    Formula m_defence;
    Formula m_damageBonus;
    Formula m_spellCost;
    Formula m_initiative;
    std::vector<std::unique_ptr<ArenaHooks>> m_hooks;
    Trainer m_trainer;
    std::vector<Character> m_characters;
    std::vector<PreparedFighter> m_fighters;
    AttacksByFoe::Kinds m_kinds;
    std::vector<int> m_firstOfKind;
    std::vector<int> m_changed; ///< fighters whose numbers learning has moved
};

void addUnlessZero(Terms &terms, std::string reason, int amount);

} // namespace skillwright
