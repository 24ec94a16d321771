#pragma once

#include "engine/combat/recorder.h"
#include "engine/combat/scheduler.h"

namespace skillwright {

/// One fight on a script's dice, logged a step at a time. What it is given must outlive it.
class FightRecording
{
public:
    FightRecording(const Encounter &encounter, const FightScript &script, FightLog &log);

    const Arena &arena() const { return m_arena; }
    const Scheduler<Recorder> &scheduler() const { return m_scheduler; }
    /// Throws an Error if a formula fails, or the log is at its limit.
    void step();

private:
    const FightScript &m_script;
    FightLog &m_log;
    Arena m_arena;
    ScriptedDice m_dice;
    Recorder m_recorder;
    Scheduler<Recorder> m_scheduler;
};

} // namespace skillwright
