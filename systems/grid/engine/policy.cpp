#include "systems/grid/engine/policy.h"

#include "engine/combat/plan.h"
#include "engine/core/limits.h"

#include <climits>

namespace skillwright {
namespace {

/// A potion that lasts is kept until the foe is within so many squares, or within reach.
constexpr int engagingDistance = 4;

} // namespace

Policy::Policy(GridState &gridState)
    : m_gridState(gridState)
    , m_terrain(gridState.terrain())
    , m_claims(m_terrain.size())
    , m_pools(gridState.rules().poolNames().size())
{}

void Policy::plan(int unit, int round, std::vector<Action> &actions)
{
    const GridState::Unit &self = m_gridState[unit];
    Sketch sketch{unit, round, foeOf(unit), self.square};
    for (int pool = 0; pool < countOf(m_pools); ++pool)
        m_pools[pool] = m_gridState.pool(unit, pool);
    m_spent.clear();
    const size_t first = actions.size();

    const int count = self.actions - (self.actions > 1 && isWary(unit) ? 1 : 0);
    for (int number = 0; number < count; ++number) {
        sketch.number = number;
        std::optional<Action> action = number == 0 ? potion(sketch) : std::nullopt;
        if (!action && number == 0 && count > 1)
            action = retreat(sketch);
        if (!action)
            action = plannedStep(sketch);
        if (!action)
            action = attackOrAdvance(sketch);
        if (!action)
            break;
        if (action->kind == OrderKind::Move)
            sketch.square = action->at;
        actions.push_back(*action);
    }
    claim(self.square, std::span(actions).subspan(first));
}

void Policy::claim(Square from, std::span<const Action> actions)
{
    const auto add = [this](Square square, unsigned bits) {
        Claim &held = m_claims[m_terrain.indexOf(square)];
        held = {m_planning, (held.planning == m_planning ? held.actions : 0) | bits};
    };
    unsigned bit = 1;
    for (const Action &action : actions) {
        if (action.kind == OrderKind::Move && m_terrain.isOpen(action.at))
            from = action.at;
        add(from, std::exchange(bit, bit << 1));
    }
    add(from, ~0U);
}

bool Policy::canHarm(int unit, int move, int foe) const
{
    const PreparedMove &prepared = m_gridState.fighter(unit).moves[move];
    return !prepared.move.heals && !prepared.against[foe].parts.get<GridAttack>().isImmune;
}

/// Its target while that stands. Else the nearest that its weapon can harm, and of those the
/// weakest.
int Policy::foeOf(int unit)
{
    const PreparedFighter &fighter = m_gridState.fighter(unit);
    const std::span<const std::uint16_t> walks = m_terrain.walksTo(m_gridState[unit].square);
    int chosen = GridState::nobody;
    std::tuple<bool, int, int> least{true, INT_MAX, 0};
    for (int place = 0; place < countOf(fighter.foes); ++place) {
        const int foe = fighter.foes[place];
        const GridState::Unit &other = m_gridState[foe];
        if (other.health == 0)
            continue;
        if (place < fighter.targets)
            return foe;
        const std::tuple<bool, int, int> rank{!canHarm(unit, fighter.mainHand, foe),
                                              walks[m_terrain.indexOf(other.square)], other.health};
        if (rank < least) {
            least = rank;
            chosen = foe;
        }
    }
    return chosen;
}

int Policy::adjacentFoe(int unit, Square square)
{
    for (const int foe : m_gridState.fighter(unit).foes) {
        if (m_gridState[foe].health > 0 && m_terrain.reaches(square, m_gridState[foe].square, 1))
            return foe;
    }
    return GridState::nobody;
}

/// Only the one who is losing holds back, or two who are hurt would stand and parry for ever.
bool Policy::isWary(int unit)
{
    const GridState::Unit &self = m_gridState[unit];
    const int most = m_gridState.fighter(unit).maxHealth;
    if (!isLowEnough(m_gridState.rules().parts.get<GridRules>().waryPercent, self.health, most)
        || contains(m_gridState.setup(unit).freeGuards, true))
        return false;
    const int foe = adjacentFoe(unit, self.square);
    return foe != GridState::nobody
           && isWorseHurt(self.health, most, m_gridState[foe].health,
                          m_gridState.fighter(foe).maxHealth);
}

bool Policy::isFree(const Sketch &sketch, Square square) const
{
    const int occupant = m_gridState.occupantOf(square);
    const Claim &held = m_claims[m_terrain.indexOf(square)];
    return (occupant == GridState::nobody || occupant == sketch.unit)
           && (held.planning != m_planning || (held.actions >> sketch.number & 1) == 0);
}

/// The reach of the first attack from afar that it can make at will; 0 if it has none.
int Policy::rangeToKeep(const Sketch &sketch) const
{
    const PreparedFighter &fighter = m_gridState.fighter(sketch.unit);
    for (int index = 0; index <= fighter.mainHand; ++index) {
        const PreparedMove &each = fighter.moves[index];
        const Move &move = each.move;
        if (move.reach > 1 && move.dice.most() > 0 && !move.belowPercent
            && canHarm(sketch.unit, index, sketch.foe)
            && (!move.step || isReady(each, sketch.round, firstRoundOf(move), m_pools[move.pool])))
            return move.reach;
    }
    return 0;
}

std::optional<Action> Policy::potion(const Sketch &sketch)
{
    const int unit = sketch.unit;
    const PreparedFighter &fighter = m_gridState.fighter(unit);
    const std::vector<UnitSetup::Flask> &flasks = m_gridState.setup(unit).potions;
    const int low = m_gridState.rules().parts.get<GridRules>().potionPercent;
    for (int index = 0; index < countOf(flasks); ++index) {
        if (m_gridState.potionsLeft(unit, index) == 0)
            continue;
        const Potion &potion = *flasks[index].item->parts.get<GridItem>().potion;
        const bool isEngaged =
            stepsBetween(sketch.square, m_gridState[sketch.foe].square)
            <= std::max(engagingDistance, fighter.moves[fighter.mainHand].move.reach);
        if ((potion.health > 0 && isLowEnough(low, m_gridState[unit].health, fighter.maxHealth))
            || (potion.mana > 0 && isLowEnough(low, m_pools.front(), fighter.pools.front()))
            || (potion.lasting && isEngaged && !m_gridState.isCharmed(unit, flasks[index].charm)))
            return Action{OrderKind::Use, index, sketch.square};
    }
    return std::nullopt;
}

/// One who fights from afar steps out of every foe's reach, if it can and can still see its own.
std::optional<Action> Policy::retreat(const Sketch &sketch)
{
    const int threat = adjacentFoe(sketch.unit, sketch.square);
    if (threat == GridState::nobody || rangeToKeep(sketch) == 0)
        return std::nullopt;
    for (const Square next : m_terrain.neighbours(sketch.square)) {
        if (isFree(sketch, next) && adjacentFoe(sketch.unit, next) == GridState::nobody
            && m_terrain.sees(next, m_gridState[sketch.foe].square))
            return Action{OrderKind::Move, 0, next};
    }
    return std::nullopt;
}

std::optional<Action> Policy::plannedStep(const Sketch &sketch)
{
    const PreparedFighter &fighter = m_gridState.fighter(sketch.unit);
    for (int index = 0; index < fighter.mainHand; ++index) {
        const PreparedMove &each = fighter.moves[index];
        const Move &move = each.move;
        const int readyIn = std::max(firstRoundOf(move), m_gridState.readyIn(sketch.unit, move));
        if (!isReady(each, sketch.round, readyIn, m_pools[move.pool])
            || contains(m_spent, move.cooldown)
            || (!move.heals
                && !isLowEnough(move.belowPercent, m_gridState[sketch.unit].health,
                                fighter.maxHealth)))
            continue;
        if (const std::optional<Square> aim = aimOf(sketch, index)) {
            m_pools[move.pool] -= each.cost;
            if (move.everyRounds > 1 || move.heals || move.parts.get<GridSpell>().lasting)
                m_spent.push_back(move.cooldown);
            return Action{move.kind == AttackKind::Spell ? OrderKind::Cast : OrderKind::Attack,
                          index, *aim};
        }
    }
    return std::nullopt;
}

/// Its own foe if that will do, and else the first that will. Help goes to the friend who is worst
/// hurt.
std::optional<Square> Policy::aimOf(const Sketch &sketch, int move)
{
    const bool heals = m_gridState.fighter(sketch.unit).moves[move].move.heals;
    if (!heals && suits(sketch, move, sketch.foe))
        return m_gridState[sketch.foe].square;
    int chosen = GridState::nobody;
    for (int target = 0; target < m_gridState.count(); ++target) {
        if (m_gridState[target].health == 0 || m_gridState.areFriends(sketch.unit, target) != heals
            || !suits(sketch, move, target))
            continue;
        if (!heals)
            return m_gridState[target].square;
        if (chosen == GridState::nobody
            || isWorseHurt(m_gridState[target].health, m_gridState.fighter(target).maxHealth,
                           m_gridState[chosen].health, m_gridState.fighter(chosen).maxHealth))
            chosen = target;
    }
    if (chosen == GridState::nobody)
        return std::nullopt;
    return chosen == sketch.unit ? sketch.square : m_gridState[chosen].square;
}

bool Policy::suits(const Sketch &sketch, int move, int target)
{
    const Move &used = m_gridState.fighter(sketch.unit).moves[move].move;
    const int charm = m_gridState.setup(sketch.unit).charms[move];
    const auto squareOf = [&](int unit) {
        return unit == sketch.unit ? sketch.square : m_gridState[unit].square;
    };
    if (used.heals ? !isLowEnough(used.belowPercent, m_gridState[target].health,
                                  m_gridState.fighter(target).maxHealth)
                   : !canHarm(sketch.unit, move, target))
        return false;
    if (!m_terrain.reaches(sketch.square, squareOf(target), used.reach)
        || (charm != Charm::none && m_gridState.isCharmed(target, charm)))
        return false;
    for (int other = 0;
         !used.heals && used.parts.get<GridSpell>().area > 0 && other < m_gridState.count();
         ++other) {
        if (m_gridState.areFriends(sketch.unit, other) && m_gridState[other].health > 0
            && m_terrain.reaches(squareOf(target), squareOf(other),
                                 used.parts.get<GridSpell>().area))
            return false;
    }
    return true;
}

std::optional<Action> Policy::attackOrAdvance(const Sketch &sketch)
{
    const PreparedFighter &fighter = m_gridState.fighter(sketch.unit);
    const Square goal = m_gridState[sketch.foe].square;
    if (m_terrain.reaches(sketch.square, goal, fighter.moves[fighter.mainHand].move.reach))
        return Action{OrderKind::Attack, fighter.mainHand, goal};
    if (m_terrain.reaches(sketch.square, goal, rangeToKeep(sketch)))
        return std::nullopt; // it waits for its spell
    const std::optional<Square> next = m_terrain.stepToward(
        sketch.square, goal, [&](Square square) { return isFree(sketch, square); });
    const std::span<const std::uint16_t> walks = m_terrain.walksTo(goal);
    // With no way forward, it fights whoever it can before it goes round.
    if (!next || walks[m_terrain.indexOf(*next)] == walks[m_terrain.indexOf(sketch.square)]) {
        if (const std::optional<Square> other = aimOf(sketch, fighter.mainHand))
            return Action{OrderKind::Attack, fighter.mainHand, *other};
    }
    return next ? std::optional(Action{OrderKind::Move, 0, *next}) : std::nullopt;
}

} // namespace skillwright
