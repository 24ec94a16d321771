#pragma once

#include "engine/combat/arena.h"
#include "engine/combat/events.h"
#include "engine/core/lists.h"

#include <numeric>

namespace skillwright {

/// What a scheduler tells its observer about one attack.
struct AttackReport
{
    ActionKey action;
    int move = 0;
    int foe = 0;
    int target = 0; ///< the foe, or the patient of a healing spell
    StrikeState state;
    StrikeResult result;
    int healthAfter = 0;
    int poolAfter = 0;
};

/// The observer of a batch. Its calls compile to nothing.
struct Unobserved
{
    void initiative(ActionKey, int /*roll*/, int /*bonus*/) {}
    void offHand(ActionKey, CheckRoll, int /*injury*/) {}
    void attack(const AttackReport &) {}
    void learned(int /*round*/, const std::vector<FighterGain> &) {}
};

/// The `rounds` mode: decides who acts, with what and on whom, and leaves the rest to the
/// resolver. One scheduler runs any number of fights and, unless they learn, allocates only once.
template<class Dice, class Observer>
class RoundScheduler
{
public:
    RoundScheduler(Arena &arena, Observer &observer)
        : m_arena(arena)
        , m_observer(observer)
        , m_fighters(arena.fighters())
        , m_rules(arena.encounter().rules)
        , m_scenario(arena.encounter().scenario)
        , m_states(m_fighters.size())
        , m_order(m_fighters.size())
    {}

    FightOutcome run(const Dice &dice)
    {
        start();
        for (int round = 1; round <= m_scenario.maxRounds; ++round) {
            if (m_rules.combat.turnOrder == TurnOrder::Initiative)
                rollInitiative(dice, round);
            for (const int actor : m_order) {
                if (!stands(actor))
                    continue;
                takeTurn(dice, {actor, round});
                if (foeOf(actor) == nobody)
                    return {m_fighters[actor].side, round};
            }
        }
        return {std::nullopt, m_scenario.maxRounds};
    }

private:
    static constexpr int nobody = -1;

    struct State
    {
        int health = 0;
        int initiative = 0;
        std::vector<int> pools;
        std::vector<int> readyIn; ///< for each planned move, the round in which it next can be used
    };

    void start()
    {
        if (m_scenario.learning)
            m_arena.forget();
        std::iota(m_order.begin(), m_order.end(), 0);
        for (const int fighter : m_order) {
            m_states[fighter].health = m_fighters[fighter].maxHealth;
            m_states[fighter].pools = m_fighters[fighter].pools;
            m_states[fighter].readyIn.assign(m_fighters[fighter].mainHand, 0);
        }
    }

    void rollInitiative(const Dice &dice, int round)
    {
        for (int actor = 0; actor < countOf(m_states); ++actor) {
            if (!stands(actor))
                continue;
            const int roll = dice.roll({actor, round}, Purpose::Initiative, m_rules.die);
            m_states[actor].initiative = roll + m_fighters[actor].initiative;
            m_observer.initiative({actor, round}, roll, m_fighters[actor].initiative);
        }
        std::ranges::sort(m_order, {},
                          [&](int actor) { return std::pair(-m_states[actor].initiative, actor); });
    }

    void takeTurn(const Dice &dice, ActionKey action)
    {
        const PreparedFighter &fighter = m_fighters[action.actor];
        for (int move = 0; move < fighter.mainHand; ++move) {
            if (tryPlanned(dice, action, move))
                return;
        }
        attack(dice, action, fighter.mainHand, foeOf(action.actor));
        if (fighter.hasOffHand && foeOf(action.actor) != nobody)
            tryOffHand(dice, {action.actor, action.round, 1});
    }

    bool tryPlanned(const Dice &dice, ActionKey action, int index)
    {
        const PreparedMove &prepared = m_fighters[action.actor].moves[index];
        const Move &move = prepared.move;
        State &state = m_states[action.actor];
        if (!prepared.known
            || action.round < std::max(move.step->fromRound, state.readyIn[move.cooldown])
            || (prepared.cost > 0 && state.pools[move.pool] < prepared.cost)) {
            return false;
        }
        const int watched = move.heals ? mostHurtAllyOf(action.actor) : action.actor;
        const std::optional<int> below =
            move.heals ? move.step->belowPercent.value_or(100) : move.step->belowPercent;
        if (below && m_states[watched].health * 100 >= *below * m_fighters[watched].maxHealth)
            return false;

        state.pools[move.pool] -= prepared.cost;
        state.readyIn[move.cooldown] = action.round + move.everyRounds;
        attack(dice, action, index, move.heals ? watched : foeOf(action.actor));
        return true;
    }

    void tryOffHand(const Dice &dice, ActionKey action)
    {
        const PreparedFighter &fighter = m_fighters[action.actor];
        const int injury = injuryOf(action.actor);
        const CheckRoll check =
            rollCheck(dice, action, Purpose::OffHand, m_rules.die, fighter.offHandTarget + injury);
        m_observer.offHand(action, check, injury);
        if (m_scenario.learning)
            m_observer.learned(action.round, m_arena.learnFromOffHand(action, check.succeeded()));
        if (check.succeeded())
            attack(dice, action, fighter.mainHand + 1, foeOf(action.actor));
    }

    void attack(const Dice &dice, ActionKey action, int index, int target)
    {
        const PreparedMove &prepared = m_fighters[action.actor].moves[index];
        const int foe = prepared.move.heals ? foeOf(action.actor) : target;
        const StrikeState state{injuryOf(action.actor), injuryOf(target)};
        const StrikeResult result =
            resolveStrike(prepared.against[foe].strike, state, dice, action);

        int &health = m_states[target].health;
        health = std::clamp(health + (prepared.move.heals ? result.amount : -result.amount), 0,
                            m_fighters[target].maxHealth);
        m_observer.attack({action, index, foe, target, state, result, health,
                           m_states[action.actor].pools[prepared.move.pool]});
        if (m_scenario.learning)
            m_observer.learned(action.round, m_arena.learnFromAttack(action, index, foe, result));
    }

    int foeOf(int actor) const
    {
        for (const int foe : m_fighters[actor].foes) {
            if (stands(foe))
                return foe;
        }
        return nobody;
    }

    /// By share of maximum health. The fighter itself counts, and wins a tie.
    int mostHurtAllyOf(int actor) const
    {
        int worst = actor;
        for (int ally = 0; ally < countOf(m_states); ++ally) {
            if (m_fighters[ally].side == m_fighters[actor].side && stands(ally)
                && 1LL * m_states[ally].health * m_fighters[worst].maxHealth
                       < 1LL * m_states[worst].health * m_fighters[ally].maxHealth) {
                worst = ally;
            }
        }
        return worst;
    }

    bool stands(int fighter) const { return m_states[fighter].health > 0; }
    int injuryOf(int fighter) const
    {
        return m_arena.injuryModifier(fighter, m_states[fighter].health);
    }

    Arena &m_arena;
    Observer &m_observer;
    const std::vector<PreparedFighter> &m_fighters;
    const Rules &m_rules;
    const Scenario &m_scenario;
    std::vector<State> m_states;
    std::vector<int> m_order;
};

} // namespace skillwright
