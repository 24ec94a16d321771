#include "app/cli/printing.h"
#include "engine/combat/fight.h"
#include "engine/combat/narration.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/exchange/reports.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright::cli {
namespace {

Encounter encounterOf(Call &call)
{
    warnOfUnreadable(call.content());
    return makeEncounter(call.content(), call.record(RecordKind::Scenario, "SCENARIO"),
                         [&](const std::string &name) { return call.characters().load(qs(name)); });
}

std::optional<int> viewpointOf(const Call &call, const Encounter &encounter)
{
    if (!call.has("--as"))
        return std::nullopt;
    for (int fighter = 0; fighter < countOf(encounter.fighters); ++fighter) {
        if (nameKey(qs(encounter.nameOf(fighter))) == nameKey(call.text("--as")))
            return fighter;
    }
    throw Error(format("No fighter is called '{}'", call.text("--as").toStdString()));
}

Status fight(Call &call)
{
    const std::uint64_t seed = call.number("--seed", 0, UINT64_MAX);
    const std::uint64_t index = call.has("--index") ? call.number("--index", 0, UINT64_MAX) : 0;
    const Encounter encounter = encounterOf(call);
    const FightLog log = runFight(encounter, seed, index);
    Json json{{"seed", std::to_string(seed)}, {"index", index}};
    json.update(fightJson(log, encounter));
    return call.answer(json, transcript(log, encounter, viewpointOf(call, encounter)));
}

Status simulate(Call &call)
{
    constexpr std::uint64_t mostFights = 1'000'000'000'000;
    constexpr std::uint64_t mostThreads = 256;
    const BatchRequest request{
        .seed = call.number("--seed", 0, UINT64_MAX),
        .fights = call.number("--fights", 1, mostFights),
        .threads =
            call.has("--threads") ? static_cast<int>(call.number("--threads", 1, mostThreads)) : 0};
    const Encounter encounter = encounterOf(call);
    const BatchTotals totals = runBatch(encounter, request);

    TextRows rows{{"Winner", "Fights", "Share", "95% margin"}};
    const auto percent = [](double share) {
        return QString::number(share * 100, 'f', 2).toStdString() + '%';
    };
    const auto addRow = [&](const std::string &name, std::uint64_t count) {
        rows.push_back({name, std::to_string(count), percent(totals.shareOf(count)),
                        percent(totals.marginOf(count))});
    };
    for (int side = 0; side < countOf(totals.wins); ++side)
        addRow(encounter.sideName(side), totals.wins[side]);
    addRow("(draw)", totals.draws);
    Json json{{"seed", std::to_string(request.seed)}};
    json.update(batchJson(totals));
    return call.answer(json,
                       columns(rows, 1, 3)
                           + format("Mean rounds: {}\n",
                                    QString::number(totals.meanRounds(), 'f', 1).toStdString()));
}

} // namespace

Commands fightCommands()
{
    const Argument scenario{"SCENARIO", "The scenario, by name or id"};
    const Argument seed{"--seed", "A whole number; the same seed gives the same fights", "S", true};
    return {{"",
             "fight",
             "Run one fight and show every roll",
             {scenario,
              seed,
              {"--index", "Which fight of that seed (0)", "I"},
              {"--as", "Narrate as this fighter sees it", "NAME"}},
             fight},
            {"",
             "simulate",
             "Run many fights and count the wins",
             {scenario,
              seed,
              {"--fights", "How many", "N", true},
              {"--threads", "How many threads (one a core)", "T"}},
             simulate}};
}

} // namespace skillwright::cli
