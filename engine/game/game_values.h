#pragma once

#include "engine/content/content.h"
#include "engine/content/game_mapping.h"
#include "engine/records/json.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace skillwright {

/// One value of a row, as the game keeps it.
struct GameValue
{
    std::string_view label;
    std::string key; ///< empty if the game has no place for it
    std::string
        kind; ///< how python/skillwright/evennia/patch.py compares it: number, whole, flag or time
    nlohmann::ordered_json value;
    bool isWritten = true; ///< in a new row; most values that are absent are left out
};

/// Always the same values, in the same order.
std::vector<GameValue> gameValues(const SkillRow &row, std::optional<Instant> time,
                                  const GameKeys &keys);

/// A tree as the game keeps it, by the names of its skills. `timeOf` gives a row's time.
Json treeForGame(const SkillTree &tree, const GameKeys &keys, const Catalogue &catalogue,
                 const std::function<std::optional<Instant>(const SkillRow &)> &timeOf = {},
                 int parent = SkillTree::none);

} // namespace skillwright
