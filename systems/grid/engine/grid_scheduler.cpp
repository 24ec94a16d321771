#include "systems/grid/engine/grid_scheduler.h"

#include "engine/combat/recorder.h"
#include "engine/core/limits.h"
#include "engine/core/translation.h"
#include "systems/grid/engine/grid_events.h"
#include "systems/grid/engine/timing.h"

#include <climits>

namespace skillwright {

GridScheduler::GridScheduler(Arena &arena, AnyObserver &observer)
    : m_arena(arena)
    , m_observer(observer)
    , m_rules(arena.encounter().rules)
    , m_maxRounds(arena.encounter().scenario.maxRounds)
    , m_gridState(arena)
    , m_policy(m_gridState)
    , m_manoeuvres(arena, m_gridState, observer)
    , m_opening(state())
{}

void GridScheduler::start()
{
    if (m_arena.encounter().scenario.learning)
        m_arena.forget();
    load(m_opening);
}

void GridScheduler::load(const State &state)
{
    m_clock = state.clock;
    m_gridState.load(state.gridState);
}

FightOutcome GridScheduler::finish(AnyDice &dice)
{
    while (!isOver())
        step(dice);
    return outcome();
}

void GridScheduler::step(AnyDice &dice)
{
    if (m_clock.phase == Phase::Opening) {
        rollLuck(dice);
        m_clock.phase = Phase::Planning;
    } else if (m_clock.phase == Phase::Planning) {
        planRound(dice);
        m_clock.phase = Phase::Acting;
    } else if (m_clock.done < countOf(m_clock.queue)) {
        act(dice);
    } else {
        m_gridState.wearOff(m_clock.round++, m_observer);
        m_clock.phase = Phase::Planning;
    }
}

void GridScheduler::rollLuck(AnyDice &dice)
{
    const int most = m_rules.parts.get<LuckRules>().most;
    for (int unit = 0; unit < m_gridState.count(); ++unit) {
        if (!m_gridState.setup(unit).hasLuck)
            continue;
        const int luck = dice.roll({{unit, 1}, luckPurpose}, 2 * most + 1) - most - 1;
        m_gridState.setRolledLuck(unit, luck);
        tell(m_observer, 1, unit, {.what = GridEventKind::RollsLuck, .amount = luck});
    }
}

void GridScheduler::planRound(AnyDice &dice)
{
    m_clock.queue.clear();
    m_clock.done = 0;
    for (int unit = 0; unit < m_gridState.count(); ++unit) {
        if (unit == 0 || !m_gridState.areFriends(unit, unit - 1))
            beginSide(unit);
        if (m_gridState[unit].health > 0)
            plan(dice, unit);
    }
    std::ranges::sort(m_clock.queue, {}, [round = m_clock.round](const Action &action) {
        return placeInRound(action.time, round, action.unit, action.number);
    });
}

/// Those who have orders choose their squares first.
void GridScheduler::beginSide(int first)
{
    m_policy.beginSide();
    for (int unit = first; unit < m_gridState.count() && m_gridState.areFriends(unit, first);
         ++unit) {
        if (const std::vector<Action> *orders =
                m_gridState[unit].health > 0 ? ordersOf(unit) : nullptr)
            m_policy.claim(m_gridState[unit].square, *orders);
    }
}

const std::vector<Action> *GridScheduler::ordersOf(int unit) const
{
    const std::map<int, std::vector<Action>> &orders = m_gridState.setup(unit).orders;
    const auto found = orders.find(m_clock.round);
    return found == orders.end() ? nullptr : &found->second;
}

void GridScheduler::plan(AnyDice &dice, int unit)
{
    GridState::Unit &self = m_gridState[unit];
    const UnitSetup &setup = m_gridState.setup(unit);
    std::vector<Action> &queue = m_clock.queue;
    const int first = countOf(queue);
    const std::vector<Action> *orders = ordersOf(unit);
    if (orders)
        queue.insert(queue.end(), orders->begin(),
                     orders->begin() + std::min(countOf(*orders), self.actions));
    else
        m_policy.plan(unit, m_clock.round, queue);

    const int count = countOf(queue) - first;
    for (int number = 0, previous = INT_MIN; number < count; ++number) {
        Action &action = queue[first + number];
        action.unit = unit;
        action.number = number;
        action.roll =
            dice.roll({{unit, m_clock.round, number}, orderPurpose}, m_gridRules.orderDie);
        action.time = previous =
            actionTime(baseTime(number, self.actions, m_gridRules),
                       setup.speedOf(action).total + self.haste, action.roll, previous);
    }
    self.spare = self.actions - count;
    self.freeGuards = setup.freeGuards;
    if (m_observer.recorder)
        record(*m_observer.recorder, m_clock.round, unit, planOf(unit));

    for (m_inHand = count; orders && m_inHand < countOf(*orders); ++m_inHand)
        tell(m_observer, m_clock.round, unit,
             {.what = GridEventKind::Wasted,
              .from = self.square,
              .at = self.square,
              .why = Hindrance::NoAction});
    m_inHand = GridStamp::noAction;
}

void GridScheduler::act(AnyDice &dice)
{
    const Action &action = m_clock.queue[m_clock.done++];
    if (m_gridState[action.unit].health == 0)
        return;
    m_inHand = action.number;
    if (m_manoeuvres.carryOut(dice, action, m_clock.round))
        m_clock.outcome = m_gridState.outcomeIn(m_clock.round);
    m_inHand = GridStamp::noAction;
}

std::string GridScheduler::nameOf(const Action &action) const
{
    if (action.kind == OrderKind::Move || action.what == Action::unknown)
        return {};
    return action.kind == OrderKind::Use
               ? m_gridState.setup(action.unit).potions[action.what].item->name
               : m_gridState.fighter(action.unit).moves[action.what].move.name;
}

PlanEvent GridScheduler::planOf(int unit) const
{
    const GridState::Unit &self = m_gridState[unit];
    PlanEvent event{ordersOf(unit) != nullptr, self.actions};
    for (const Action &action : m_clock.queue) {
        if (action.unit != unit)
            continue;
        Terms speed = m_gridState.setup(unit).speedOf(action).terms;
        if (self.haste != 0)
            speed.push_back({self.haste > 0 ? trNoop("hastened") : trNoop("slowed"), self.haste});
        event.planned.push_back({action.kind, nameOf(action), action.at,
                                 baseTime(action.number, self.actions, m_gridRules),
                                 std::move(speed), action.roll, action.time});
    }
    return event;
}

} // namespace skillwright
