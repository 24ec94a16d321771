#pragma once

#include "engine/combat/encounter.h"
#include "engine/combat/events.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/waves.h"

/// The words for what defence battles add to a fight.
namespace skillwright {

/// "there is not enough energy".
std::string_view describe(Refusal why);
/// "Slime #3", for one of a wave.
std::string nameInWave(const std::string &name, int nth);
/// The actor of an event or the target of its blow, likewise.
std::string nameIn(const Event &event, int fighter, const Encounter &encounter);
/// "12.3 s".
std::string showTick(int tick);
std::string explainWaveEvent(const WaveEvent &waveEvent, const WaveStamp &stamp);
/// "Boost Bram", "Lightning at C4".
std::string describe(const Directive &directive);

} // namespace skillwright
