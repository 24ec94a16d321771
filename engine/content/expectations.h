#pragma once

#include "engine/content/condition.h"
#include "engine/content/fight_script.h"
#include "engine/content/report.h"
#include "engine/core/hundredths.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace skillwright {

/// Why a check is there.
struct CheckLabel
{
    std::string name;
    std::string note;
    std::string link; ///< to the report that it came from

    bool operator==(const CheckLabel &) const = default;
};

struct ExpectedChance
{
    std::string winner; ///< a side's name; empty for a draw
    Hundredths atLeast; ///< in percent
    Hundredths atMost = Hundredths::fromWhole(100);
    CheckLabel label;

    bool operator==(const ExpectedChance &) const = default;
};

/// One fight of a scenario.
struct KeptFight
{
    FightScript script;
    /// The fighters' names, in the order by which the script counts them. Empty for the scenario's.
    std::vector<std::string> lineUp;

    bool operator==(const KeptFight &) const = default;
};

struct ExpectedOutcome
{
    KeptFight fight;
    std::string winner; ///< a side's name; empty for a draw
    std::optional<int> rounds;
    CheckLabel label;

    bool operator==(const ExpectedOutcome &) const = default;
};

/// A fight that was kept for something that happens in it.
struct ExpectedFight
{
    KeptFight fight;
    FightCondition condition;
    CheckLabel label;

    bool operator==(const ExpectedFight &) const = default;
};

/// In how many of the fights a condition is expected to hold.
enum class Occurs { Sometimes, Always, Never, Between };

struct ExpectedEvent
{
    FightCondition condition;
    Occurs occurs = Occurs::Sometimes;
    std::uint64_t seed = 1;
    int fights = 1000;
    Hundredths leastPercent; ///< for Occurs::Between
    Hundredths mostPercent = Hundredths::fromWhole(100);
    CheckLabel label;

    bool operator==(const ExpectedEvent &) const = default;
};

enum class LogIs { Possible, Ordinary, Unlikely, Impossible };

inline constexpr std::array spellingsOfLogIs{"possible", "ordinary", "unlikely", "impossible"};

inline std::string spellingOf(LogIs verdict)
{
    return spellingsOfLogIs.at(static_cast<size_t>(verdict));
}

struct ExpectedLog
{
    Report report;
    LogIs verdict = LogIs::Possible;
    CheckLabel label;

    bool operator==(const ExpectedLog &) const = default;
};

/// What QA expects of a scenario.
struct Expectations
{
    std::vector<ExpectedChance> chances;
    std::vector<ExpectedOutcome> outcomes;
    std::vector<ExpectedFight> fights;
    std::vector<ExpectedEvent> events;
    std::vector<ExpectedLog> logs;

    size_t size() const
    {
        return chances.size() + outcomes.size() + fights.size() + events.size() + logs.size();
    }

    bool operator==(const Expectations &) const = default;
};

using AnyCheck =
    std::variant<ExpectedChance, ExpectedOutcome, ExpectedFight, ExpectedEvent, ExpectedLog>;

/// Calls back with each list and its key.
void forEachCheckList(auto &expect, const auto &visit)
{
    visit(expect.chances, "chances");
    visit(expect.outcomes, "outcomes");
    visit(expect.fights, "fights");
    visit(expect.events, "events");
    visit(expect.logs, "logs");
}

/// Calls back with each check, of whatever type, and its JSON pointer in the scenario.
void forEachCheck(auto &expect, const auto &visit)
{
    forEachCheckList(expect, [&](auto &list, const std::string &key) {
        for (int index = 0; auto &check : list)
            visit(check, "/expect/" + key + '/' + std::to_string(index++));
    });
}

} // namespace skillwright
