#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// Before a category's id, it makes the word that formulas know it by.
constexpr std::string_view categoryPrefix = "level.";

/// A stat or a category that has a new id. Both ids are as formulas write them.
struct Renaming
{
    std::string from;
    std::string to;

    bool operator==(const Renaming &) const = default;
};

/// None unless just one stat, or one category, has another id in the same place.
std::optional<Renaming> renamingBetween(const Rules &before, const Rules &after);

/// Puts the new id wherever the content has the old, once the rules have it. If `isInGame`, the
/// running game is still asked for the stat by the name that it has there. Throws an Error if the
/// new id will not do, or a rule system reads the stat by its name.
void follow(Content &content, const Renaming &renaming, bool isInGame);
void follow(Character &character, const Renaming &renaming);

} // namespace skillwright
