#pragma once

#include "engine/combat/scheduler.h"

namespace skillwright {

/// What a player may type in a fight, beyond what its fighter does unbidden.
struct LiveCommand
{
    std::string id;
    std::string name;
    bool isReady = false; ///< for the next round, as far as can be told before it
};

/// What a fight in a running game needs of its mode. This class is for any that has no commands.
class LiveMode
{
public:
    virtual ~LiveMode() = default;

    virtual bool applies(const Scenario &, const Rules &) const { return true; }
    /// How many rounds are over. None if only the next event can tell.
    virtual std::optional<int> roundsDone(const SchedulerState &state) const
    {
        const auto *rounds = std::any_cast<FightState>(&state);
        return rounds ? std::optional(rounds->cursor.round - 1) : std::nullopt;
    }
    /// Between two rounds.
    virtual std::vector<LiveCommand> commandsOf(int /*fighter*/, const Arena &,
                                                const SchedulerState &) const
    {
        return {};
    }
    /// One of those, as the parts of an Intervention.
    virtual Parts order(const std::string & /*command*/, int /*round*/, const Encounter &) const
    {
        return {};
    }
};

} // namespace skillwright
