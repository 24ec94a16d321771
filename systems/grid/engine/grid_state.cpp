#include "systems/grid/engine/grid_state.h"

#include "engine/combat/health.h"
#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "systems/grid/engine/grid_events.h"

namespace skillwright {

GridState::GridState(const Arena &arena)
    : m_fighters(arena.fighters())
    , m_rules(arena.encounter().rules)
    , m_poolCount(countOf(m_rules.poolNames()))
    , m_setup(arena)
    , m_terrain(arena.encounter().scenario.parts.get<Battlefield>())
{
    m_state.occupants.assign(m_terrain.size(), nobody);
    m_state.charmedUntil.resize(m_fighters.size() * charms().size());
    for (const Square square : deploy(arena.encounter().scenario)) {
        const int unit = count();
        if (!m_terrain.isOpen(square) || occupantOf(square) != nobody)
            throw Error(tr("{} has no free square to stand on", arena.encounter().nameOf(unit)));
        m_state.units.push_back({square, m_fighters[unit].maxHealth});
        m_state.occupants[m_terrain.indexOf(square)] = static_cast<std::int16_t>(unit);
        appendAll(m_state.pools, m_fighters[unit].pools);
        m_state.readyIn.resize(m_state.readyIn.size() + m_fighters[unit].moves.size());
        for (const UnitSetup::Flask &flask : setup(unit).potions)
            m_state.potions.push_back(flask.count);
        reckon(unit);
    }
}

Stance GridState::stanceOf(int unit) const
{
    const Unit &self = (*this)[unit];
    return {self.square, self.health, m_state.pools[static_cast<size_t>(unit) * m_poolCount],
            self.spare, self.luck};
}

void GridState::moveTo(int unit, Square square)
{
    std::swap(m_state.occupants[m_terrain.indexOf((*this)[unit].square)],
              m_state.occupants[m_terrain.indexOf(square)]);
    (*this)[unit].square = square;
}

void GridState::changeHealth(int unit, int change)
{
    Unit &self = (*this)[unit];
    const int most = m_fighters[unit].maxHealth;
    self.health = healthAfter(self.health, change, most);
    self.injury = injuryModifier(m_rules.combat.injuries, self.health, most);
    if (self.health == 0)
        m_state.occupants[m_terrain.indexOf(self.square)] = nobody;
}

void GridState::setRolledLuck(int unit, int luck)
{
    (*this)[unit].rolledLuck = luck;
    reckon(unit);
}

void GridState::charm(int unit, int which, int lastRound)
{
    int &until = m_state.charmedUntil[unit * charms().size() + which];
    until = std::max(until, lastRound);
    reckon(unit);
}

void GridState::wearOff(int round, AnyObserver &observer)
{
    auto until = m_state.charmedUntil.begin();
    for (int unit = 0; unit < count(); ++unit) {
        for (const Charm &charm : charms()) {
            if (*until == round && (*this)[unit].health > 0) {
                *until = 0;
                reckon(unit);
                tell(observer, round, unit, {.what = GridEventKind::WearsOff, .name = charm.name});
            }
            ++until;
        }
    }
}

void GridState::reckon(int unit)
{
    Unit &self = (*this)[unit];
    Lasting sum{.actions = setup(unit).actions, .luck = setup(unit).luck + self.rolledLuck};
    for (int which = 0; which < countOf(charms()); ++which) {
        if (const Lasting &lasting = charms()[which].lasting; isCharmed(unit, which)) {
            sum.actions += lasting.actions;
            sum.speed += lasting.speed;
            sum.luck += lasting.luck;
        }
    }
    self.actions = std::clamp(sum.actions, 0, m_rules.parts.get<GridRules>().mostActions);
    self.haste = std::clamp(sum.speed, -limits::rating, limits::rating);
    self.luck = setup(unit).hasLuck ? std::clamp(sum.luck, -m_luckRules.most, m_luckRules.most) : 0;
}

std::optional<FightOutcome> GridState::outcomeIn(int round) const
{
    FightOutcome outcome{.rounds = round};
    for (int unit = 0; unit < count(); ++unit) {
        if ((*this)[unit].health == 0)
            continue;
        if (outcome.winner && outcome.winner != m_fighters[unit].side)
            return std::nullopt;
        outcome.winner = m_fighters[unit].side;
    }
    return outcome;
}

} // namespace skillwright
