#include "app/cli/command.h"
#include "app/cli/fighting.h"
#include "app/cli/progress_line.h"
#include "app/cli/sandbox_step.h"
#include "engine/sandbox/sandbox.h"
#include "models/names.h"
#include "systems/speed/engine/fate_play.h"
#include "systems/speed/engine/speed_rules.h"
#include "systems/speed/models/balance_report.h"

namespace skillwright::cli {

namespace {

Status balance(Call &call)
{
    const Encounter encounter = encounterOf(call);
    const ModeBalance found = balanceOfModes(encounter, call.numberOr("--seed", samplingSeed),
                                             Effort::thorough(), ProgressLine().progress());
    return call.answer(balanceJson(found, encounter),
                       printed(BalanceReport::modes(found, encounter)) + '\n'
                           + printed(BalanceReport::tempos(found, encounter)) + '\n'
                           + verdictOn(found, encounter) + '\n',
                       found.isUnfair ? Status::Failed : Status::Done);
}

} // namespace

} // namespace skillwright::cli

namespace skillwright {

void registerSpeedCli(Registry &registry)
{
    using namespace cli;
    registry.add(Command{"",
                         "balance",
                         "The odds in action points against those in real time; fails on a gap",
                         {scenarioArgument, {"--seed", "The seed of the shared rolls (1)", "S"}},
                         balance});
    registry.add(SandboxStep{
        "deed DEED", [](Sandbox &sandbox, const Content &content, const QString &deed) {
            return doDeed(sandbox, spelling(deed, content.rules().parts.get<FateRules>().deeds));
        }});
    registry.add(SandboxStep{
        "fate SKILL", [](Sandbox &sandbox, const Content &content, const QString &skill) {
            return checkByFate(sandbox, Names::require(content, RecordKind::Skill, skill));
        }});
}

} // namespace skillwright
