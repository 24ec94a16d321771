#pragma once

#include "engine/combat/any_observer.h"
#include "engine/combat/recorder.h"
#include "systems/grid/engine/stance.h"

namespace skillwright {

/// Each adds an event to the log, with the dice that have been thrown since the last.
void record(Recorder &recorder, int round, int unit, PlanEvent plan);
void record(Recorder &recorder, int round, int unit, GridEvent event);

inline void tell(AnyObserver &observer, int round, int unit, const GridEvent &event)
{
    if (observer.recorder)
        record(*observer.recorder, round, unit, event);
}

extern const EventKindSpec friendlyFireKind;
extern const EventKindSpec luckKind;

} // namespace skillwright
