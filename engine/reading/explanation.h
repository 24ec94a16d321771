#pragma once

#include "engine/combat/fight.h"
#include "engine/content/report.h"
#include "engine/core/progress.h"
#include "engine/reading/findings.h"

namespace skillwright {

/// What the rules make of a player's log. Its lines go by their positions in the Report.
struct Explanation
{

    LogIs verdict = LogIs::Ordinary; ///< never just Possible

    // If it is impossible:
    std::optional<int> impossibleAt;
    std::string why;
    std::vector<std::string> instead; ///< what the rules could have said there, the likeliest first
    bool isSure = true;               ///< or else the least likely dice were not all tried

    // If it is not:
    /// Of a fight that opens with just these lines. None in mid-fight, or if it took commands.
    std::optional<double> log10Chance;
    bool isExact = true;
    Findings findings;
    /// One that reads so. For a log from mid-fight, its fighters start with the health that fits.
    std::optional<LoggedFight> fight;
    std::vector<std::optional<int>> events; ///< of that fight, by line
};

/// Throws an Error if the report has no message, or the encounter's mode cannot be read.
Explanation explainReport(const Encounter &encounter, const Report &report,
                          const Progress &progress = {});

/// The answer in a few plain sentences, fit to be sent to the player. `where` names the impossible
/// line, as in "Line 10". `unless` is a doubt about an impossible log, as a clause.
std::string answerFor(const Explanation &explanation, const Report &report,
                      const std::string &where, const std::string &unless = {});

} // namespace skillwright
