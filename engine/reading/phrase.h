#pragma once

#include "engine/combat/encounter.h"

#include <map>
#include <string>
#include <vector>

namespace skillwright {

/// What may stand between a pair of braces.
struct Blank
{
    enum class Kind { Name, Possessive, Word, Number, Anything };

    Kind kind = Kind::Anything;
    std::vector<std::string> choices; ///< for the first three kinds
};

/// A sentence of the project's wording. Together they are the grammar of a player's log.
struct Phrase
{
    std::string wording;
    std::map<std::string, Blank> blanks; ///< braces that are not listed stand for themselves
    bool needsStart = false; ///< it hangs on totals that a log from mid-fight does not give
};

/// All that the fighter could be told, were the fighters able to do all that the rules have.
/// Throws an Error for a mode whose logs cannot be read.
std::vector<Phrase> phrasesFor(const Encounter &encounter, int viewer);

/// The blanks NAME and NAME's, for any fighter; with `orYou`, also as it is told of itself.
std::map<std::string, Blank> blanksForFighters(const std::vector<std::string> &names,
                                               const Encounter &encounter, bool orYou);

/// The nouns for the blows of the wording, and of the encounter's weapons, skills and spells.
Blank blankForBlows(const Encounter &encounter);

} // namespace skillwright
