#pragma once

#include "engine/combat/fight.h"
#include "engine/core/limits.h"
#include "engine/core/progress.h"

#include <climits>

namespace skillwright {

/// Both ends count.
struct Range
{
    int least = 0;
    int most = INT_MAX;

    bool holds(int value) const { return value >= least && value <= most; }
};

/// What a fight must be like. Every part that is given must hold.
struct FightCondition
{
    static constexpr int draw = -1;

    std::optional<int> winner; ///< a side's position, or `draw`
    Range rounds;
    int fighter = 0; ///< whose health at the end must lie in `health`
    Range health;
    std::optional<EventPattern> event;
    Range amount;              ///< narrows the event's damage or healing further
    std::string move;          ///< and the event to a weapon or a move of this name
    bool withoutEvent = false; ///< the event must not occur
    Range lives;               ///< at the end, in a mode that has them
    int times = 1;             ///< how often the event must come, at least
    bool inARow = false;       ///< and whether in successive attacks of one fighter
};

struct SearchRequest
{
    std::uint64_t seed = 0;
    std::uint64_t first = 0;
    std::uint64_t fights = 0;
};

/// Throws an Error if the condition names what is not there, or plainly can never hold.
void requirePossible(const FightCondition &condition, const Encounter &encounter);

/// The number of the first fight that meets the condition, if any does. Calls requirePossible().
std::optional<std::uint64_t> findFight(const Encounter &encounter, const FightCondition &condition,
                                       const SearchRequest &request, const Progress &progress = {});

/// The position of the event with which the condition has had as many as it asks for.
std::optional<int> findEvent(const LoggedFight &fight, const FightCondition &condition);

/// Whether a logged event is of that kind. A healing spell that fails is a miss.
bool isOfKind(const Event &event, EventKind kind);
/// Whether the rules have such events at all.
bool canHappen(EventKind kind, const Rules &rules);

} // namespace skillwright
