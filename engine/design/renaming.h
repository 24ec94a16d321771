#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// Things that the rules list, beside stats, and that records and characters name. The prefix tells
/// their names from those of stats.
struct NamedInRules
{
    std::string_view prefix;
    std::string_view title;   ///< of one of them
    std::string_view pointer; ///< to their list in project.json
    std::vector<std::string> (*names)(const Rules &);
    /// Why one of them may not have that name; empty if it may.
    std::string (*faultIn)(const std::string &name, const Rules &) = nullptr;

    static const std::vector<NamedInRules> &all();
    /// Null for a stat.
    static const NamedInRules *of(const std::string &word);
};

/// Its name alone.
inline std::string withoutPrefix(const std::string &word)
{
    const NamedInRules *family = NamedInRules::of(word);
    return word.substr(family ? family->prefix.size() : 0);
}

/// A stat with a new id, or one of those with its prefix.
struct Renaming
{
    std::string from;
    std::string to;

    bool operator==(const Renaming &) const = default;
};

/// None unless just one of them has another id in the same place.
std::optional<Renaming> renamingBetween(const Rules &before, const Rules &after);

/// Puts the new id wherever the content has the old, once the rules have it. If `isInGame`, the
/// running game is still asked for the stat by the name that it has there. Throws an Error if the
/// new id will not do, or a rule system reads the stat by its name.
void follow(Content &content, const Renaming &renaming, bool isInGame);
void follow(Character &character, const Renaming &renaming);

} // namespace skillwright
