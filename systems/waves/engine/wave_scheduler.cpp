#include "systems/waves/engine/wave_scheduler.h"

#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "systems/waves/engine/routes.h"

namespace skillwright {

WaveScheduler::WaveScheduler(const Arena &arena, AnyObserver &observer)
    : m_arena(arena)
    , m_observer(observer)
    , m_waveState(arena, observer)
    , m_commander(m_waveState)
    , m_opening(m_waveState.state)
{}

std::optional<int> WaveScheduler::winner() const
{
    const State &state = m_waveState.state;
    if (state.lives == 0)
        return 1;
    return state.enemies.empty() && state.arrived == countOf(m_waveState.setup.arrivals)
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
    State &state = m_waveState.state;
    march();
    if (state.lives > 0) {
        if (state.tick % ticksASecond == 0)
            bleed();
        for (int defender = 0; !state.enemies.empty() && defender < m_waveState.setup.defenders;
             ++defender)
            defend(dice, defender);
        for (WaveState::Enemy &enemy : state.enemies)
            assail(dice, enemy);
        m_commander.spend();
    }
    std::erase_if(state.enemies, [](const WaveState::Enemy &enemy) { return !enemy.isHere(); });
    ++state.tick;
}

void WaveScheduler::march()
{
    State &state = m_waveState.state;
    const WaveSetup &setup = m_waveState.setup;
    for (WaveState::Enemy &enemy : state.enemies) {
        const WaveSetup::Troop &troop = setup.troops[enemy.fighter];
        enemy.progress += troop.stats.pace;
        enemy.square = squareAlong(setup.routes[troop.route], enemy.progress);
        if (!enemy.isHere() && state.lives > 0) {
            --state.lives;
            m_waveState.tell(enemy.fighter, {.what = WaveEventKind::Escapes, .at = enemy.square},
                             &enemy);
        }
    }
    for (; state.lives > 0 && state.arrived < countOf(setup.arrivals)
           && setup.arrivals[state.arrived].tick <= state.tick;
         ++state.arrived) {
        const WaveSetup::Arrival &arrival = setup.arrivals[state.arrived];
        const WaveSetup::Troop &troop = setup.troops[arrival.fighter];
        const std::vector<Square> &route = setup.routes[troop.route];
        const bool isHarmless = sumOf(troop.stats.attack) <= 0;
        state.enemies.push_back({arrival.fighter, arrival.nth, troop.health, 0,
                                 (countOf(route) - 1) * partsOfSquare, route.front(),
                                 isHarmless ? INT_MAX : 0});
        m_waveState.tell(
            arrival.fighter,
            {.what = WaveEventKind::Enters, .amount = troop.stats.pace, .at = route.front()},
            &state.enemies.back());
    }
}

void WaveScheduler::bleed()
{
    for (WaveState::Enemy &enemy : m_waveState.state.enemies) {
        if (enemy.bleed > 0 && enemy.bleedsUntil >= m_waveState.state.tick && enemy.isHere())
            m_waveState.hurt(enemy, enemy.bleed, WaveEventKind::Bleeds);
    }
}

/// One technique a tick at most: the last that is open and ready, and has an enemy in range.
void WaveScheduler::defend(AnyDice &dice, int defender)
{
    State &state = m_waveState.state;
    WaveState::Defender &self = state.defenders[defender];
    const WaveSetup::Troop &troop = m_waveState.setup.troops[defender];
    for (int index = self.isOnMap ? std::min(self.boost, countOf(troop.arts) - 1) : -1; index >= 0;
         --index) {
        const WaveSetup::Art &art = troop.arts[index];
        WaveState::Enemy *target = art.isKnown && self.readyAt[index] <= state.tick
                                       ? m_waveState.foremost(self.square, art.range)
                                       : nullptr;
        if (!target)
            continue;
        self.readyAt[index] =
            state.tick
            + troop.stats.waitOf(troop.stats.arts[index],
                                 state.tick <= state.hasteUntil ? state.haste : 0);
        strikeEnemy(dice, defender, index, *target);
        for (size_t other = 0; art.area > 0 && other < state.enemies.size(); ++other) {
            if (WaveState::Enemy &enemy = state.enemies[other];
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
    WaveSetup::Art &used = m_waveState.setup.troops[attacker].arts[art];
    const WaveSetup::Troop &victim = m_waveState.setup.troops[target];
    used.strike.toHit = used.strike.die - victim.stats.evasion;
    used.strike.offset = used.bonus[boost] - victim.defence;
    // A wave goes by its place on its own side, so that one more defender changes no other's rolls.
    const int place =
        target - (target < m_waveState.setup.defenders ? 0 : m_waveState.setup.defenders);
    const ActionKey key{attacker, m_waveState.round(),
                        m_waveState.state.tick % ticksASecond
                            + ticksASecond * (nth + (limits::enemies + 1) * place)};
    return {.action = key,
            .move = art,
            .moveNumber = m_arena.fighters()[attacker].firstMove + art,
            .foe = target,
            .target = target,
            .result = resolveStrike(used.strike, {}, dice, key)};
}

void WaveScheduler::strikeEnemy(AnyDice &dice, int defender, int art, WaveState::Enemy &enemy)
{
    State &state = m_waveState.state;
    AttackReport report =
        resolve(dice, defender, art, state.defenders[defender].boost, enemy.fighter, enemy.nth);
    const int bleed = m_waveState.setup.troops[defender].stats.bleed;
    if (m_waveState.wound(enemy, report.result.amount) > 0 && bleed > 0) {
        enemy.bleed = std::max(bleed, enemy.bleedsUntil > state.tick ? enemy.bleed : 0);
        enemy.bleedsUntil =
            state.tick + m_waveState.rules.parts.get<WaveRules>().bleedSeconds * ticksASecond;
    }
    const WaveBlow blow{enemy.nth, enemy.health};
    report.healthAfter = state.health[enemy.fighter];
    report.details = &blow;
    m_observer.attack(report);
    if (enemy.health == 0)
        m_waveState.payBounty(enemy);
}

/// It strikes the first defender in range, without stopping.
void WaveScheduler::assail(AnyDice &dice, WaveState::Enemy &enemy)
{
    State &state = m_waveState.state;
    if (enemy.readyAt > state.tick || !enemy.isHere())
        return;
    const WaveSetup::Troop &troop = m_waveState.setup.troops[enemy.fighter];
    const auto victim = std::ranges::find_if(state.defenders, [&](const WaveState::Defender &each) {
        return each.isOnMap && isWithin(enemy.square, each.square, troop.arts.front().range);
    });
    if (victim == state.defenders.end())
        return;
    const auto target = static_cast<int>(victim - state.defenders.begin());
    enemy.readyAt = state.tick + troop.stats.waitOf(troop.stats.arts.front());
    AttackReport report = resolve(dice, enemy.fighter, 0, 0, target, enemy.nth);
    report.healthAfter = state.health[target] =
        std::max(state.health[target] - report.result.amount, 0);
    if (report.healthAfter == 0)
        *victim = {};
    const WaveBlow blow{0, report.healthAfter};
    report.details = &blow;
    m_waveState.setInHand(&enemy);
    m_observer.attack(report);
    m_waveState.setInHand(nullptr);
}

PreparedAttack WaveScheduler::numbersOf(const AttackReport &report) const
{
    const int attacker = report.action.actor;
    const BattleStats &stats = m_waveState.setup.troops[attacker].stats;
    const WaveSetup::Troop &victim = m_waveState.setup.troops[report.target];
    PreparedAttack numbers{.toHitTerms = {{trNoop("the die"), m_waveState.rules.die}},
                           .damageTerms =
                               stats.damageTerms(stats.arts[report.move],
                                                 attacker < m_waveState.setup.defenders
                                                     ? m_waveState.state.defenders[attacker].boost
                                                     : 0,
                                                 m_waveState.rules.parts.get<WaveRules>())};
    if (victim.stats.evasion != 0)
        numbers.toHitTerms.push_back({trNoop("evasion"), -victim.stats.evasion});
    if (victim.defence != 0)
        numbers.damageTerms.push_back({trNoop("defence"), -victim.defence});
    return numbers;
}

} // namespace skillwright
