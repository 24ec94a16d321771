#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// One value before and after, in words.
struct Difference
{
    std::string subject; ///< a skill's name, or empty for the character itself
    std::string what;
    std::string before;
    std::string after;

    bool operator==(const Difference &) const = default;
};

std::vector<Difference> differences(const Character &before, const Character &after,
                                    const Content &content);

/// Lays the changes from `base` to `mine` over `theirs`, value by value. Where both changed one
/// value, mine stands. A skill that one side removed and the other changed is kept. Throws an
/// Error if the two sets of moves make no tree together.
Character overlayChanges(const Character &base, const Character &mine, const Character &theirs);

} // namespace skillwright
