#include "tests/support/reports.h"

#include "engine/narration/narration.h"
#include "engine/reading/lesson_lines.h"
#include "engine/replays/replay.h"
#include "tests/support/sample.h"

#include <cmath>
#include <ranges>
#include <rapidcheck.h>

namespace skillwright::testing {

Report reportOf(const LoggedFight &fight, int viewer, int first, int count)
{
    Report report{.seenBy = fight.encounter.nameOf(viewer), .isMidFight = first > 0};
    for (const Event &event : fight.log.events) {
        if (isNarrated(event, viewer) && first-- <= 0 && countOf(report.lines) < count)
            report.lines.push_back({narrate(event, fight.encounter, fight.log, viewer)});
    }
    return report;
}

void assertIsExplained(const Encounter &encounter)
{
    const LoggedFight fight = logFight(encounter, {static_cast<std::uint64_t>(randomBelow(1000))});
    const int viewer = randomBelow(countOf(encounter.fighters));
    const bool isMidFight = randomBelow(3) == 0;
    const Report report =
        reportOf(fight, viewer, isMidFight ? 1 + randomBelow(3) : 0, 1 + randomBelow(40));
    const LessonLines lessons(encounter, report, viewer);
    RC_PRE(!std::ranges::all_of(std::views::iota(0, countOf(report.lines)),
                                [&](int line) { return isMidFight && lessons.has(line); }));
    RC_LOG() << transcript(fight, viewer) << "Seen by " << viewer
             << (isMidFight ? ", in mid-fight, from " : ", from ") << report.lines[0].text << '\n';

    const Explanation explanation = explainReport(encounter, report);

    RC_ASSERT(explanation.why == "");
    const LoggedFight again =
        logFight(unpack(pack(explanation.fight.value().encounter)), explanation.fight->script);
    for (int line = 0; line < countOf(report.lines); ++line) {
        // Gains that hang on a Curr which nobody knows have no part in the fight that is shown.
        if (explanation.events[line] || !isMidFight || !lessons.has(line))
            RC_ASSERT(narrate(again.log.events.at(explanation.events[line].value()),
                              again.encounter, again.log, viewer)
                      == report.lines[line].text);
    }
    if (!isMidFight)
        RC_ASSERT(reportOf(again, viewer, 0, countOf(report.lines)) == report);
}

void assertChanceIsFrequency(Encounter encounter)
{
    // Each case logs hundreds of fights, so a quarter of them must do.
    RC_SUCCEED_IF(randomBelow(4) > 0);
    constexpr int fights = 300;
    encounter.scenario.maxRounds = std::min(encounter.scenario.maxRounds, 3);
    const int viewer = randomBelow(countOf(encounter.fighters));
    const int lines = 1 + randomBelow(3);
    const Report report = reportOf(logFight(encounter, {2}), viewer, 0, lines);
    RC_PRE(!report.lines.empty());
    int alike = 0;
    for (std::uint64_t index = 0; index < fights; ++index)
        alike +=
            reportOf(logFight(encounter, {3, index}), viewer, 0, countOf(report.lines)) == report
                ? 1
                : 0;
    const double chance = std::pow(10, explainReport(encounter, report).log10Chance.value());
    RC_ASSERT(std::abs(alike - fights * chance)
              <= 2 + 4.5 * std::sqrt(fights * chance * std::max(1 - chance, 0.0)));
}

int timesDoubted(const Encounter &rules, const Encounter &played, int logs)
{
    int doubted = 0;
    for (int index = 0; index < logs; ++index) {
        const Report report =
            reportOf(logFight(played, {7, static_cast<std::uint64_t>(index)}), index % 2);
        doubted += explainReport(rules, report).verdict != LogIs::Ordinary ? 1 : 0;
    }
    return doubted;
}

} // namespace skillwright::testing
