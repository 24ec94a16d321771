#include "systems/grid/models/order_desk.h"

#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/grid/engine/grid_narration.h"
#include "systems/grid/models/action_strip.h"
#include "systems/grid/models/grid_scene.h"
#include "systems/grid/models/unit_orders.h"

namespace skillwright {

OrderDesk::OrderDesk(Project &project, std::string scenarioId, FightSession &session,
                     QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_id(std::move(scenarioId))
    , m_session(session)
{
    connect(&session, &FightSession::positionChanged, this, [this] {
        const SharedFight &fight = m_session.fight();
        const int round = fight && m_session.position() > 0
                              ? fight->log.events[m_session.position() - 1].round
                              : 1;
        if (std::exchange(m_round, round) != round || fight != m_fight)
            refresh();
        else
            Q_EMIT changed();
    });
}

void OrderDesk::refresh()
{
    m_fight = m_session.fight();
    try {
        m_pad.reset();
        if (m_fight && m_unit && *m_unit < countOf(m_fight->encounter.fighters))
            m_pad.emplace(*m_fight, *m_unit, m_round);
    } catch (const Error &) {
        m_pad.reset(); // it has fallen, but stays chosen for the rounds before that
    }
    if (m_choice >= countOf(choices()))
        m_choice = 0;
    Q_EMIT changed();
}

void OrderDesk::chooseUnit(std::optional<int> unit)
{
    m_unit = unit;
    m_choice = 0;
    refresh();
}

std::vector<OrderChoice> OrderDesk::choices() const
{
    return m_pad ? m_pad->choices() : std::vector<OrderChoice>();
}

void OrderDesk::chooseAction(int choice)
{
    if (choice < 0 || choice >= countOf(choices()))
        return;
    m_choice = choice;
    if (choices()[choice].kind == OrderKind::Use)
        extend({});
    Q_EMIT changed();
}

std::optional<std::vector<Order>> OrderDesk::given() const
{
    // The fight may be a moment behind the scenario.
    const Scenario *scenario = m_project.content().scenarios.find(m_id);
    return unit() && scenario && *unit() < countOf(fighterNames(*scenario, m_project.content()))
               ? ordersOf(*scenario, *unit(), m_round)
               : std::nullopt;
}

/// Once every action has its order, the next one starts afresh.
std::vector<Order> OrderDesk::unfinished() const
{
    const std::vector<Order> orders = given().value_or(std::vector<Order>());
    return m_pad && countOf(orders) < m_pad->actions() ? orders : std::vector<Order>();
}

std::vector<Square> OrderDesk::targets()
{
    if (!m_pad || m_session.position() != planningPosition(m_fight->log, m_round))
        return {};
    return m_pad->targets(m_pad->choices()[m_choice], unfinished());
}

void OrderDesk::point(Square square)
{
    if (!m_fight)
        return;
    const BattleScene scene = sceneOf(*m_fight, m_session.position());
    const Token *token = scene.tokenAt(square);
    const bool isPlanning = m_session.position() == planningPosition(m_fight->log, m_round);
    if (token
        && (!unit() || !isPlanning
            || (m_choice == 0 && token->side == scene.tokens[*unit()].side))) {
        // Orders go by where everyone stands as the round begins, so that is what must be seen.
        m_session.moveTo(ActionStrip(*m_fight, m_session.position()).planned());
        chooseUnit(token->unit);
    } else if (unit()) {
        isPlanning ? extend(square)
                   : m_session.moveTo(ActionStrip(*m_fight, m_session.position()).planned());
    }
}

void OrderDesk::extend(Square square)
{
    if (!m_pad)
        return;
    const OrderChoice choice = m_pad->choices()[m_choice];
    if (choice.kind == OrderKind::Use)
        m_choice = 0;
    std::vector<Order> orders = m_pad->extended(unfinished(), choice, square);
    m_choice = 0;
    store(tr("Give Orders"), std::move(orders));
}

void OrderDesk::takeBack()
{
    std::vector<Order> orders = given().value_or(std::vector<Order>());
    if (orders.size() < 2) {
        followPolicy();
        return;
    }
    orders.pop_back();
    store(tr("Take an Order Back"), std::move(orders));
}

void OrderDesk::hold()
{
    store(tr("Give Orders"), std::vector<Order>());
}

void OrderDesk::followPolicy()
{
    store(tr("Take Orders Back"), std::nullopt);
}

void OrderDesk::store(const QString &label, std::optional<std::vector<Order>> orders)
{
    const std::optional<int> chosen = unit();
    if (!chosen)
        return;
    m_session.moveTo(planningPosition(m_fight->log, m_round).value_or(0));
    ScenarioEdits::change(m_project, m_id, label, [&](Scenario &scenario) {
        setOrders(scenario, *chosen, m_round, orders);
    });
    Q_EMIT changed();
}

/// By the unit's actions in this round.
std::map<int, Hindrance> OrderDesk::hindrances() const
{
    std::map<int, Hindrance> found;
    if (!given() || ordersOf(m_fight->encounter.scenario, unit().value(), m_round) != given())
        return found;
    for (const Event &event :
         std::ranges::equal_range(m_fight->log.events, m_round, {}, &Event::round)) {
        if (const auto *gridEvent = event.parts.find<GridEvent>();
            gridEvent && gridEvent->why && event.actor == unit())
            found[event.parts.get<GridStamp>().action] = *gridEvent->why;
    }
    return found;
}

bool OrderDesk::hasHinderedOrders() const
{
    return !hindrances().empty();
}

QString OrderDesk::summary() const
{
    if (!m_pad)
        return tr("Click a unit to give it orders. One without any follows the policy: close in, "
                  "keep range, and hold an action back when losing.");
    const std::optional<std::vector<Order>> orders = given();
    if (!orders && m_choice > 0)
        return tr("Click a tinted square to aim %1 at it.")
            .arg(qs(m_pad->choices()[m_choice].name));
    if (!orders)
        return tr("It has %1, and follows the policy. Click a square to move there, or a foe to "
                  "attack it.")
            .arg(qs(counted(m_pad->actions(), "{} action", "{} actions")));
    const std::map<int, Hindrance> hindered = hindrances();
    QStringList parts;
    for (const Order &order : *orders) {
        const auto isOrdered = [&](const OrderChoice &each) {
            return each.kind == order.kind && each.with == order.with;
        };
        const auto choice = std::ranges::find_if(m_pad->choices(), isOrdered);
        const int number = countOf(parts);
        parts << tr("%1. %2").arg(
            QString::number(number + 1),
            qs(describe(order.kind, choice == m_pad->choices().end() ? order.with : choice->name,
                        order.at)));
        if (hindered.contains(number))
            parts.last() = tr("%1, but %2").arg(parts.last(), qs(describe(hindered.at(number))));
    }
    if (const int spare = m_pad->actions() - countOf(*orders); spare > 0)
        parts << tr("It holds %1 back, to defend.")
                     .arg(qs(counted(spare, "{} action", "{} actions")));
    return parts.join('\n');
}

} // namespace skillwright
