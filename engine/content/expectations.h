#pragma once

#include "engine/content/fight_script.h"
#include "engine/core/hundredths.h"

#include <optional>
#include <string>

namespace skillwright {

enum class EventKind {
    Hit,
    Miss,
    Averted,
    Heal,
    Out,
    Gain,
    Branch,
    Level,
    Critical,
    Fumble,
    Stunned,
    Poisoned,
    Faints,
    Trap,
    Fate,
    FriendlyFire,
    Luck,
    Escape
};

/// The system without which there are no such events.
constexpr std::optional<System> systemOf(EventKind kind)
{
    switch (kind) {
    case EventKind::Level:
        return System::Experience;
    case EventKind::Critical:
    case EventKind::Fumble:
        return System::Criticals;
    case EventKind::Stunned:
    case EventKind::Poisoned:
        return System::Ailments;
    case EventKind::Faints:
        return System::Fatigue;
    case EventKind::Trap:
        return System::Traps;
    case EventKind::Fate:
        return System::Fate;
    case EventKind::FriendlyFire:
        return System::Grid;
    case EventKind::Luck:
        return System::Luck;
    case EventKind::Escape:
        return System::Waves;
    default:
        return std::nullopt;
    }
}

constexpr bool hasAmount(EventKind kind)
{
    return kind == EventKind::Hit || kind == EventKind::Heal || kind == EventKind::FriendlyFire;
}
constexpr bool hasSkill(EventKind kind)
{
    return kind != EventKind::Out && kind != EventKind::Escape
           && (kind < EventKind::Stunned || kind > EventKind::Fate);
}

/// A sort of event. What is left empty matches anything.
struct EventPattern
{
    EventKind kind = EventKind::Hit;
    std::string fighter; ///< by name: who strikes, heals, falls or learns
    std::string skill;
    std::optional<int> atLeast; ///< damage or healing

    bool operator==(const EventPattern &) const = default;
};

/// Why no event could ever match; empty if one might.
inline std::string faultIn(const EventPattern &pattern, bool learning)
{
    if (!pattern.skill.empty() && !hasSkill(pattern.kind))
        return pattern.kind == EventKind::Out ? "No skill is used in a fall"
                                              : "Such an event has no skill";
    if (pattern.atLeast && !hasAmount(pattern.kind))
        return "Only blows that land, and healing, have an amount";
    if (!learning && pattern.kind >= EventKind::Gain && pattern.kind <= EventKind::Level)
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
