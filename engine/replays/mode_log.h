#pragma once

#include "engine/combat/fight_mode.h"
#include "engine/records/log_keys.h"
#include "engine/replays/standings.h"

namespace skillwright {

/// What a mode adds to a fight's log. Plain rounds add nothing.
class ModeLog
{
public:
    virtual ~ModeLog() = default;

    static const ModeLog &of(const Encounter &encounter)
    {
        return inModeOf<ModeLog>(encounter.scenario, encounter.rules);
    }
    virtual bool applies(const Scenario &, const Rules &) const { return true; }

    virtual void describeStamp(LogKeys &, Event &) const {}
    /// Those of an attack's keys that come after "hit", "defence" or "health_after".
    virtual void describeAttack(LogKeys &, AttackEvent &, std::string_view /*after*/) const {}

    /// What the event's stamp holds, for where two fights differ in nothing else.
    virtual std::string showStamp(const Event &) const { return {}; }
    /// Whether the stamps of two events that come to the same leave things alike too.
    virtual bool leaveAlike(const Event & /*one*/, const Event & /*other*/) const { return true; }

    /// Adds to how everyone stands at the start.
    virtual void open(std::vector<Standing> & /*standings*/, const LoggedFight &) const {}
    /// Takes what the event's stamp tells, and what the mode has added to it.
    virtual void follow(std::vector<Standing> & /*standings*/, const Event &) const {}
    /// Before they are shown.
    virtual void close(Standing &, const Rules &) const {}
};

void describe(LogKeys &key, Modifier &term);
void describe(LogKeys &key, Check &check);
void describe(LogKeys &key, DamageRoll &damage);
void describe(LogKeys &key, Casting &casting);

/// Lists an event, or reads one whose round is at least `firstRound`.
void describeEvent(LogKeys &key, Event &event, const Encounter &encounter, int firstRound = 1);

} // namespace skillwright
