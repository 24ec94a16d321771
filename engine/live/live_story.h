#pragma once

#include "engine/content/character.h"
#include "engine/records/json.h"

namespace skillwright {

/// All that has been put into a live fight. With the rules, it gives the fight again, roll for
/// roll.
struct LiveStory
{
    struct Entrant
    {
        std::string side;
        Character character; ///< as it came in
        std::optional<int> health;
        int joinsIn = 1;
        std::optional<int> fleesIn;
        int handedBack = 0; ///< the last round whose lessons the game has taken
    };

    struct Command
    {
        int seat = 0;
        int round = 0;
        std::string id;
    };

    std::uint64_t seed = 0;
    Instant start;
    bool learning = true;
    int round = 0;                 ///< the last that has been fought
    std::vector<Entrant> entrants; ///< as they came; an entrant's position is its seat
    std::vector<Command> commands;

    Json toJson() const;
    /// Throws an Error that names the place.
    static LiveStory fromJson(const Json &json);
};

} // namespace skillwright
