#pragma once

#include "engine/content/event_kinds.h"
#include "engine/content/fight_script.h"
#include "engine/core/hundredths.h"

#include <optional>
#include <string>

namespace skillwright {

/// A sort of event. What is left empty matches anything.
struct EventPattern
{
    EventKind kind = hitKind;
    std::string fighter; ///< by name: who strikes, heals, falls or learns
    std::string skill;
    std::optional<int> atLeast; ///< damage or healing

    bool operator==(const EventPattern &) const = default;
};

/// Why no event could ever match; empty if one might.
inline std::string faultIn(const EventPattern &pattern, bool learning)
{
    if (!pattern.skill.empty() && !pattern.kind->hasSkill())
        return pattern.kind == outKind ? "No skill is used in a fall"
                                       : "Such an event has no skill";
    if (pattern.atLeast && !pattern.kind->hasAmount())
        return "Only blows that land, and healing, have an amount";
    if (!learning && pattern.kind->needsLearning)
        return "Nobody gains or branches while the scenario's Learning is off";
    return {};
}

struct ExpectedChance
{
    std::string winner; ///< a side's name; empty for a draw
    Hundredths atLeast; ///< in percent
    Hundredths atMost = Hundredths::fromWhole(100);

    bool operator==(const ExpectedChance &) const = default;
};

struct ExpectedOutcome
{
    FightScript script;
    std::string winner; ///< a side's name; empty for a draw
    std::optional<int> rounds;
    /// The fighters' names, in the order by which the script counts them. Empty for the scenario's.
    std::vector<std::string> lineUp;

    bool operator==(const ExpectedOutcome &) const = default;
};

/// In how many of the fights an event is expected.
enum class Occurs { Sometimes, Always, Never };

struct ExpectedEvent
{
    EventPattern pattern;
    Occurs occurs = Occurs::Sometimes;
    std::uint64_t seed = 1;
    int fights = 1000;

    bool operator==(const ExpectedEvent &) const = default;
};

/// What QA expects of a scenario.
struct Expectations
{
    std::vector<ExpectedChance> chances;
    std::vector<ExpectedOutcome> outcomes;
    std::vector<ExpectedEvent> events;

    size_t size() const { return chances.size() + outcomes.size() + events.size(); }
    bool operator==(const Expectations &) const = default;
};

} // namespace skillwright
