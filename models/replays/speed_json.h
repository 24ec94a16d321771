#pragma once

#include "engine/combat/events.h"
#include "models/replays/json_node.h"

/// The parts of a fight's JSON that only speed combat has.
namespace skillwright {

Json vitalsJson(const Vitals &vitals);
Vitals vitalsFrom(const JsonNode &node);
Json beatJson(const Beat &beat);
Beat beatFrom(const JsonNode &node);
Json criticalJson(const Critical &critical);
Critical criticalFrom(const JsonNode &node);

/// A note's `type`.
std::string typeOf(Note note);
/// None if the type is not a note's.
std::optional<Note> noteOfType(const std::string &type);

} // namespace skillwright
