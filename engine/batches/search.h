#pragma once

#include "engine/combat/fight.h"
#include "engine/content/condition.h"
#include "engine/core/progress.h"

#include <cstdint>
#include <optional>

namespace skillwright {

struct SearchRequest
{
    std::uint64_t seed = 0;
    std::uint64_t first = 0;
    std::uint64_t fights = 0;
};

/// Throws an Error if the condition names what is not there, or makes no sense.
void requirePossible(const FightCondition &condition, const Encounter &encounter);

// These four call requirePossible().
/// The number of the first fight that meets the condition, if any does.
std::optional<std::uint64_t> findFight(const Encounter &encounter, const FightCondition &condition,
                                       const SearchRequest &request, const Progress &progress = {});
/// The same for the first that does not.
std::optional<std::uint64_t> findException(const Encounter &encounter,
                                           const FightCondition &condition,
                                           const SearchRequest &request,
                                           const Progress &progress = {});
std::uint64_t countFights(const Encounter &encounter, const FightCondition &condition,
                          const SearchRequest &request, const Progress &progress = {});
bool fightMeets(const Encounter &encounter, const FightScript &script,
                const FightCondition &condition);

/// The position of the event with which all that the condition asks for has come.
std::optional<int> findEvent(const LoggedFight &fight, const FightCondition &condition);

/// Whether a logged event is of that kind. A healing spell that fails is a miss.
bool isOfKind(const Event &event, EventKind kind);

/// Whether the rules have such events at all.
bool canHappen(EventKind kind, const Rules &rules);

} // namespace skillwright
