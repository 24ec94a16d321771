#include "systems/speed/engine/speed_state.h"

#include "engine/combat/health.h"
#include "engine/core/lists.h"
#include "systems/speed/engine/fate.h"
#include "systems/speed/engine/speed_formulas.h"

namespace skillwright {

Vitals openingVitals(const Combatant &fighter, const Encounter &encounter, int maxHealth,
                     int maxFatigue)
{
    Vitals vitals{.health = maxHealth, .fatigue = maxFatigue};
    if (encounter.rules.has(speedSystem))
        vitals.position = fighter.orders.parts.get<SpeedFighter>().position.value_or(
            encounter.scenario.sides[fighter.side].parts.get<SpeedSide>().position);
    if (encounter.rules.has(fateSystem))
        vitals.fatePoints = std::max(fighter.orders.parts.get<SpeedFighter>().fatePoints.value_or(
                                         fighter.character.parts.get<SpeedCharacter>().fatePoints),
                                     0);
    return vitals;
}

SpeedState::SpeedState(const Arena &arena, AnyObserver &observer)
    : m_fighters(arena.fighters())
    , m_encounter(arena.encounter())
    , m_rules(m_encounter.rules)
    , m_observer(observer)
    , m_hasFatigue(m_rules.has(fatigueSystem))
{
    m_state.isBeaten.resize(m_encounter.sideCount());
    for (int fighter = 0; fighter < countOf(m_fighters); ++fighter) {
        const PreparedFighter &prepared = m_fighters[fighter];
        m_state.speedState.push_back(
            {openingVitals(m_encounter.fighters[fighter], m_encounter, prepared.maxHealth,
                           prepared.parts.get<PreparedBody>().physique.fatigue)});
    }
}

void SpeedState::note(SpeedReport report) const
{
    report.round = m_round;
    tell(m_observer, report, m_rules);
}

void SpeedState::changeHealth(int fighter, int change)
{
    Body &body = (*this)[fighter];
    const int most = m_fighters[fighter].maxHealth;
    body.health = healthAfter(body.health, change, most);
    body.isInterrupted |= body.health == 0;
    body.injury = injuryModifier(m_rules.combat.injuries, body.health, most);
}

void SpeedState::die(int fighter, int killer)
{
    m_observer.fell(m_round, fighter);
    creditKill(killer, fighter);
}

void SpeedState::creditKill(int killer, int victim)
{
    const Deed *deed = m_fighters[victim].parts.get<PreparedBody>().deed;
    if (!deed || killer == nobody || (*this)[killer].health == 0)
        return;
    (*this)[killer].fatePoints =
        std::min((*this)[killer].fatePoints + deed->points, limits::number);
    note({killer, SpeedEventKind::Deed, deed->points, deed->name});
}

void SpeedState::poison(int fighter, int amount, int poisoner)
{
    Body &body = (*this)[fighter];
    if (amount == 0 || body.health == 0)
        return;
    body.poison = std::min(body.poison + amount, limits::number);
    body.poisoner = poisoner;
    note({fighter, SpeedEventKind::Poisoned, amount});
}

void SpeedState::stun(int fighter, int turns)
{
    Body &body = (*this)[fighter];
    if (turns <= body.stun || !body.canAct())
        return;
    body.stun = turns;
    body.isInterrupted = true;
    note({fighter, SpeedEventKind::Stunned, turns});
}

void SpeedState::knockOut(int fighter)
{
    Body &body = (*this)[fighter];
    if (!body.canAct())
        return;
    body.fatigue = 0;
    body.stun = 0;
    body.unconscious = true;
    body.isInterrupted = true;
    note({fighter, SpeedEventKind::Faints});
}

bool SpeedState::spendFate(int fighter, FateUse use)
{
    Body &body = (*this)[fighter];
    const PreparedFighter &prepared = m_fighters[fighter];
    if (!fateRefusal(use, m_encounter, fighter, body, prepared.maxHealth,
                     prepared.parts.get<PreparedBody>().physique.fatigue)
             .empty())
        return false;
    --body.fatePoints;
    if (use == FateUse::Heal)
        changeHealth(fighter, prepared.maxHealth);
    else if (use == FateUse::CurePoison)
        body.poison = 0;
    else if (use == FateUse::RestoreFatigue)
        body.fatigue = prepared.parts.get<PreparedBody>().physique.fatigue;
    else
        body.boons.add(use);
    note({.fighter = fighter, .note = SpeedEventKind::SpendsFate, .use = use});
    wakeIfRested(fighter);
    return true;
}

[[gnu::flatten]] void SpeedState::endRound()
{
    bool hasFallen = false;
    for (int fighter = 0; fighter < countOf(m_fighters); ++fighter) {
        Body &body = (*this)[fighter];
        if (const int poison = body.poison; poison > 0 && body.health > 0) {
            changeHealth(fighter, -poison);
            body.poison = std::max(poison - m_rules.parts.get<AilmentRules>().poisonFades, 0);
            note({fighter, SpeedEventKind::PoisonHurts, poison});
            settle(fighter, body.poisoner);
            hasFallen |= body.health == 0;
        }
        if (body.health > 0)
            rest(fighter);
    }
    if (hasFallen)
        judge();
}

void SpeedState::rest(int fighter)
{
    Body &body = (*this)[fighter];
    const Physique &physique = m_fighters[fighter].parts.get<PreparedBody>().physique;
    if (const int gain = std::min(physique.recovery, physique.fatigue - body.fatigue); gain > 0) {
        body.fatigue += gain;
        note({fighter, SpeedEventKind::Rests, gain});
        wakeIfRested(fighter);
    }
}

void SpeedState::wakeIfRested(int fighter)
{
    Body &body = (*this)[fighter];
    const PreparedFighter &prepared = m_fighters[fighter];
    if (body.unconscious && m_hasFatigue && !m_state.isBeaten[prepared.side]
        && body.fatigue >= healthAtPercent(m_rules.parts.get<FatigueRules>().wakePercent,
                                           prepared.parts.get<PreparedBody>().physique.fatigue)) {
        body.unconscious = false;
        note({fighter, SpeedEventKind::Wakes});
    }
}

void SpeedState::judge()
{
    if (m_state.outcome)
        return;
    std::ranges::fill(m_state.isBeaten, true);
    for (int fighter = 0; fighter < countOf(m_fighters); ++fighter) {
        if ((*this)[fighter].canAct())
            m_state.isBeaten[m_fighters[fighter].side] = false;
    }
    if (std::ranges::count(m_state.isBeaten, false) > 1)
        return;
    m_state.outcome = {.rounds = m_round};
    if (const auto left = std::ranges::find(m_state.isBeaten, false);
        left != m_state.isBeaten.end())
        m_state.outcome->winner = static_cast<int>(left - m_state.isBeaten.begin());
}

} // namespace skillwright
