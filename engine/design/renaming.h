#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// Before a category's id, it makes the word that formulas know it by.
constexpr std::string_view categoryPrefix = "level.";

/// Before a fountain's name, it tells that from a stat.
constexpr std::string_view fountainPrefix = "fountain.";

/// A stat or a category that has a new id, as formulas write it; or a fountain with a new name.
struct Renaming
{
    std::string from;
    std::string to;

    bool operator==(const Renaming &) const = default;
};

/// None unless just one stat, category or fountain has another id in the same place.
std::optional<Renaming> renamingBetween(const Rules &before, const Rules &after);

/// Puts the new id wherever the content has the old, once the rules have it. If `isInGame`, the
/// running game is still asked for the stat by the name that it has there. Throws an Error if the
/// new id will not do, or a rule system reads the stat by its name.
void follow(Content &content, const Renaming &renaming, bool isInGame);
void follow(Character &character, const Renaming &renaming);

} // namespace skillwright
