#include "models/fights/scenario_edits.h"

#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/replays/replay.h"
#include "models/editing/roster.h"
#include "models/names.h"

#include <cmath>

namespace skillwright {
namespace {

bool needsDatabase(const Fighter &fighter)
{
    return !fighter.character.empty() && !fighter.frozen;
}

void freeze(Fighter &fighter, Project &project)
{
    fighter.frozen = frozenCopy(project.roster().current(qs(fighter.character)));
}

} // namespace

void ScenarioEdits::change(Project &project, const std::string &id, const QString &label,
                           const std::function<void(Scenario &)> &edit)
{
    project.edit(tr("%1 in %2").arg(label, project.nameOf({RecordKind::Scenario, id})),
                 [&](Content &content) { content.scenarios.update(id, edit); });
}

void ScenarioEdits::setFrozen(Project &project, const std::string &id, int side, int place,
                              bool frozen)
{
    change(project, id, frozen ? tr("Freeze a Character") : tr("Thaw a Character"),
           [&](Scenario &scenario) {
               Fighter &fighter = scenario.sides.at(side).fighters.at(place);
               fighter.frozen.reset();
               if (frozen)
                   freeze(fighter, project);
           });
}

void ScenarioEdits::freezeAll(Project &project, const std::string &id)
{
    change(project, id, tr("Freeze Characters"), [&](Scenario &scenario) {
        for (Side &side : scenario.sides) {
            for (Fighter &fighter : side.fighters) {
                if (needsDatabase(fighter))
                    freeze(fighter, project);
            }
        }
    });
}

QStringList ScenarioEdits::unfrozen(const Scenario &scenario)
{
    QStringList names;
    for (const Side &side : scenario.sides) {
        for (const Fighter &fighter : side.fighters) {
            if (needsDatabase(fighter))
                appendOnce(names, qs(fighter.character));
        }
    }
    return names;
}

std::string ScenarioEdits::keepAsCheck(Project &project, const LoggedFight &fight)
{
    ExpectedOutcome expected{
        .script = {fight.script.seed, fight.script.index, {}, fight.script.interventions},
        .rounds = fight.log.outcome.rounds};
    for (const Roll &roll : fight.log.rolls) {
        if (roll.forced)
            expected.script.forced.push_back({roll.key, roll.face});
    }
    std::string pointer;
    change(project, fight.encounter.scenario.id, tr("Keep a Fight as a Check"),
           [&](Scenario &scenario) {
               if (const std::optional<int> winner = fight.log.outcome.winner)
                   expected.winner = sideName(scenario.sides.at(*winner), project.content());
               if (!expected.script.forced.empty() || !expected.script.interventions.empty())
                   expected.lineUp = fighterNames(scenario, project.content());
               std::vector<ExpectedOutcome> &outcomes = scenario.expect.outcomes;
               appendOnce(outcomes, expected);
               pointer = format("/expect/outcomes/{}",
                                std::ranges::find(outcomes, expected) - outcomes.begin());
           });
    return pointer;
}

void ScenarioEdits::keepOdds(Project &project, const std::string &id, const Odds &odds)
{
    constexpr int leeway = 5;
    change(project, id, tr("Keep the Odds as Checks"), [&](Scenario &scenario) {
        for (size_t side = 0; side < std::min(odds.win.size(), scenario.sides.size()); ++side) {
            const auto percent = static_cast<int>(std::lround(100 * odds.win[side].value));
            const std::string winner = sideName(scenario.sides[side], project.content());
            std::erase_if(scenario.expect.chances,
                          [&](const ExpectedChance &chance) { return chance.winner == winner; });
            scenario.expect.chances.push_back(
                {winner, Hundredths::fromWhole(std::max(percent - leeway, 0)),
                 Hundredths::fromWhole(std::min(percent + leeway, 100))});
        }
    });
}

RecordKey ScenarioEdits::createFromMatchup(Project &project, const std::string &first,
                                           const std::string &second, const MatchupTerms &terms)
{
    Scenario scenario = matchupScenario(project.content(), first, second, terms);
    const QString name =
        Names::freeName(project.content(), RecordKind::Scenario, qs(scenario.name));
    scenario.name = name.toStdString();
    scenario.id = Names::newId(project.content(), RecordKind::Scenario, name);
    project.edit(tr("Create %1").arg(name),
                 [&](Content &content) { content.scenarios.put(scenario); });
    return {RecordKind::Scenario, scenario.id};
}

} // namespace skillwright
