#include "systems/grid/engine/order_pad.h"

#include "engine/combat/moves.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/grid/engine/grid_narration.h"
#include "systems/grid/engine/hindrances.h"

namespace skillwright {

namespace {

constexpr size_t weaponChoice = 1;

std::vector<OrderChoice> choicesOf(Combatant fighter, const Encounter &encounter)
{
    // A unit has a move for each skill that it is ordered to use, so here it is ordered to use all.
    RoundOrders everything;
    for (const SkillRow &row : fighter.character.skills) {
        const SkillDefinition *skill = encounter.catalogue.find(row.skill);
        if (skill && (skill->attack || skill->spell) && row.isKnown())
            everything.actions.push_back({OrderKind::Cast, row.skill});
    }
    fighter.orders.plan.clear();
    fighter.orders.parts.get<GridFighter>().byHand = {everything};

    std::vector<OrderChoice> choices{{}};
    for (const Move &move : encounter.mode().movesOf(fighter, encounter))
        choices.push_back({move.kind == AttackKind::Spell ? OrderKind::Cast : OrderKind::Attack,
                           move.step ? move.skill : "", move.name, move.reach,
                           move.parts.get<GridSpell>().area});
    for (const Item &item : fighter.loadout.inUse) {
        const auto isSame = [&](const OrderChoice &each) {
            return each.kind == OrderKind::Use && each.with == item.id;
        };
        if (item.parts.get<GridItem>().potion && std::ranges::none_of(choices, isSame))
            choices.push_back({OrderKind::Use, item.id, item.name, 0});
    }
    return choices;
}

[[noreturn]] void refuse(Square square, Hindrance why)
{
    throw Error(tr("Not {}: {}", nameOf(square), describe(why)));
}

} // namespace

std::optional<int> planningPosition(const FightLog &log, int round)
{
    const auto events = std::ranges::equal_range(log.events, round, {}, &Event::round);
    std::optional<int> position;
    for (auto event = events.begin(); event != events.end(); ++event) {
        const auto *gridEvent = event->parts.find<GridEvent>();
        if ((event->parts.find<PlanEvent>() != nullptr)
            || (gridEvent && gridEvent->why == Hindrance::NoAction))
            position = static_cast<int>(event - log.events.begin()) + 1;
    }
    return position;
}

OrderPad::OrderPad(const LoggedFight &fight, int unit, int round)
    : m_terrain(fight.encounter.scenario.parts.get<Battlefield>())
    , m_side(fight.encounter.fighters.at(unit).side)
    , m_choices(choicesOf(fight.encounter.fighters[unit], fight.encounter))
{
    bool plans = false;
    for (const Event &event :
         std::ranges::equal_range(fight.log.events, round, {}, &Event::round)) {
        const auto *plan = event.parts.find<PlanEvent>();
        if (!plan || !event.parts.find<GridStamp>())
            continue;
        if (event.actor == unit) {
            plans = true;
            m_actions = plan->actions;
            m_start = event.parts.get<GridStamp>().after.square;
        } else {
            m_others[event.parts.get<GridStamp>().after.square] =
                fight.encounter.fighters[event.actor].side;
        }
    }
    if (!plans)
        throw Error(tr("{} is out of the battle by round {}", fight.encounter.nameOf(unit), round));
}

std::optional<int> OrderPad::sideAt(Square square) const
{
    const auto found = m_others.find(square);
    return found == m_others.end() ? std::nullopt : std::optional(found->second);
}

Square OrderPad::standsAfter(const std::vector<Order> &given)
{
    Square square = m_start;
    for (const Order &order : given) {
        if (order.kind != OrderKind::Move || !m_terrain.isOpen(order.at) || order.at == square)
            continue;
        const std::optional<Square> next =
            m_terrain.stepToward(square, order.at, [](Square) { return true; });
        // A move into a foe is an attack. A friend may well have left by then.
        if (next && sideAt(*next).value_or(m_side) == m_side)
            square = *next;
    }
    return square;
}

std::vector<Square> OrderPad::targets(const OrderChoice &choice, const std::vector<Order> &given)
{
    const Square from = standsAfter(given);
    const int left = m_actions - countOf(given);
    std::vector<Square> squares;
    for (int index = 0; left > 0 && choice.kind != OrderKind::Use && index < m_terrain.size();
         ++index) {
        const Square square = m_terrain.squareAt(index);
        if (!m_terrain.isOpen(square) || (square == from && choice.kind != OrderKind::Cast))
            continue;
        if (choice.kind != OrderKind::Move
                ? m_terrain.reaches(from, square, choice.reach)
                : m_terrain.walksTo(from)[index] <= left
                      || (sideAt(square).value_or(m_side) != m_side
                          && m_terrain.reaches(from, square, m_choices[weaponChoice].reach)))
            squares.push_back(square);
    }
    return squares;
}

std::vector<Order> OrderPad::extended(std::vector<Order> given, const OrderChoice &choice,
                                      Square at)
{
    if (countOf(given) >= m_actions)
        throw Error(tr("It has {} in this round", counted(m_actions, "{} action", "{} actions")));
    if (choice.kind == OrderKind::Use) {
        given.push_back({OrderKind::Use, choice.with});
        return given;
    }
    if (const auto why = hindranceAt(m_terrain, at))
        refuse(at, *why);
    if (choice.kind == OrderKind::Move) {
        walk(given, at);
        return given;
    }
    if (const auto why = hindranceToAim(m_terrain, standsAfter(given), at, choice.reach))
        refuse(at, *why);
    given.push_back({choice.kind, choice.with, at});
    return given;
}

void OrderPad::walk(std::vector<Order> &given, Square goal)
{
    const size_t before = given.size();
    const bool isFoe = sideAt(goal).value_or(m_side) != m_side;
    for (Square from = standsAfter(given); from != goal && countOf(given) < m_actions;) {
        if (isFoe && m_terrain.reaches(from, goal, m_choices[weaponChoice].reach)) {
            given.push_back({OrderKind::Attack, {}, goal});
            break;
        }
        const std::optional<Square> next = m_terrain.stepToward(
            from, goal, [&](Square square) { return square == goal || !sideAt(square); });
        if (!next)
            break;
        given.push_back({OrderKind::Move, {}, *next});
        from = *next;
    }
    if (given.size() == before)
        refuse(goal, standsAfter(given) == goal ? Hindrance::AlreadyThere : Hindrance::NoWay);
}

} // namespace skillwright
