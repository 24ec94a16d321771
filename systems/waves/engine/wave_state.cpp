#include "systems/waves/engine/wave_state.h"

#include "systems/waves/engine/routes.h"
#include "systems/waves/engine/wave_log.h"

namespace skillwright {

WaveState::WaveState(const Arena &arena, AnyObserver &observer)
    : rules(arena.encounter().rules)
    , scenario(arena.encounter().scenario)
    , setup(arena)
    , state{.energy = setup.energy,
            .lives = scenario.parts.get<Siege>().lives,
            .defenders = std::vector<Defender>(setup.defenders)}
    , m_observer(observer)
{
    for (const PreparedFighter &fighter : arena.fighters())
        state.health.push_back(fighter.maxHealth);
}

WaveState::Enemy *WaveState::foremost(Square from, Hundredths range)
{
    Enemy *found = nullptr;
    for (Enemy &enemy : state.enemies) {
        if (isWithin(from, enemy.square, range) && enemy.isHere()
            && (!found || enemy.length - enemy.progress < found->length - found->progress))
            found = &enemy;
    }
    return found;
}

void WaveState::tell(int fighter, const WaveEvent &event, const Enemy *enemy)
{
    m_inHand = enemy;
    skillwright::tell(m_observer, round(), fighter, event);
    m_inHand = nullptr;
}

int WaveState::wound(Enemy &enemy, int damage)
{
    const int taken = std::min(damage, enemy.health);
    enemy.health -= taken;
    state.health[enemy.fighter] -= taken;
    return taken;
}

void WaveState::payBounty(const Enemy &enemy)
{
    const int bounty = setup.troops[enemy.fighter].stats.bounty;
    state.energy = std::min(state.energy + bounty, 100 * limits::number);
    tell(enemy.fighter, {.what = WaveEventKind::Dies, .amount = bounty, .at = enemy.square},
         &enemy);
}

void WaveState::hurt(Enemy &enemy, int damage, WaveEventKind how, const std::string &name)
{
    tell(enemy.fighter,
         {.what = how, .amount = wound(enemy, damage), .name = name, .at = enemy.square}, &enemy);
    if (state.health[enemy.fighter] == 0)
        m_observer.fell(round(), enemy.fighter);
    if (enemy.health == 0)
        payBounty(enemy);
}

WaveStamp WaveState::stampOf(int fighter) const
{
    const Enemy *enemy = m_inHand && m_inHand->fighter == fighter ? m_inHand : nullptr;
    return {state.tick,
            state.energy,
            state.lives,
            enemy ? enemy->nth : 0,
            enemy ? enemy->health : state.health[fighter],
            state.health[fighter],
            enemy ? enemy->progress : 0};
}

} // namespace skillwright
