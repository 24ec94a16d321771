#pragma once

#include "engine/combat/any_observer.h"
#include "systems/waves/engine/wave_events.h"

namespace skillwright {

class LogKeys;

/// Tells the observer, and adds the event to the log if there is one.
void tell(AnyObserver &observer, int round, int fighter, const WaveEvent &event);

extern const EventKindSpec escapeKind;

void describe(LogKeys &key, WaveStamp &stamp);
void describe(LogKeys &key, WaveBlow &blow);

} // namespace skillwright
