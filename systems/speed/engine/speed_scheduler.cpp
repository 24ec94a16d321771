#include "systems/speed/engine/speed_scheduler.h"

#include "engine/combat/plan.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "systems/speed/engine/pace.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright {

SpeedScheduler::SpeedScheduler(Arena &arena, AnyObserver &observer)
    : m_arena(arena)
    , m_observer(observer)
    , m_rules(arena.encounter().rules)
    , m_maxRounds(arena.encounter().scenario.maxRounds)
    , m_ticks(m_rules.has(speedSystem) ? m_speedRules.ticks : 1)
    , m_hasModes(m_rules.has(speedSystem))
    , m_speedState(arena, observer)
    , m_actions(arena, m_speedState, observer)
{
    m_clock.mode = m_clock.nextMode = modeOf(arena.encounter().scenario, m_rules);
    m_clock.needsInitiative = m_rules.combat.turnOrder == TurnOrder::Initiative;
    m_clock.lanes.resize(arena.fighters().size());
    for (int fighter = 0; fighter < countOf(m_clock.lanes); ++fighter)
        m_clock.order.push_back(fighter);
    m_opening = state();
}

void SpeedScheduler::start()
{
    if (m_arena.encounter().scenario.learning)
        m_arena.forget();
    load(m_opening);
}

void SpeedScheduler::load(const State &state)
{
    m_clock = state.clock;
    m_speedState.load(state.speedState);
    m_speedState.setRound(m_clock.round);
    m_actions.load(state.actions);
}

[[gnu::flatten]] FightOutcome SpeedScheduler::finish(AnyDice &dice)
{
    while (!isOver())
        step(dice);
    return outcome();
}

FightOutcome SpeedScheduler::outcome() const
{
    return m_speedState.state().outcome.value_or(FightOutcome{.rounds = m_maxRounds});
}

SpeedStamp SpeedScheduler::stampOf(int fighter) const
{
    return {m_clock.steps,
            m_clock.mode,
            m_outlay.cost > 0 ? m_outlay.began : m_clock.tick,
            m_clock.tick,
            m_outlay.cost,
            m_outlay.pointsLeft,
            static_cast<const Vitals &>(m_speedState[fighter])};
}

void SpeedScheduler::step(AnyDice &dice, std::span<const Intervention> interventions)
{
    m_outlay = {};
    if (const auto found = std::ranges::find(interventions, m_clock.steps, &Intervention::step);
        found != interventions.end())
        intervene(*found);
    else if (m_clock.needsInitiative)
        rollInitiative(dice);
    else if (!m_actions.obeyFateOrderOfFainted(m_clock.round)
             && !(m_clock.mode == realTimeMode ? actInRealTime(dice) : actInTurn(dice)))
        endRound();
    ++m_clock.steps;
}

/// One that cannot be done, as after the scenario has been edited, does nothing.
void SpeedScheduler::intervene(const Intervention &intervention)
{
    const auto &speedIntervention = intervention.parts.get<SpeedIntervention>();
    if (speedIntervention.fate && intervention.fighter >= 0
        && intervention.fighter < countOf(m_clock.lanes))
        m_speedState.spendFate(intervention.fighter, *speedIntervention.fate);
    else if (speedIntervention.mode)
        switchMode(*speedIntervention.mode);
}

/// The round in hand is fought out as it began, so that nobody gains or loses a turn.
void SpeedScheduler::switchMode(CombatMode mode)
{
    if (m_hasModes && m_rules.allows(mode) && std::exchange(m_clock.nextMode, mode) != mode)
        m_speedState.note({.note = SpeedEventKind::SwitchesMode, .mode = mode});
}

void SpeedScheduler::rollInitiative(AnyDice &dice)
{
    for (int fighter = 0; fighter < countOf(m_clock.lanes); ++fighter) {
        if (m_speedState[fighter].health > 0)
            m_clock.lanes[fighter].initiative =
                rollForInitiative(dice, m_observer, {fighter, m_clock.round}, m_rules.die,
                                  m_arena.fighters()[fighter].initiative);
    }
    std::ranges::sort(m_clock.order, {}, [this](int fighter) {
        return placeByInitiative(fighter, m_speedState[fighter].health,
                                 m_clock.lanes[fighter].initiative);
    });
    m_clock.needsInitiative = false;
}

/// False if nobody has anything left to do in this round. In rounds, a turn is one point.
bool SpeedScheduler::actInTurn(AnyDice &dice)
{
    const int turns = countOf(m_clock.order);
    for (; m_clock.turn < turns; ++m_clock.turn, m_clock.spent = 0) {
        const int fighter = m_clock.order[m_clock.turn];
        const int points =
            m_clock.mode == roundsMode
                ? 1
                : pointsInTurn(m_arena.fighters()[fighter].parts.get<PreparedBody>().physique.speed,
                               m_speedRules);
        if (!m_speedState[fighter].canAct() || m_clock.spent >= points)
            continue;
        const auto tickAfter = [&](int spent) {
            return static_cast<int>(m_ticks * (1LL * m_clock.turn * points + spent)
                                    / (1LL * points * turns));
        };
        m_clock.tick = std::max(m_clock.tick, tickAfter(m_clock.spent));
        if (m_actions.obeyFateOrder(fighter, m_clock.round))
            return true;
        const Intent intent = m_actions.intentOf(fighter, m_clock.round);
        const int cost = pointsFor(intent.costOr(points), points);
        if (m_clock.spent + cost > points)
            continue;
        m_clock.spent += cost;
        m_outlay = {m_clock.tick, cost, points - m_clock.spent};
        m_clock.tick = std::max(m_clock.tick, tickAfter(m_clock.spent));
        carryOut(dice, fighter, intent);
        return true;
    }
    return false;
}

/// An action is chosen as its time begins, and takes effect as that ends.
bool SpeedScheduler::actInRealTime(AnyDice &dice)
{
    int next = nextToEnd();
    // At one tick, actions end before any is chosen. A choice at the last tick is the next round's.
    if (m_clock.tick < m_ticks
        && (next == SpeedState::nobody || m_clock.lanes[next].due > m_clock.tick)) {
        for (const int fighter : m_clock.order) {
            if (m_clock.lanes[fighter].isBusy || !m_speedState[fighter].canAct())
                continue;
            if (m_actions.obeyFateOrder(fighter, m_clock.round))
                return true;
            begin(fighter);
        }
        next = nextToEnd();
    }
    if (next == SpeedState::nobody)
        return false;
    Lane &lane = m_clock.lanes[next];
    lane.isBusy = false;
    m_clock.tick = lane.due;
    m_outlay = {lane.began, lane.intent.cost};
    carryOut(dice, next, lane.intent);
    return true;
}

void SpeedScheduler::begin(int fighter)
{
    Lane &lane = m_clock.lanes[fighter];
    const int speed = m_arena.fighters()[fighter].parts.get<PreparedBody>().physique.speed;
    const Intent intent = m_actions.intentOf(fighter, m_clock.round);
    lane.isBusy = true;
    lane.intent = {intent.move, intent.costOr(speed)};
    lane.began = m_clock.tick;
    lane.due = m_clock.tick + ticksFor(lane.intent.cost, speed, m_speedRules);
}

/// Whose action ends first within this round, if anyone's does. The turn order breaks ties.
int SpeedScheduler::nextToEnd()
{
    int next = SpeedState::nobody;
    int soonest = m_ticks + 1;
    for (const int fighter : m_clock.order) {
        Lane &lane = m_clock.lanes[fighter];
        if (std::exchange(m_speedState[fighter].isInterrupted, false))
            lane.isBusy = false;
        if (lane.isBusy && lane.due < soonest) {
            soonest = lane.due;
            next = fighter;
        }
    }
    return next;
}

void SpeedScheduler::carryOut(AnyDice &dice, int fighter, const Intent &intent)
{
    // Each action has two steps' worth of dice: the second is its off hand's.
    m_actions.carryOut(dice, {fighter, m_clock.round, 2 * m_clock.lanes[fighter].actions++},
                       intent);
}

void SpeedScheduler::endRound()
{
    m_clock.tick = m_ticks;
    m_speedState.endRound();
    for (const ModeSwitch &each :
         m_arena.encounter().scenario.parts.get<SpeedScenario>().switches) {
        if (each.round == m_clock.round + 1 && !isOver())
            switchMode(each.mode);
    }
    const bool switches = std::exchange(m_clock.mode, m_clock.nextMode) != m_clock.nextMode;
    for (Lane &lane : m_clock.lanes) {
        lane.actions = 0;
        lane.isBusy = lane.isBusy && !switches;
        if (lane.isBusy) {
            lane.began -= m_ticks;
            lane.due -= m_ticks;
        }
    }
    m_speedState.setRound(++m_clock.round);
    m_clock.tick = m_clock.turn = m_clock.spent = 0;
    m_clock.needsInitiative = m_rules.combat.turnOrder == TurnOrder::Initiative;
}

} // namespace skillwright
