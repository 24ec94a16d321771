#pragma once

#include "models/history/history.h"
#include <optional>

namespace skillwright {

/// A rise in one skill's Curr, in play.
struct PlayersGain
{
    std::string skill;
    Hundredths before;
    Hundredths after;
    Instant at;
    std::optional<Instant> since; ///< if it was found between two readings, and may be many gains
};

/// An entry of the game's ledger about one character.
struct LedgerEntry
{
    std::int64_t number =
        0; ///< its time in microseconds, which a game that goes back does not reuse
    Signature signature;
    std::string patch;
    Changes changes; ///< as the editor that sent them saw them
    bool isFromTemplates = false;
    std::int64_t sentThrough = 0;   ///< the last entry of that editor's own history
    std::vector<PlayersGain> gains; ///< by the game's names for the skills
};

/// What the game says of a character, apart from its values.
struct GameFacts
{
    QString account;
    std::optional<Instant> lastPlayed;
    Instant lastRead;
    bool isDead = false;
    bool isGone = false;
    QString formerName;
    std::int64_t ledger = 0; ///< the last entry that has been taken in
};

} // namespace skillwright
