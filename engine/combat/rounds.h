#pragma once

#include "engine/combat/events.h"
#include "engine/combat/fight_state.h"
#include "engine/combat/observer.h"
#include "engine/combat/plan.h"
#include "engine/combat/presence.h"

namespace skillwright {

/// The `rounds` mode: decides who acts, with what and on whom, and leaves the rest to the
/// resolver. One scheduler runs any number of fights and, unless they learn, allocates only once.
///
/// A step is one action, and changes at most one fighter's health. What is decided in it may
/// depend on health only through PreparedFighter::bands; the exact solver relies on both.
template<class Observer>
class RoundScheduler
{
public:
    RoundScheduler(Arena &arena, Observer &observer)
        : m_arena(arena)
        , m_observer(observer)
        , m_rules(arena.encounter().rules)
        , m_maxRounds(arena.encounter().scenario.maxRounds)
        , m_learning(arena.encounter().scenario.learning)
        , m_firstTurn(m_rules.combat.turnOrder == TurnOrder::Initiative ? Cursor::initiativeTurn
                                                                        : 0)
        , m_count(countOf(arena.fighters()))
        , m_hasAbsences(
              std::ranges::any_of(arena.encounter().fighters, comesOrGoes, &Combatant::orders))
        , m_slots(m_count)
        , m_initiatives(m_count)
    {
        m_opening.cursor.turn = m_firstTurn;
        for (const PreparedFighter &fighter : arena.fighters()) {
            const Fighter &orders = ordersOf(countOf(m_opening.order));
            m_opening.order.push_back(countOf(m_opening.order));
            m_opening.health.push_back(healthAtStart(orders, fighter.maxHealth));
            if (m_hasAbsences) {
                m_opening.absence.push_back(absenceAtStart(orders));
                m_opening.fleesFrom.push_back(orders.flees ? orders.flees->fromRound : 1);
            }
            appendAll(m_opening.pools, fighter.pools);
            for (const PreparedMove &each : fighter.moves)
                m_opening.readyIn.push_back(firstRoundOf(each.move));
            m_hasPlans |= fighter.mainHand > 0;
        }
        load(m_opening);
        m_openingSlots = m_slots;
        m_openingWinner = m_winner;
    }
    RoundScheduler(const RoundScheduler &) = delete;
    RoundScheduler &operator=(const RoundScheduler &) = delete;

    void start()
    {
        if (m_learning)
            m_arena.forget();
        m_cursor = m_opening.cursor;
        m_winner = m_openingWinner;
        std::ranges::copy(m_openingSlots, m_slots.begin());
        if (m_hasPlans) {
            m_pools = m_opening.pools;
            m_readyIn = m_opening.readyIn;
        }
    }

    template<class Dice>
    void step(Dice &dice)
    {
        if (m_hasAbsences && startsRound(m_cursor))
            admitLatecomers();
        if (m_cursor.turn == Cursor::initiativeTurn) {
            rollInitiative(dice, m_cursor.round);
        } else if (Slot &actor = *m_order[m_cursor.turn]; actor.stands()) {
            if (m_cursor.offHand) {
                tryOffHand(dice, actor, m_cursor.round);
            } else if (m_hasAbsences && wantsToFlee(actor)) {
                flee(actor);
            } else if (!followPlan(dice, actor, m_cursor.round)) {
                harm(dice, {actor.index, m_cursor.round}, actor, actor.mainHand, *actor.weapon);
                m_cursor.offHand = actor.prepared->hasOffHand;
                if (m_cursor.offHand)
                    return;
            }
        }
        m_cursor = turnAfter(m_cursor);
    }

    /// Takes all the steps that are left.
    template<class Dice>
    FightOutcome finish(Dice dice)
    {
        while (!isOver()) {
            if (isPlain(m_cursor))
                takePlainTurns(dice);
            else
                step(dice);
        }
        return outcome();
    }

    bool isOver() const { return m_winner || m_cursor.round > m_maxRounds; }
    std::optional<int> winner() const { return m_winner; }
    /// Once it is over.
    FightOutcome outcome() const { return {m_winner, m_winner ? m_lastRound : m_maxRounds}; }
    int healthOf(int fighter) const { return m_slots[fighter].health; }
    bool startsRound(Cursor cursor) const { return cursor.turn == m_firstTurn && !cursor.offHand; }

    const FightState &opening() const { return m_opening; }

    void saveTo(FightState &state) const
    {
        state.cursor = m_cursor;
        state.order.resize(m_count);
        state.health.resize(m_count);
        for (int each = 0; each < m_count; ++each) {
            state.order[each] = m_order[each]->index;
            state.health[each] = m_slots[each].health;
        }
        state.absence.clear();
        for (int each = 0; m_hasAbsences && each < m_count; ++each)
            state.absence.push_back(m_slots[each].absence);
        state.fleesFrom = m_fleesFrom;
        state.pools = m_pools;
        state.readyIn = m_readyIn;
    }

    void load(const FightState &state)
    {
        m_cursor = state.cursor;
        m_pools = state.pools;
        m_readyIn = state.readyIn;
        m_fleesFrom = state.fleesFrom;
        m_order.resize(m_count);
        for (int each = 0; each < m_count; ++each) {
            const PreparedFighter &fighter = m_arena.fighters()[each];
            m_order[each] = &m_slots[state.order[each]];
            m_slots[each] = {.index = each,
                             .health = state.health[each],
                             .absence = m_hasAbsences ? state.absence[each] : isThere,
                             .firstMove = fighter.firstMove,
                             .mainHand = fighter.mainHand,
                             .isPlain = fighter.mainHand == 0 && !fighter.hasOffHand && !m_learning
                                        && !m_hasAbsences,
                             .prepared = &fighter};
            reband(m_slots[each]);
        }
        linkTurns();
        m_winner.reset();
        chooseFoes(m_cursor.round - (startsRound(m_cursor) ? 1 : 0));
    }

private:
    /// A fighter's health, and what follows from everyone's, kept so that a plain blow looks
    /// nothing up.
    struct Slot
    {
        int index = 0;
        int health = 0;
        int absence = isThere;
        int injury = 0;
        int bandFloor = 0; ///< nothing here changes until health is below this
        int firstMove = 0;
        int mainHand = 0;
        bool isPlain = false; ///< its whole turn is one blow of its weapon
        int foesFelled = 0;   ///< how many of its foes, from the first, are known to be out
        const PreparedFighter *prepared = nullptr;
        int turn = 0;
        int endsRound = 0; ///< 1 or 0, to be added to the round
        const Slot *next = nullptr;
        Slot *foe = nullptr;
        const Strike *weapon = nullptr; ///< the main hand's, against that foe

        bool stands() const { return health > 0 && absence == isThere; }
    };

    Cursor turnAfter(Cursor cursor) const
    {
        return cursor.turn + 1 < m_count ? Cursor{cursor.round, cursor.turn + 1}
                                         : Cursor{cursor.round + 1, m_firstTurn};
    }

    bool isPlain(Cursor cursor) const
    {
        return cursor.turn != Cursor::initiativeTurn && m_order[cursor.turn]->isPlain;
    }

    /// What step() would do, for as long as there is nothing to decide. Batches spend most of
    /// their time here, in a loop that calls nothing and so keeps its values in registers.
    template<class Dice>
    [[gnu::flatten, gnu::noinline]] void takePlainTurns(Dice dice)
    {
        // With initiative, the order holds for this round only.
        const int lastRound = m_firstTurn == 0 ? m_maxRounds : m_cursor.round;
        int round = m_cursor.round;
        const Slot *actor = m_order[m_cursor.turn];
        for (;; actor = actor->next) {
            Slot &foe = *actor->foe;
            strike<false>(dice, {actor->index, round}, *actor, actor->mainHand, *actor->weapon,
                          foe);
            if (foe.health < foe.bandFloor || !actor->next->isPlain || round == lastRound)
                break;
            round += actor->endsRound;
        }
        m_cursor = turnAfter({round, actor->turn});
        if (actor->foe->health < actor->foe->bandFloor)
            settle(*actor->foe, round);
    }

    void linkTurns()
    {
        for (int turn = 0; turn < m_count; ++turn) {
            m_order[turn]->turn = turn;
            m_order[turn]->endsRound = turn + 1 == m_count ? 1 : 0;
            m_order[turn]->next = m_order[turn + 1 == m_count ? 0 : turn + 1];
        }
    }

    template<class Dice>
    void rollInitiative(Dice &dice, int round)
    {
        for (const Slot &slot : m_slots) {
            if (slot.stands())
                m_initiatives[slot.index] = rollForInitiative(
                    dice, m_observer, {slot.index, round}, m_rules.die, slot.prepared->initiative);
        }
        std::ranges::sort(m_order, {}, [&](const Slot *slot) {
            return placeByInitiative(slot->index, slot->stands() ? slot->health : 0,
                                     m_initiatives[slot->index]);
        });
        linkTurns();
    }

    const Fighter &ordersOf(int fighter) const
    {
        return m_arena.encounter().fighters[fighter].orders;
    }

    /// Whoever was waiting for one of them turns to it.
    void admitLatecomers()
    {
        for (Slot &slot : m_slots) {
            if (joinsBy(slot.absence, m_cursor.round)) {
                slot.absence = isThere;
                m_observer.cameOrWent(m_cursor.round, slot.index, {});
            }
            slot.foe = nullptr;
            slot.foesFelled = 0;
        }
        chooseFoes(m_cursor.round);
    }

    bool wantsToFlee(const Slot &actor) const
    {
        const std::optional<Flight> &flight = ordersOf(actor.index).flees;
        return flight && m_cursor.round >= m_fleesFrom[actor.index]
               && isLowEnough(flight->belowPercent, actor.health, actor.prepared->maxHealth);
    }

    void flee(Slot &actor)
    {
        actor.absence = hasFled;
        m_observer.cameOrWent(m_cursor.round, actor.index, {.flees = true});
        chooseFoes(m_cursor.round);
    }

    /// Takes the first step of the plan that is ready, if there is one.
    template<class Dice>
    bool followPlan(Dice &dice, Slot &actor, int round)
    {
        const PreparedFighter &fighter = *actor.prepared;
        for (int index = 0; index < fighter.mainHand; ++index) {
            const PreparedMove &prepared = fighter.moves[index];
            const Move &move = prepared.move;
            int &pool = m_pools[actor.index * fighter.pools.size() + move.pool];
            if (!isReady(prepared, round, m_readyIn[fighter.firstMove + index], pool))
                continue;
            Slot &watched = move.heals ? mostHurtAllyOf(actor) : actor;
            if (!isLowEnough(move.belowPercent, watched.health, watched.prepared->maxHealth))
                continue;

            pool -= prepared.cost;
            m_observer.paid(pool);
            startWait(fighter, move, round, m_readyIn);
            const Strike &strike = prepared.against[actor.foe->index].strike;
            if (move.heals)
                attack<true>(dice, {actor.index, round}, actor, index, strike, watched);
            else
                harm(dice, {actor.index, round}, actor, index, strike);
            return true;
        }
        return false;
    }

    template<class Dice>
    void tryOffHand(Dice &dice, Slot &actor, int round)
    {
        const ActionKey action{actor.index, round, 1};
        const CheckRoll check = rollCheck(dice, action, Purpose::OffHand, m_rules.die,
                                          actor.prepared->offHandTarget + actor.injury);
        m_observer.offHand(action, check, actor.injury);
        if (m_learning)
            m_observer.learned(round, m_arena.learnFromOffHand(action, check.succeeded()));
        if (check.succeeded()) {
            const int move = actor.mainHand + 1;
            harm(dice, action, actor, move,
                 actor.prepared->moves[move].against[actor.foe->index].strike);
        }
    }

    template<class Dice>
    void harm(Dice &dice, ActionKey action, const Slot &actor, int move, const Strike &strike)
    {
        attack<false>(dice, action, actor, move, strike, *actor.foe);
    }

    template<bool Heals, class Dice>
    void attack(Dice &dice, ActionKey action, const Slot &actor, int move, const Strike &numbers,
                Slot &target)
    {
        const int foe = actor.foe->index;
        const StrikeResult result = strike<Heals>(dice, action, actor, move, numbers, target);
        if (Heals || target.health < target.bandFloor)
            settle(target, action.round);
        if (m_learning)
            m_observer.learned(action.round, m_arena.learnFromAttack(action, move, foe, result,
                                                                     target.health == 0));
    }

    /// Leaves the target's health to be settled.
    template<bool Heals, class Dice>
    StrikeResult strike(Dice &dice, ActionKey action, const Slot &actor, int move,
                        const Strike &numbers, Slot &target)
    {
        const StrikeState state{actor.injury, target.injury};
        const StrikeResult result = resolveStrike(numbers, state, dice, action);
        target.health += Heals ? result.amount : -result.amount;
        m_observer.attack({action, move, actor.firstMove + move, actor.foe->index, target.index,
                           Heals, state, result,
                           healthAfter(target.health, 0, target.prepared->maxHealth)});
        return result;
    }

    /// After health has left its band.
    [[gnu::noinline]] void settle(Slot &slot, int round)
    {
        slot.health = healthAfter(slot.health, 0, slot.prepared->maxHealth);
        reband(slot);
        if (slot.health == 0)
            chooseFoes(round);
    }

    void reband(Slot &slot) const
    {
        slot.injury =
            injuryModifier(m_rules.combat.injuries, slot.health, slot.prepared->maxHealth);
        slot.bandFloor = slot.prepared->bandFloor(slot.health);
        slot.isPlain &= slot.health > 0;
    }

    /// Whoever stands with no foe left has won.
    void chooseFoes(int round)
    {
        for (Slot &slot : m_slots) {
            if (!slot.stands() || (slot.foe && slot.foe->stands()))
                continue;
            const std::vector<int> &foes = slot.prepared->foes;
            const auto next = std::find_if(foes.begin() + slot.foesFelled, foes.end(),
                                           [&](int foe) { return m_slots[foe].stands(); });
            slot.foesFelled = static_cast<int>(next - foes.begin());
            if (next == foes.end()) {
                m_winner = slot.prepared->side;
                m_lastRound = std::max(round, 1);
                return;
            }
            slot.foe = &m_slots[*next];
            slot.weapon = &slot.prepared->moves[slot.mainHand].against[*next].strike;
        }
    }

    Slot &mostHurtAllyOf(const Slot &actor)
    {
        return m_slots[mostHurtAlly(m_arena.fighters(), actor.index, [this](int each) {
            return m_slots[each].stands() ? healthOf(each) : 0;
        })];
    }

    Arena &m_arena;
    Observer &m_observer;
    const Rules &m_rules;
    const int m_maxRounds;
    const bool m_learning;
    const int m_firstTurn;
    const int m_count;
    const bool m_hasAbsences;
    bool m_hasPlans = false;
    FightState m_opening;
    std::vector<Slot> m_openingSlots;
    std::optional<int> m_openingWinner; ///< if its foes all join late

    Cursor m_cursor;
    std::vector<Slot> m_slots;
    std::vector<Slot *> m_order;
    std::vector<int> m_initiatives;
    std::vector<int> m_pools;
    std::vector<int> m_readyIn;
    std::vector<int> m_fleesFrom;
    std::optional<int> m_winner;
    int m_lastRound = 0;
};

} // namespace skillwright
