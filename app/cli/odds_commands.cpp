#include "app/cli/fighting.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/exchange/fight_reports.h"
#include "models/fights/fight_tables.h"
#include "models/names.h"
#include "models/storage/output.h"
#include "models/strings.h"

#include "engine/balance/goals.h"
#include <nlohmann/json.hpp>

namespace skillwright::cli {
namespace {

double marginOf(const Call &call)
{
    const double margin = call.text("--margin").toDouble();
    if (!isUsableMargin(margin))
        throw Error(format("--margin is a chance, such as 0.001 for a tenth of a percent, not '{}'",
                           call.text("--margin").toStdString()));
    return margin;
}

Status simulate(Call &call)
{
    constexpr std::uint64_t mostThreads = 256;
    if (!call.has("--fights") && !call.has("--margin"))
        throw Error("--fights or --margin is required");
    const BatchRequest request{
        .seed = call.number("--seed"),
        .fights = call.numberOr("--fights", limits::fights, 1, limits::fights),
        .threads = static_cast<int>(call.numberOr("--threads", 0, 1, mostThreads)),
        .margin = call.has("--margin") ? std::optional(marginOf(call)) : std::nullopt};
    const Encounter encounter = encounterOf(call);
    const BatchTotals totals = runBatch(encounter, request, ProgressLine().progress());
    if (request.margin && totals.margin() > *request.margin)
        Call::say("The margin was not reached within that many fights.");
    Json json{{"seed", std::to_string(request.seed)}};
    json.update(batchJson(totals, encounter));
    const Odds odds = oddsOf(totals);
    return call.answer(json, printed(FightTables::odds(odds, encounter)) + '\n'
                                 + printed(FightTables::moves(totals, encounter)) + '\n'
                                 + line(FightTables::method(odds)));
}

Status odds(Call &call)
{
    const Encounter encounter = encounterOf(call);
    const Odds odds = findOdds(encounter, Effort::thorough(), ProgressLine().progress());
    return call.answer(oddsJson(odds), printed(FightTables::odds(odds, encounter))
                                           + line(FightTables::method(odds)));
}

Status compareWithBefore(Call &call)
{
    const Encounter after = encounterOf(call);
    Call earlier({{"PROJECT", call.text("--before")}}, false);
    // A checkout of an earlier version has no database of its own.
    const Encounter before =
        makeEncounter(earlier.content(), after.scenario.id, storedCharacters(call));
    const std::uint64_t seed = call.numberOr("--seed", samplingSeed);
    const Comparison comparison =
        call.has("--fights")
            ? compareOnSharedRolls(before, after,
                                   {seed, call.number("--fights", 1, limits::fights)},
                                   ProgressLine().progress())
            : compare(before, after, seed, Effort::thorough(), ProgressLine().progress());
    return call.answer(comparisonJson(comparison),
                       printed(FightTables::comparison(comparison, after))
                           + line(FightTables::turned(comparison.difference)));
}

Knob knobOf(Call &call, const Encounter &encounter)
{
    const int fighter = fighterOf(call, "FIGHTER", encounter);
    const std::vector<Knob> knobs = knobsOf(encounter, fighter);
    std::vector<std::string> names;
    for (const Knob &knob : knobs)
        names.push_back(nameOf(knob, encounter));
    const auto wordsOf = [&](int each) {
        const Knob &knob = knobs[each];
        if (knob.kind == Knob::Kind::Skill && nameKey(qs(knob.id)) == nameKey(call.text("VALUE")))
            Names::find(call.content(), RecordKind::Skill,
                        call.text("VALUE")); // refuses if it is another's name too
        return std::vector{names[each], knob.id};
    };
    if (const std::optional<int> found = call.soleMatch("VALUE", "value", countOf(knobs), wordsOf))
        return knobs[*found];
    throw Error(format("{} has no value called '{}'. There are: {}", encounter.nameOf(fighter),
                       call.text("VALUE").toStdString(), joined(names, ", ")));
}

Status sweepValue(Call &call)
{
    const Encounter encounter = encounterOf(call);
    const Knob knob = knobOf(call, encounter);
    const KnobRange usual = usualRange(knob, encounter);
    const KnobRange range{call.signedOr("--from", usual.least), call.signedOr("--to", usual.most)};
    const std::vector<SweepPoint> points = sweep(encounter, knob, range, ProgressLine().progress());
    return call.answer(sweepJson(points), printed(FightTables::sweep(points, knob, encounter)));
}

Status worth(Call &call)
{
    const Encounter encounter = encounterOf(call);
    const int fighter = fighterOf(call, "FIGHTER", encounter);
    const std::vector<Worth> worths = worthOfAPoint(encounter, fighter, ProgressLine().progress());
    return call.answer(worthJson(worths, encounter),
                       printed(FightTables::worth(worths, encounter)));
}

Status matchups(Call &call)
{
    warnOfUnreadable(call.content());
    const Lineage lineage = call.lineage();
    const MatchupTerms terms{
        lineage.subclassId, lineage.raceId,
        static_cast<int>(call.numberOr("--growth", MatchupTerms().growth, 0, 100)),
        call.has("--rows-only")};
    const Matchups found = findMatchups(call.content(), terms, ProgressLine().progress());
    std::ranges::for_each(found.leftOut, Call::say);
    std::ranges::for_each(found.missing, Call::say);
    return call.answer(matchupsJson(found), printed(FightTables::matchups(found)));
}

Status test(Call &call)
{
    const Content &content = call.content();
    Verdicts verdicts = testScenarios(
        content,
        call.has("--scenario") ? std::vector{call.record(RecordKind::Scenario, "--scenario")}
                               : allScenarioIds(content),
        storedCharacters(call), ProgressLine().progress());
    if (!call.has("--scenario"))
        appendAll(verdicts, testGoals(content, storedCharacters(call), ProgressLine().progress()));
    if (verdicts.empty() && call.has("--scenario"))
        throw Error("That scenario has no checks");
    if (call.has("--junit"))
        Output::write(call.text("--junit"), junitXml(verdicts, content.project.name));
    return call.answer(verdictsJson(verdicts),
                       (verdicts.empty() ? "" : printed(FightTables::verdicts(verdicts)))
                           + line(FightTables::tally(verdicts)),
                       failuresAmong(verdicts) == 0 ? Status::Done : Status::Failed);
}

} // namespace

Commands oddsCommands()
{
    const Argument fighter{"FIGHTER", "The fighter, by name"};
    return {
        {"",
         "simulate",
         "Run many fights and count the wins",
         {scenarioArgument,
          seedArgument,
          modeArgument,
          {"--fights", "How many, or with --margin the most", "N"},
          {"--margin", "Stop once every chance is known this closely, such as 0.001", "M"},
          {"--threads", "How many threads (one a core)", "T"}},
         simulate},
        {"",
         "odds",
         "Each side's chance, exactly if that can be done",
         {scenarioArgument, modeArgument},
         odds},
        {"",
         "compare",
         "What a change to the project does to a scenario's odds",
         {scenarioArgument,
          {"--before", "The project as it was", "PROJECT", true},
          {"--fights", "Sample so many, even if the odds can be exact", "N"},
          {"--seed", "The seed of the shared rolls (1)", "S"}},
         compareWithBefore},
        {"",
         "sweep",
         "The odds as one of a fighter's values changes",
         {scenarioArgument,
          fighter,
          {"VALUE", "A skill, a stat, health, 'added to hit', 'added damage' or 'added armour'"},
          {"--from", "The lowest value", "N"},
          {"--to", "The highest value", "N"}},
         sweepValue},
        {"",
         "worth",
         "What one more point of each of a fighter's values is worth",
         {scenarioArgument, fighter},
         worth},
        {"",
         "matchups",
         "Every class against every class",
         {{"--subclass", "A subclass for all of them", "NAME"},
          {"--race", "A race for all of them", "NAME"},
          {"--rows-only", "Opponents go without the subclass and the race"},
          {"--growth", "How far skills have come from St to Max, in percent (50)", "P"}},
         matchups},
        {"",
         "test",
         "Run the scenarios' checks, and the goals",
         {{"--scenario", "Only this one's", "NAME"},
          {"--junit", "Write the results as JUnit XML", "FILE"}},
         test}};
}

} // namespace skillwright::cli
