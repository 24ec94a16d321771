#include "systems/grid/engine/manoeuvres.h"

#include "engine/combat/plan.h"
#include "engine/content/fight_script.h"
#include "engine/core/limits.h"
#include "systems/grid/engine/grid_attack_hooks.h"
#include "systems/grid/engine/grid_events.h"
#include "systems/grid/engine/hindrances.h"

namespace skillwright {

Manoeuvres::Manoeuvres(Arena &arena, GridState &gridState, AnyObserver &observer)
    : m_arena(arena)
    , m_gridState(gridState)
    , m_terrain(gridState.terrain())
    , m_observer(observer)
    , m_rules(gridState.rules())
{}

bool Manoeuvres::carryOut(AnyDice &dice, const Action &action, int round)
{
    m_round = round;
    m_hasFallen = false;
    std::optional<Hindrance> why =
        action.kind == OrderKind::Use ? drink(action) : hindranceAt(m_terrain, action.at);
    if (!why && action.kind != OrderKind::Use)
        why = action.kind == OrderKind::Move ? step(dice, action) : attack(dice, action);
    if (why) {
        const Square from = m_gridState[action.unit].square;
        tell(m_observer, round, action.unit,
             {.what = GridEventKind::Wasted,
              .from = from,
              .at = action.kind == OrderKind::Use ? from : action.at,
              .why = why});
    }
    return m_hasFallen;
}

/// One step, toward a square that need not be the next: the unit may have dodged since it planned.
std::optional<Hindrance> Manoeuvres::step(AnyDice &dice, const Action &action)
{
    const int unit = action.unit;
    const Square from = m_gridState[unit].square;
    if (from == action.at)
        return Hindrance::AlreadyThere;
    const auto holdsNoFriend = [&](Square square) {
        const int occupant = m_gridState.occupantOf(square);
        return occupant == GridState::nobody || !m_gridState.areFriends(unit, occupant);
    };
    const std::optional<Square> next = m_terrain.reaches(from, action.at, 1)
                                           ? action.at
                                           : m_terrain.stepToward(from, action.at, holdsNoFriend);
    if (!next)
        return Hindrance::NoWay;
    if (!holdsNoFriend(*next))
        return Hindrance::FriendInTheWay;
    if (const int foe = m_gridState.occupantOf(*next); foe != GridState::nobody) {
        strike(dice, {unit, m_round, action.number}, m_gridState.fighter(unit).mainHand, foe,
               {{.aimed = *next, .isCharge = true}});
    } else {
        m_gridState.moveTo(unit, *next);
        tell(m_observer, m_round, unit, {GridEventKind::Steps, from, *next});
    }
    return std::nullopt;
}

std::optional<Hindrance> Manoeuvres::attack(AnyDice &dice, const Action &action)
{
    const int unit = action.unit;
    const PreparedFighter &fighter = m_gridState.fighter(unit);
    if (action.what == Action::unknown)
        return Hindrance::Unknown;
    const PreparedMove &prepared = fighter.moves[action.what];
    const Move &move = prepared.move;
    const Square from = m_gridState[unit].square;
    if (move.step && !prepared.known)
        return Hindrance::Unknown;
    if (const auto why = hindranceToAim(m_terrain, from, action.at, move.reach))
        return why;
    if (move.step) {
        int &pool = m_gridState.pool(unit, move.pool);
        if (m_round < m_gridState.readyIn(unit, move))
            return Hindrance::NotReady;
        if (!canPay(prepared, pool))
            return Hindrance::CannotPay;
        pool -= prepared.cost;
        m_observer.paid(pool);
        m_gridState.readyIn(unit, move) = readyAgainIn(move, m_round);
    }

    // Who is caught is settled before anyone dodges.
    m_caught.clear();
    for (int other = 0; other < m_gridState.count(); ++other) {
        // One who has dodged into the square that it aimed at does not strike itself.
        if (m_gridState[other].health > 0
            && (other != unit || move.heals || move.parts.get<GridSpell>().area > 0)
            && m_terrain.reaches(action.at, m_gridState[other].square,
                                 move.parts.get<GridSpell>().area))
            m_caught.push_back(other);
    }
    BlowReport report{{.aimed = action.at, .area = move.parts.get<GridSpell>().area}};
    // Each that an area catches has dice of its own.
    for (const int victim : m_caught)
        strike(
            dice,
            {unit, m_round,
             action.number + (move.parts.get<GridSpell>().area > 0 ? limits::actions * victim : 0)},
            action.what, victim, report);
    if (m_caught.empty()) {
        report.blow.findsNobody = true;
        m_observer.attack({.action = {unit, m_round, action.number},
                           .move = action.what,
                           .moveNumber = fighter.firstMove + action.what,
                           .foe = unit,
                           .target = unit,
                           .heals = move.heals,
                           .result = {.hit = CheckRoll::fated(false)},
                           .healthAfter = m_gridState[unit].health,
                           .details = &report});
    }
    return std::nullopt;
}

std::optional<Hindrance> Manoeuvres::drink(const Action &action)
{
    const int unit = action.unit;
    if (action.what == Action::unknown || m_gridState.potionsLeft(unit, action.what) == 0)
        return Hindrance::NoPotion;
    --m_gridState.potionsLeft(unit, action.what);
    const UnitSetup::Flask &flask = m_gridState.setup(unit).potions[action.what];
    const Potion &potion = *flask.item->parts.get<GridItem>().potion;
    const GridState::Unit before = m_gridState[unit];
    m_gridState.changeHealth(unit, potion.health);
    int &mana = m_gridState.pool(unit, 0);
    mana = std::min(mana + potion.mana, m_gridState.fighter(unit).pools.front());
    const int lasts = potion.lasting ? potion.lasting->rounds : 0;
    if (lasts > 0)
        m_gridState.charm(unit, flask.charm, m_round + lasts);
    tell(m_observer, m_round, unit,
         {GridEventKind::Drinks, before.square, before.square, flask.item->name,
          m_gridState[unit].health - before.health, lasts});
    return std::nullopt;
}

void Manoeuvres::strike(AnyDice &dice, ActionKey key, int move, int victim, BlowReport report)
{
    const int attacker = key.actor;
    const PreparedFighter &fighter = m_gridState.fighter(attacker);
    const Move &used = fighter.moves[move].move;
    const PreparedAttack &numbers = fighter.moves[move].against[victim];
    const GridState::Unit &target = m_gridState[victim];
    GridBlow &blow = report.blow;
    blow.isOnOwnSide = m_gridState.areFriends(attacker, victim);
    blow.isImmune = numbers.parts.get<GridAttack>().isImmune;
    blow.stood = target.square;

    const bool harms = !used.heals && !numbers.parts.get<GridAttack>().isImmune;
    const Square refuge = harms ? chooseGuard(attacker, used, victim, blow) : target.square;
    // Luck is on a hero's side or against it, so it has no say in how hard the hero hits a friend.
    const bool wounds = harms && used.dice.most() > 0;
    GridAttackHooks hooks(m_luckRules, numbers,
                          {wounds && !blow.isOnOwnSide ? m_gridState[attacker].luck : 0,
                           wounds ? target.luck : 0, target.health},
                          report);
    const StrikeState state{.defenderInjury = target.injury};
    const StrikeResult result = resolveStrike(numbers.strike, state, dice, key, hooks);

    if (!result.landed)
        m_gridState.moveTo(victim, refuge);
    else
        m_gridState.changeHealth(victim, used.heals ? result.amount : -result.amount);
    if (used.parts.get<GridSpell>().lasting && result.landed
        && !numbers.parts.get<GridAttack>().isImmune && target.health > 0) {
        blow.suffering =
            tryLuck(dice, key, luckInSufferingPurpose, harms ? target.luck : 0, m_luckRules);
        blow.lasts =
            roundsByLuck(used.parts.get<GridSpell>().lasting->rounds, blow.suffering, m_luckRules);
        m_gridState.charm(victim, m_gridState.setup(attacker).charms[move], m_round + blow.lasts);
    }
    m_hasFallen |= target.health == 0;
    m_observer.attack({key, move, fighter.firstMove + move, victim, victim, used.heals, state,
                       result, target.health, &report});
    if (m_arena.encounter().scenario.learning)
        learn(key, move, victim, result, blow);
}

/// Takes a free defence if one will serve, or else spends a spare action. Returns where the victim
/// will stand if that succeeds.
Square Manoeuvres::chooseGuard(int attacker, const Move &move, int victim, GridBlow &blow)
{
    GridState::Unit &self = m_gridState[victim];
    for (const bool isFree : {true, false}) {
        for (const Guard guard : allGuards) {
            bool &hasFree = self.freeGuards.at(static_cast<size_t>(guard));
            if (!(isFree ? hasFree : self.spare > 0)
                || !m_gridState.setup(victim).canGuard(guard, move))
                continue;
            const std::optional<Square> refuge =
                guard == Guard::Dodge ? roomToDodge(attacker, victim, blow) : self.square;
            blow.isHemmedIn = !refuge;
            if (!refuge)
                continue;
            blow.guard = guard;
            blow.isFree = isFree;
            if (isFree)
                hasFree = false;
            else
                --self.spare;
            return *refuge;
        }
    }
    return self.square;
}

/// The empty neighbour, outside any area, that is furthest from the attacker.
std::optional<Square> Manoeuvres::roomToDodge(int attacker, int victim, const GridBlow &blow)
{
    std::optional<Square> best;
    int furthest = -1;
    for (const Square next : m_terrain.neighbours(m_gridState[victim].square)) {
        const int distance = Terrain::squaredDistance(next, m_gridState[attacker].square);
        if (distance > furthest && m_gridState.occupantOf(next) == GridState::nobody
            && !m_terrain.reaches(blow.aimed, next, blow.area)) {
            furthest = distance;
            best = next;
        }
    }
    return best;
}

void Manoeuvres::learn(ActionKey key, int move, int victim, StrikeResult result,
                       const GridBlow &blow)
{
    const bool wasChecked = std::exchange(result.contested, false) && m_gridRules.checksDefences;
    m_observer.learned(
        m_round, m_arena.learnFromAttack(key, move, victim, result,
                                         m_gridState[victim].health == 0 && !blow.isOnOwnSide));
    if (wasChecked)
        m_observer.learned(m_round, m_arena.learnFromCheck({victim, m_round},
                                                           m_gridRules.skillFor(*blow.guard),
                                                           !result.landed));
}

} // namespace skillwright
