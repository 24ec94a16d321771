#include "engine/combat/fight_recording.h"

#include "engine/core/text.h"

namespace skillwright {

FightRecording::FightRecording(const Encounter &encounter, const FightScript &script, FightLog &log)
    : m_script(script)
    , m_log(log)
    , m_arena(encounter)
    , m_dice(script)
    , m_recorder(m_arena, m_dice, log)
    , m_scheduler(m_arena, m_recorder)
{
    for (const PreparedFighter &fighter : m_arena.fighters()) {
        log.maxHealth.push_back(fighter.maxHealth);
        log.pools.push_back(fighter.pools);
    }
    m_recorder.setScheduler(m_scheduler.ofMode());
}

void FightRecording::step()
{
    if (countOf(m_log.events) > limits::events)
        throw Error(tr("This fight has over {} events, which is too many to log. Lower the "
                       "scenario's round limit",
                       limits::events));
    m_scheduler.step(m_dice, m_script.interventions);
}

} // namespace skillwright
