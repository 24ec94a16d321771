#pragma once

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
};

struct PreparedMove
{
    Move move;
    bool known = true;
    int cost = 0;
    std::vector<PreparedAttack> against; ///< by foe; an ally's entry is unused
};

struct PreparedFighter
{
    int side = 0;
    int maxHealth = 0;
    int initiative = 0;
    std::vector<int> pools;
    std::vector<int> foes; ///< in the order in which it takes them on
    std::vector<PreparedMove> moves;
    int mainHand = 0; ///< the planned moves come before it, and any off hand after
    bool hasOffHand = false;
    int offHandTarget = 0;
    Terms offHandTerms;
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

    int injuryModifier(int fighter, int health) const
    {
        for (const Injury &injury : m_injuries) {
            if (health * 100 < injury.belowPercent * m_fighters[fighter].maxHealth)
                return injury.modifier;
        }
        return 0;
    }

    /// Exercises every skill that an attack's checks used, and prepares again if that matters.
    std::vector<FighterGain> learnFromAttack(ActionKey action, int move, int foe,
                                             const StrikeResult &result);
    std::vector<FighterGain> learnFromOffHand(ActionKey action, bool succeeded);
    /// Takes back all that was learned, for the next fight.
    void forget();

private:
    struct Use
    {
        int fighter;
        std::string skill;
        bool succeeded;
    };

    PreparedFighter enter(int fighter);
    void prepareAround(int fighter);
    void prepareOwn(int fighter);
    void prepareAttacks(int attacker, int foe);
    PreparedAttack prepareAttack(int attacker, const Move &move, int foe);
    Terms circumstances(int fighter) const;
    Modifier baseTerm(Formula &formula, int user, const std::string &skill, int foe);
    std::vector<FighterGain> exercise(const std::vector<Use> &uses, int round);

    const Encounter &m_encounter;
    std::vector<Injury> m_injuries; ///< the worst first
    Formula m_toHit;
    Formula m_defence;
    Formula m_damageBonus;
    Formula m_spellCost;
    Formula m_initiative;
    Trainer m_trainer;
    std::vector<Character> m_characters;
    std::vector<PreparedFighter> m_fighters;
    std::vector<int> m_changed; ///< fighters whose numbers learning has moved
};

} // namespace skillwright
