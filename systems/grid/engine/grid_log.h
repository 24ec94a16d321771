#pragma once

#include "engine/replays/mode_log.h"
#include "systems/grid/engine/grid_keys.h"
#include "systems/grid/engine/stance.h"

namespace skillwright {

namespace archive {
inline Words spellings(Tag<Guard>)
{
    return {guardNouns.begin(), guardNouns.end()};
}
inline Words spellings(Tag<GridEventKind>)
{
    return {"luck", "step", "hindered", "drink", "wears_off"};
}
inline Words spellings(Tag<Hindrance>)
{
    return {"no_action",     "off_the_map",       "wall",         "no_way",
            "already_there", "friend_in_the_way", "out_of_reach", "out_of_sight",
            "unknown",       "not_ready",         "cannot_pay",   "no_potion"};
}
} // namespace archive

void describe(LogKeys &key, Stance &stance);
void describe(LogKeys &key, GridStamp &stamp);
void describe(LogKeys &key, LuckRoll &luck);
void describe(LogKeys &key, GridBlow &blow);
void describe(LogKeys &key, TimedAction &action);
void describe(LogKeys &key, PlanEvent &plan);
void describe(LogKeys &key, GridEvent &gridEvent);

} // namespace skillwright
