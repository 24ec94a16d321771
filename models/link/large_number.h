#pragma once

#include "engine/records/json_node.h"

#include <cmath>
#include <cstdint>

namespace skillwright {

/// A time or a ledger's number, which is too large for JsonNode::whole(). Throws an Error for
/// anything but a whole number of at most `most`, either way.
inline std::int64_t largeNumberIn(const JsonNode &node, double most = 0x1p53)
{
    const Json &json = node.json();
    archive::expect(json.is_number_integer() && std::abs(json.get<double>()) <= most,
                    translated(trNoop("a whole number")), json, node.path());
    return json.get<std::int64_t>();
}

} // namespace skillwright
