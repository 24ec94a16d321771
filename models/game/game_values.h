#pragma once

#include "engine/content/game_mapping.h"

#include <QString>

#include <nlohmann/json.hpp>

namespace skillwright {

/// One value of a row, as the game keeps it.
struct GameValue
{
    QString label;
    std::string key;  ///< empty if the game has no place for it
    std::string kind; ///< how game/skillwright.py compares it: number, whole, flag or time
    nlohmann::ordered_json value;
    bool isWritten = true; ///< in a new row; most values that are absent are left out
};

/// Always the same values, in the same order.
std::vector<GameValue> gameValues(const SkillRow &row, std::optional<Instant> time,
                                  const GameKeys &keys);

} // namespace skillwright
