#pragma once

#include <optional>
#include <string>
#include <vector>

namespace skillwright {

/// One thing that a player read in a fight: a message, or a prompt that showed its health.
struct ReportedLine
{
    std::string text; ///< empty for a prompt
    std::optional<int> health;
    std::optional<int> percent;

    bool isPrompt() const { return text.empty(); }

    bool operator==(const ReportedLine &) const = default;
};

/// A player's log, cleaned of all that was no part of the fight.
struct Report
{
    std::string seenBy; ///< a fighter's name
    std::vector<ReportedLine> lines;
    bool isMidFight = false;  ///< the fight had begun already, and nobody's health is known
    bool hasCommands = false; ///< fighters may have been given orders that the scenario lacks

    bool operator==(const Report &) const = default;
};

} // namespace skillwright
