#pragma once

#include "engine/replays/mode_log.h"
#include "systems/speed/engine/speed_keys.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright {

namespace archive {
inline Words spellings(Tag<SpeedEventKind>)
{
    return {"walk",           "run",    "wasted", "reel",  "trap", "stunned",
            "poisoned",       "poison", "rest",   "faint", "wake", "hurts_self",
            "damages_weapon", "fate",   "deed",   "switch"};
}
} // namespace archive

void describe(LogKeys &key, SpeedEvent &note);
void describe(LogKeys &key, Vitals &vitals);
void describe(LogKeys &key, SpeedStamp &stamp);
void describe(LogKeys &key, Critical &critical);

} // namespace skillwright
