#include "systems/speed/engine/actions.h"

#include "engine/combat/plan.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "systems/speed/engine/speed_events.h"
#include "systems/speed/engine/speed_records.h"

namespace skillwright {

Actions::Actions(Arena &arena, SpeedState &speedState, AnyObserver &observer)
    : m_arena(arena)
    , m_fighters(arena.fighters())
    , m_encounter(arena.encounter())
    , m_rules(m_encounter.rules)
    , m_speedState(speedState)
    , m_observer(observer)
    , m_selfDamage(m_criticalDie > 0 ? DiceSum::parse(m_criticalRules.selfDamage) : DiceSum())
{
    for (const PreparedFighter &fighter : m_fighters) {
        appendAll(m_state.pools, fighter.pools);
        for (const PreparedMove &each : fighter.moves)
            m_state.readyIn.push_back(firstRoundOf(each.move));
    }
    m_state.wear.resize(m_state.readyIn.size());
    m_state.isSprung.resize(m_fighters.front().parts.get<PreparedBody>().traps.size());
    for (const Combatant &fighter : m_encounter.fighters) {
        m_firstOrders.push_back(countOf(m_state.isObeyed));
        m_state.isObeyed.resize(m_state.isObeyed.size()
                                + fighter.orders.parts.get<SpeedFighter>().fate.size());
    }
}

bool Actions::tryFateOrders(int fighter, int round)
{
    auto isObeyed = m_state.isObeyed.begin() + m_firstOrders[fighter];
    for (const FateOrder &order :
         m_encounter.fighters[fighter].orders.parts.get<SpeedFighter>().fate) {
        const bool isLow =
            order.use == FateUse::RestoreFatigue
                ? isLowEnough(order.belowPercent, m_speedState[fighter].fatigue,
                              m_fighters[fighter].parts.get<PreparedBody>().physique.fatigue)
                : isLowEnough(order.belowPercent, m_speedState[fighter].health,
                              m_fighters[fighter].maxHealth);
        if (!*isObeyed && round >= order.fromRound && isLow
            && m_speedState.spendFate(fighter, order.use)) {
            *isObeyed = true;
            return true;
        }
        ++isObeyed;
    }
    return false;
}

bool Actions::tryFateOrdersOfFainted(int round)
{
    for (int fighter = 0; fighter < countOf(m_fighters); ++fighter) {
        if (m_speedState[fighter].unconscious
            && !m_speedState.state().isBeaten[m_fighters[fighter].side]
            && obeyFateOrder(fighter, round))
            return true;
    }
    return false;
}

int Actions::distance(int one, int other) const
{
    return std::abs(m_speedState[one].position - m_speedState[other].position);
}

/// Its target while that is conscious, else the nearest who is.
int Actions::foeOf(int fighter) const
{
    const PreparedFighter &prepared = m_fighters[fighter];
    if (prepared.foes.size() == 1)
        return prepared.foes.front();
    int nearest = SpeedState::nobody;
    for (int place = 0; place < countOf(prepared.foes); ++place) {
        const int foe = prepared.foes[place];
        if (!m_speedState[foe].canAct())
            continue;
        if (place < prepared.targets)
            return foe;
        if (nearest == SpeedState::nobody || distance(fighter, foe) < distance(fighter, nearest))
            nearest = foe;
    }
    return nearest;
}

int Actions::patientOf(int healer) const
{
    return mostHurtAlly(m_fighters, healer, [this](int each) { return m_speedState[each].health; });
}

int &Actions::poolFor(int fighter, const Move &move)
{
    return move.pool == m_fatiguePool
               ? m_speedState[fighter].fatigue
               : m_state.pools[fighter * m_fighters[fighter].pools.size() + move.pool];
}

[[gnu::flatten]] Intent Actions::intentOf(int fighter, int round)
{
    if (m_speedState[fighter].stun > 0)
        return {Intent::reel};
    const PreparedFighter &prepared = m_fighters[fighter];
    const int gap = distance(fighter, foeOf(fighter));
    for (int index = 0; index < prepared.mainHand; ++index) {
        const PreparedMove &each = prepared.moves[index];
        const Move &move = each.move;
        if (!isReady(each, round, m_state.readyIn[prepared.firstMove + index],
                     poolFor(fighter, move)))
            continue;
        const int watched = move.heals ? patientOf(fighter) : fighter;
        if (isLowEnough(move.belowPercent, m_speedState[watched].health,
                        m_fighters[watched].maxHealth)
            && (move.heals || gap <= move.reach))
            return {index, each.parts.get<PreparedPace>().points};
    }
    const PreparedMove &weapon = prepared.moves[prepared.mainHand];
    if (gap > weapon.move.reach)
        return {Intent::stride, m_speedRules.strideCost};
    return {prepared.mainHand, weapon.parts.get<PreparedPace>().points};
}

[[gnu::flatten]] void Actions::carryOut(AnyDice &dice, ActionKey action, const Intent &intent)
{
    if (intent.move == Intent::stride) {
        stride(dice, action);
    } else if (intent.move == Intent::reel) {
        --m_speedState[action.actor].stun;
        m_speedState.note({action.actor, SpeedEventKind::Reels});
    } else {
        useMove(dice, action, intent.move);
    }
}

void Actions::useMove(AnyDice &dice, ActionKey action, int move)
{
    const PreparedFighter &fighter = m_fighters[action.actor];
    const PreparedMove &used = fighter.moves[move];
    const int foe = foeOf(action.actor);
    if (!used.move.heals && distance(action.actor, foe) > used.move.reach) {
        m_speedState.note({action.actor, SpeedEventKind::Wasted});
        return;
    }
    if (move < fighter.mainHand) {
        int &pool = poolFor(action.actor, used.move);
        pool -= used.cost;
        m_observer.paid(pool);
        startWait(fighter, used.move, action.round, m_state.readyIn);
    }
    attack(dice, action, move, foe);
    if (move == fighter.mainHand && fighter.hasOffHand && m_speedState[action.actor].canAct()
        && !m_speedState.state().outcome)
        tryOffHand(dice, {action.actor, action.round, action.step + 1});
}

void Actions::tryOffHand(AnyDice &dice, ActionKey action)
{
    const PreparedFighter &fighter = m_fighters[action.actor];
    SpeedState::Body &body = m_speedState[action.actor];
    const int move = fighter.mainHand + 1;
    const int foe = foeOf(action.actor);
    if (distance(action.actor, foe) > fighter.moves[move].move.reach)
        return;
    const CheckRoll check = checkUnlessFated(dice, action, Purpose::OffHand, m_rules.die,
                                             fighter.offHandTarget + body.injury, body.boons);
    m_observer.offHand(action, check, body.injury);
    if (m_encounter.scenario.learning)
        m_observer.learned(action.round, m_arena.learnFromOffHand(action, check.succeeded()));
    if (check.succeeded())
        attack(dice, action, move, foe);
}

void Actions::attack(AnyDice &dice, ActionKey action, int move, int foe)
{
    const int actor = action.actor;
    const PreparedMove &prepared = m_fighters[actor].moves[move];
    const Move &used = prepared.move;
    const int number = m_fighters[actor].firstMove + move;
    const int target = used.heals ? patientOf(actor) : foe;
    if (used.pool != m_fatiguePool)
        m_speedState.tire(actor, m_fatigueRules.attack);

    const StrikeState state{m_speedState[actor].injury, m_speedState[target].injury};
    SpeedAttackHooks hooks(m_criticalRules, m_saveRules,
                           {used.kind, used.heals, m_criticalDie, used.isItem,
                            m_speedState[foe].stun > 0, m_state.wear[number]},
                           m_speedState[actor].boons, m_speedState[foe].boons);
    const StrikeResult result =
        resolveStrike(prepared.against[foe].strike, state, dice, action, hooks);
    if (result.amount != 0)
        m_speedState.changeHealth(target, used.heals ? result.amount : -result.amount);
    const bool killed = m_speedState[target].health == 0;
    m_observer.attack({action, move, number, foe, target, used.heals, state, result,
                       m_speedState[target].health, &hooks.report()});

    if (killed)
        m_speedState.creditKill(actor, target);
    else if (result.landed && !used.heals)
        afflict(actor, used, target, result.amount, hooks.report());
    // One who faints from the winning blow has still won.
    if (!m_speedState[target].canAct())
        m_speedState.judge();
    backfire(dice, action, move, hooks.report());
    m_speedState.settle(actor);
    if (!m_speedState[actor].canAct())
        m_speedState.judge();
    if (m_encounter.scenario.learning)
        m_observer.learned(action.round,
                           m_arena.learnFromAttack(action, move, foe, result, killed));
}

void Actions::afflict(int attacker, const Move &move, int victim, int damage,
                      const SpeedAttackReport &details)
{
    if (m_hasAilments && !details.isSaved()) {
        const auto &traits = move.parts.get<AttackTraits>();
        // Venom on a blade needs a wound.
        if (damage > 0 || move.kind == AttackKind::Spell)
            m_speedState.poison(victim, traits.poison, attacker);
        m_speedState.stun(victim, traits.stun);
    }
    if (details.has(CriticalEffect::Stun))
        m_speedState.stun(victim, m_criticalRules.stunTurns);
    if (details.has(CriticalEffect::KnockOut))
        m_speedState.knockOut(victim);
}

void Actions::backfire(AnyDice &dice, ActionKey action, int move, const SpeedAttackReport &details)
{
    const PreparedFighter &fighter = m_fighters[action.actor];
    if (details.has(CriticalEffect::HurtAttacker)) {
        const int damage = std::max(dice.sum(action, selfDamagePurpose, m_selfDamage), 0);
        m_speedState.changeHealth(action.actor, -damage);
        m_speedState.note({action.actor, SpeedEventKind::HurtsSelf, damage});
    } else if (details.has(CriticalEffect::DamageWeapon)) {
        int &wear = m_state.wear[fighter.firstMove + move];
        wear = std::min(wear + m_criticalRules.wear, limits::number);
        m_speedState.note(
            {action.actor, SpeedEventKind::DamagesWeapon, wear, fighter.moves[move].move.name});
    }
}

void Actions::stride(AnyDice &dice, ActionKey action)
{
    const int actor = action.actor;
    const PreparedFighter &fighter = m_fighters[actor];
    const bool runs = m_encounter.fighters[actor].orders.parts.get<SpeedFighter>().runs;
    const int foe = foeOf(actor);
    const int direction = m_speedState[foe].position > m_speedState[actor].position ? 1 : -1;
    int paces = std::min(runs ? m_speedRules.run : m_speedRules.walk,
                         distance(actor, foe) - fighter.moves[fighter.mainHand].move.reach);
    if (paces <= 0) {
        m_speedState.note({actor, SpeedEventKind::Wasted});
        return;
    }
    const std::optional<int> trap = trapAhead(actor, direction, paces);
    if (trap)
        paces = std::abs(m_encounter.scenario.parts.get<SpeedScenario>().traps[*trap].position
                         - m_speedState[actor].position);
    m_speedState[actor].position += direction * paces;
    m_speedState.tire(
        actor,
        (runs ? m_fatigueRules.running : 0)
            + (fighter.parts.get<PreparedBody>().physique.isLaden ? m_fatigueRules.laden : 0));
    m_speedState.note({actor, runs ? SpeedEventKind::Runs : SpeedEventKind::Walks, paces});
    if (trap)
        spring(dice, action, *trap);
    m_speedState.settle(actor);
    if (!m_speedState[actor].canAct())
        m_speedState.judge();
}

/// The nearest within those paces that the fighter would spring.
std::optional<int> Actions::trapAhead(int fighter, int direction, int paces) const
{
    std::optional<int> nearest;
    for (int trap = 0; trap < countOf(m_state.isSprung); ++trap) {
        const int ahead = direction
                          * (m_encounter.scenario.parts.get<SpeedScenario>().traps[trap].position
                             - m_speedState[fighter].position);
        if (ahead > 0 && ahead <= paces && !m_state.isSprung[trap]
            && m_fighters[fighter].parts.get<PreparedBody>().traps[trap]) {
            nearest = trap;
            paces = ahead - 1;
        }
    }
    return nearest;
}

void Actions::spring(AnyDice &dice, ActionKey action, int trap)
{
    const int victim = action.actor;
    const Trap &sprung = m_encounter.scenario.parts.get<SpeedScenario>().traps[trap];
    SpeedState::Body &body = m_speedState[victim];
    m_state.isSprung[trap] = true;

    Boons none;
    SpeedAttackHooks hooks(m_criticalRules, m_saveRules, {AttackKind::Trap}, none, body.boons);
    const PreparedAttack &numbers = *m_fighters[victim].parts.get<PreparedBody>().traps[trap];
    const StrikeState state{.defenderInjury = body.injury};
    const StrikeResult result = resolveStrike(numbers.strike, state, dice, action, hooks);
    m_speedState.changeHealth(victim, -result.amount);
    const TrapReport report{sprung, numbers, state, result};
    m_speedState.note({victim, SpeedEventKind::Trapped, result.amount, sprung.name, &report});
    if (result.landed && m_hasAilments) {
        if (result.amount > 0)
            m_speedState.poison(victim, sprung.poison, SpeedState::nobody);
        m_speedState.stun(victim, sprung.stun);
    }
    if (result.contested && m_encounter.scenario.learning)
        m_observer.learned(action.round,
                           m_arena.learnFromCheck(action, numbers.defenceSkill, !result.landed));
}

} // namespace skillwright
