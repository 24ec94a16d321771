#pragma once

#include "models/history/changes.h"

namespace skillwright {

/// One character's part of a patch that was made for the game.
struct SentPatch
{
    enum class State {
        Waiting, ///< nothing is known of it, so the character counts as unsent
        Missed,  ///< the last reading did not show it, though it might be applied yet
        Seen,    ///< a reading had its values, but did not list the game's patches
        Arrived  ///< the game has named it
    };

    std::string id;
    State state = State::Waiting;
    Changes changes; ///< to the character's GameLink; see linkChanges()

    bool isOutstanding() const { return state == State::Waiting || state == State::Missed; }
    bool operator==(const SentPatch &) const = default;
};

/// The oldest first.
using SentPatches = std::vector<SentPatch>;

} // namespace skillwright
