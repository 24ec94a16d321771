#include "app/cli/command.h"
#include "app/cli/fighting.h"
#include "app/cli/progress_line.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/odds/odds.h"
#include "models/exchange/fight_reports.h"
#include "models/strings.h"
#include "systems/upgrades/engine/company.h"
#include "systems/waves/engine/spending.h"
#include "systems/waves/engine/waves.h"
#include "systems/waves/models/spending_tables.h"

namespace skillwright::cli {

namespace {

Status collect(Call &call)
{
    requireSystem(call.content().rules(), wavesSystem);
    const Scenario &battle =
        *call.content().scenarios.find(call.record(RecordKind::Scenario, "SCENARIO"));
    return deal(call, "Collect the reward of " + qs(battle.name),
                [&](Company &company) { company.collect(battle.parts.get<Siege>().reward); });
}

Status spending(Call &call)
{
    const Encounter encounter = encounterOf(call);
    const std::uint64_t seed = call.numberOr("--seed", samplingSeed);
    const SpendingStudy study =
        call.has("--money")
            ? spendMoney(encounter, call.content(),
                         static_cast<int>(call.number("--money", 0, limits::number)), seed,
                         Effort::brisk(), ProgressLine().progress())
            : spendEnergy(encounter, seed, Effort::brisk(), ProgressLine().progress());
    Json power = Json::array();
    for (const PowerAtLevel &each : powerByLevel(call.content()))
        power.push_back(
            {{"level", power.size() + 1}, {"heroes", each.heroes}, {"monsters", each.monsters}});
    return call.answer({{"few", study.few},
                        {"many", study.many},
                        {"comparison", comparisonJson(study.odds)},
                        {"power", power}},
                       format("{}\n\n{}\n{}\n", SpendingTables::ways(study).toStdString(),
                              printed(SpendingTables::spending(study, encounter)),
                              verdictOn(study)));
}

} // namespace

} // namespace skillwright::cli

namespace skillwright {

void registerWavesCli(Registry &registry)
{
    using namespace cli;
    registry.add(storing({"party",
                          "collect",
                          "Collect a defence battle's reward",
                          {{"PARTY", "The party, by name"}, scenarioArgument},
                          collect}));
    registry.add(Command{"",
                         "spending",
                         "A few strong or many weak: two ways to spend in a defence battle",
                         {scenarioArgument,
                          {"--money", "Spend this before the battle, rather than its energy", "N"},
                          {"--seed", "The seed of the shared rolls (1)", "S"}},
                         spending});
}

} // namespace skillwright
