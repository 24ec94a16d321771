#pragma once

#include "engine/waves/wave_events.h"
#include "models/replays/json_node.h"

/// The parts of a fight's JSON that only defence battles have.
namespace skillwright {

Json pulseJson(const Pulse &pulse);
Pulse pulseFrom(const JsonNode &node);
Json waveBlowJson(const WaveBlow &blow);
WaveBlow waveBlowFrom(const JsonNode &node);

/// A whole event, with its `type`.
Json newsJson(const WaveEvent &news);
/// None if the type is no such event's.
std::optional<WaveEvent> newsFrom(const JsonNode &node);

} // namespace skillwright
