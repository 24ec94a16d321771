#pragma once

#include "engine/tactics/stance.h"
#include "models/replays/json_node.h"

/// The parts of a fight's JSON that only the grid has.
namespace skillwright {

Json placingJson(const Placing &placing);
Placing placingFrom(const JsonNode &node);
Json blowJson(const GridBlow &blow);
GridBlow blowFrom(const JsonNode &node);

/// These are whole events, each with its `type`.
Json planJson(const PlanEvent &plan);
PlanEvent planFrom(const JsonNode &node);
Json tacticJson(const TacticEvent &tactic);
/// None if the type is not a tactic's.
std::optional<TacticEvent> tacticFrom(const JsonNode &node);

} // namespace skillwright
