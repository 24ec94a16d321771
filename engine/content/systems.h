#pragma once

#include "engine/core/ordered_map.h"
#include "engine/core/registry.h"
#include <string_view>

namespace skillwright {

struct Rules;

using Stats = OrderedMap<int>;

/// An optional part of the rules, as a designer switches it on. A folder of systems/ may have
/// several. Any mix goes in which each has what it needs, and no two clash.
struct SystemSwitch
{
    std::string_view key; ///< as in Rules::systems
    std::string_view title;
    const SystemSwitch *needs = nullptr;
    /// How it decides who acts when and how a blow lands, if it does. Two that differ in this
    /// clash.
    std::string_view scheduling;
    /// The stats that it reads by their names and through no formula, each with its usual base.
    Stats (*statsRead)() = [] { return Stats(); };
    /// Adds what else it needs to the rules, as it is switched on.
    void (*prepare)(Rules &) = nullptr;
    bool hasUseForItems = false; ///< outside a fight

    bool clashesWith(const SystemSwitch &other) const
    {
        return !scheduling.empty() && !other.scheduling.empty() && scheduling != other.scheduling;
    }

    static const std::vector<const SystemSwitch *> &all()
    {
        return implementationsOf<SystemSwitch>();
    }
};

/// Stats with a base of 0.
inline Stats ratings(const auto &names)
{
    Stats stats;
    for (const std::string_view name : names)
        stats[name] = 0;
    return stats;
}

/// A way of fighting that a project or a scenario can choose.
struct ModeSpec
{
    std::string_view key;
    const SystemSwitch *system = nullptr; ///< without which there is no such mode
    bool isFirstChoice = false;           ///< the rules take it when that is switched on
    bool needsMap = false;

    static const std::vector<const ModeSpec *> &all();
};

using CombatMode = Ref<ModeSpec>;

inline constexpr ModeSpec roundsMode{"rounds"};

/// A stat that runs between two ends while a system is on. Neither end is the better.
struct StatScale
{
    std::string_view stat;
    const SystemSwitch *system;
    int least;
    int most;

    /// Null for an ordinary stat.
    static const StatScale *of(std::string_view stat, const Rules &rules);
};

} // namespace skillwright
