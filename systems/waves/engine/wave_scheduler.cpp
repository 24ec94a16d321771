#include "systems/waves/engine/wave_scheduler.h"

#include "engine/core/lists.h"
#include "systems/waves/engine/routes.h"

namespace skillwright {

WaveScheduler::WaveScheduler(const Arena &arena, AnyObserver &observer)
    : m_arena(arena)
    , m_observer(observer)
    , m_front(arena, observer)
    , m_commander(m_front)
    , m_opening(m_front.state)
{}

std::optional<int> WaveScheduler::winner() const
{
    const State &state = m_front.state;
    if (state.lives == 0)
        return 1;
    return state.enemies.empty() && state.arrived == countOf(m_front.muster.arrivals)
               ? std::optional(0)
               : std::nullopt;
}

FightOutcome WaveScheduler::finish(AnyDice &dice)
{
    while (!isOver())
        step(dice);
    return outcome();
}

void WaveScheduler::step(AnyDice &dice)
{
    State &state = m_front.state;
    march();
    if (state.lives > 0) {
        if (state.tick % ticksASecond == 0)
            bleed();
        for (int defender = 0; !state.enemies.empty() && defender < m_front.muster.defenders;
             ++defender)
            defend(dice, defender);
        for (Front::Enemy &enemy : state.enemies)
            assail(dice, enemy);
        m_commander.spend();
    }
    std::erase_if(state.enemies, [](const Front::Enemy &enemy) { return !enemy.isHere(); });
    ++state.tick;
}

void WaveScheduler::march()
{
    State &state = m_front.state;
    const Muster &muster = m_front.muster;
    for (Front::Enemy &enemy : state.enemies) {
        const Muster::Troop &troop = muster.troops[enemy.fighter];
        enemy.progress += troop.prowess.pace;
        enemy.square = squareAlong(muster.routes[troop.route], enemy.progress);
        if (!enemy.isHere() && state.lives > 0) {
            --state.lives;
            m_front.tell(enemy.fighter, {.what = News::Escapes, .at = enemy.square}, &enemy);
        }
    }
    for (; state.lives > 0 && state.arrived < countOf(muster.arrivals)
           && muster.arrivals[state.arrived].tick <= state.tick;
         ++state.arrived) {
        const Muster::Arrival &arrival = muster.arrivals[state.arrived];
        const Muster::Troop &troop = muster.troops[arrival.fighter];
        const std::vector<Square> &route = muster.routes[troop.route];
        const bool isHarmless = sumOf(troop.prowess.attack) <= 0;
        state.enemies.push_back({arrival.fighter, arrival.nth, troop.health, 0,
                                 (countOf(route) - 1) * partsOfSquare, route.front(),
                                 isHarmless ? INT_MAX : 0});
        m_front.tell(arrival.fighter,
                     {.what = News::Enters, .amount = troop.prowess.pace, .at = route.front()},
                     &state.enemies.back());
    }
}

void WaveScheduler::bleed()
{
    for (Front::Enemy &enemy : m_front.state.enemies) {
        if (enemy.bleed > 0 && enemy.bleedsUntil >= m_front.state.tick && enemy.isHere())
            m_front.hurt(enemy, enemy.bleed, News::Bleeds);
    }
}

/// One technique a tick at most: the last that is open and ready, and has an enemy in range.
void WaveScheduler::defend(AnyDice &dice, int defender)
{
    State &state = m_front.state;
    Front::Defender &self = state.defenders[defender];
    const Muster::Troop &troop = m_front.muster.troops[defender];
    for (int index = self.isOnMap ? std::min(self.boost, countOf(troop.arts) - 1) : -1; index >= 0;
         --index) {
        const Muster::Art &art = troop.arts[index];
        Front::Enemy *target = art.isKnown && self.readyAt[index] <= state.tick
                                   ? m_front.foremost(self.square, art.range)
                                   : nullptr;
        if (!target)
            continue;
        self.readyAt[index] =
            state.tick
            + troop.prowess.waitOf(troop.prowess.arts[index],
                                   state.tick <= state.hasteUntil ? state.haste : 0);
        strikeEnemy(dice, defender, index, *target);
        for (size_t other = 0; art.area > 0 && other < state.enemies.size(); ++other) {
            if (Front::Enemy &enemy = state.enemies[other];
                &enemy != target && enemy.isHere()
                && isWithin(target->square, enemy.square, Hundredths::fromWhole(art.area)))
                strikeEnemy(dice, defender, index, enemy);
        }
        return;
    }
}

AttackReport WaveScheduler::resolve(AnyDice &dice, int attacker, int art, int boost, int target,
                                    int nth)
{
    Muster::Art &used = m_front.muster.troops[attacker].arts[art];
    const Muster::Troop &victim = m_front.muster.troops[target];
    used.strike.toHit = used.strike.die - victim.prowess.evasion;
    used.strike.offset = used.bonus[boost] - victim.defence;
    // A wave goes by its place on its own side, so that one more defender changes no other's rolls.
    const int place = target - (target < m_front.muster.defenders ? 0 : m_front.muster.defenders);
    const ActionKey key{attacker, m_front.round(),
                        m_front.state.tick % ticksASecond
                            + ticksASecond * (nth + (limits::enemies + 1) * place)};
    return {.action = key,
            .move = art,
            .moveNumber = m_arena.fighters()[attacker].firstMove + art,
            .foe = target,
            .target = target,
            .result = resolveStrike(used.strike, {}, dice, key)};
}

void WaveScheduler::strikeEnemy(AnyDice &dice, int defender, int art, Front::Enemy &enemy)
{
    State &state = m_front.state;
    AttackReport report =
        resolve(dice, defender, art, state.defenders[defender].boost, enemy.fighter, enemy.nth);
    const int bleed = m_front.muster.troops[defender].prowess.bleed;
    if (m_front.wound(enemy, report.result.amount) > 0 && bleed > 0) {
        enemy.bleed = std::max(bleed, enemy.bleedsUntil > state.tick ? enemy.bleed : 0);
        enemy.bleedsUntil =
            state.tick + m_front.rules.parts.get<WaveRules>().bleedSeconds * ticksASecond;
    }
    const WaveBlow blow{enemy.nth, enemy.health};
    report.healthAfter = state.health[enemy.fighter];
    report.details = &blow;
    m_observer.attack(report);
    if (enemy.health == 0)
        m_front.payBounty(enemy);
}

/// It strikes the first defender in range, without stopping.
void WaveScheduler::assail(AnyDice &dice, Front::Enemy &enemy)
{
    State &state = m_front.state;
    if (enemy.readyAt > state.tick || !enemy.isHere())
        return;
    const Muster::Troop &troop = m_front.muster.troops[enemy.fighter];
    const auto victim = std::ranges::find_if(state.defenders, [&](const Front::Defender &each) {
        return each.isOnMap && isWithin(enemy.square, each.square, troop.arts.front().range);
    });
    if (victim == state.defenders.end())
        return;
    const auto target = static_cast<int>(victim - state.defenders.begin());
    enemy.readyAt = state.tick + troop.prowess.waitOf(troop.prowess.arts.front());
    AttackReport report = resolve(dice, enemy.fighter, 0, 0, target, enemy.nth);
    report.healthAfter = state.health[target] =
        std::max(state.health[target] - report.result.amount, 0);
    if (report.healthAfter == 0)
        *victim = {};
    const WaveBlow blow{0, report.healthAfter};
    report.details = &blow;
    m_front.setInHand(&enemy);
    m_observer.attack(report);
    m_front.setInHand(nullptr);
}

PreparedAttack WaveScheduler::numbersOf(const AttackReport &report) const
{
    const int attacker = report.action.actor;
    const Prowess &prowess = m_front.muster.troops[attacker].prowess;
    const Muster::Troop &victim = m_front.muster.troops[report.target];
    PreparedAttack numbers{
        .toHitTerms = {{"the die", m_front.rules.die}},
        .damageTerms = prowess.damageTerms(
            prowess.arts[report.move],
            attacker < m_front.muster.defenders ? m_front.state.defenders[attacker].boost : 0,
            m_front.rules.parts.get<WaveRules>())};
    if (victim.prowess.evasion != 0)
        numbers.toHitTerms.push_back({"evasion", -victim.prowess.evasion});
    if (victim.defence != 0)
        numbers.damageTerms.push_back({"defence", -victim.defence});
    return numbers;
}

} // namespace skillwright
