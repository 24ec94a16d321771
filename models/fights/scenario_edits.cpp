#include "models/fights/scenario_edits.h"

#include "engine/batches/search.h"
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

void eraseCheck(Expectations &expect, const std::string &pointer)
{
    forEachCheckList(expect, [&](auto &list, std::string_view key) {
        for (int index = 0; index < countOf(list); ++index) {
            if (pointer == format("/expect/{}/{}", key, index))
                list.erase(list.begin() + index);
        }
    });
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

void ScenarioEdits::addDescription(Project &project, const Encounter &encounter, int fighter,
                                   const QString &description)
{
    const auto [side, place] = encounter.placeOf(fighter);
    change(project, encounter.scenario.id, tr("Match a Description"),
           [&, side = side, place = place](Scenario &scenario) {
               appendOnce(scenario.sides.at(side).fighters.at(place).knownAs,
                          description.toStdString());
           });
}

Scenario ScenarioEdits::homeOf(const Encounter &recorded, const Content &content)
{
    Scenario scenario = recorded.scenario;
    if (const Scenario *own = content.scenarios.find(scenario.id)) {
        scenario.expect = own->expect;
        if (scenario == *own)
            return scenario;
    }
    scenario.expect = {};
    for (int fighter = 0; fighter < countOf(recorded.fighters); ++fighter) {
        const auto [side, place] = recorded.placeOf(fighter);
        if (Fighter &listed = scenario.sides[side].fighters[place]; needsDatabase(listed))
            listed.frozen = frozenCopy(recorded.fighters[fighter].origin);
    }
    const QString name = Names::freeName(content, RecordKind::Scenario, qs(scenario.name));
    scenario.name = name.toStdString();
    scenario.id = Names::newId(content, RecordKind::Scenario, name);
    return scenario;
}

std::optional<FightCondition> ScenarioEdits::ifMet(const LoggedFight &fight,
                                                   const std::optional<FightCondition> &sought)
{
    try {
        return sought && *sought != FightCondition()
                       && fightMeets(fight.encounter, fight.script, *sought)
                   ? sought
                   : std::nullopt;
    } catch (const Error &) {
        return std::nullopt; // what was sought is no longer in the scenario
    }
}

ExpectedFight ScenarioEdits::checkOn(const LoggedFight &fight,
                                     const std::optional<FightCondition> &sought)
{
    const auto &[winner, rounds] = fight.log.outcome;
    ExpectedFight check{
        {{fight.script.seed,
          fight.script.index,
          {},
          fight.script.interventions,
          fight.script.seats}},
        {winner ? fight.encounter.sideName(*winner) : "", !winner, {rounds, rounds}}};
    for (const Roll &roll : fight.log.rolls) {
        if (roll.forced)
            check.fight.script.forced.push_back({roll.key, roll.face, roll.isInferred});
    }
    if (!check.fight.script.forced.empty() || !fight.script.interventions.empty())
        std::ranges::transform(fight.encounter.fighters, std::back_inserter(check.fight.lineUp),
                               &Combatant::listedName);
    check.condition = ifMet(fight, sought).value_or(check.condition);
    return check;
}

AnyCheck ScenarioEdits::asListed(AnyCheck check, const Encounter &encounter)
{
    const auto fighter = [&](std::string &name) {
        if (!name.empty())
            name = encounter.fighters[encounter.fighterCalled(name)].listedName;
    };
    const auto side = [&](std::string &name) {
        if (name.empty() || !encounter.scenario.sides[encounter.sideCalled(name)].name.empty())
            return;
        std::vector<std::string> listed;
        for (const Combatant &each : encounter.fighters) {
            if (each.side == encounter.sideCalled(name))
                listed.push_back(each.listedName);
        }
        name = joined(listed, ", ");
    };
    std::visit(
        [&](auto &each) {
            if constexpr (requires { each.report; })
                fighter(each.report.seenBy);
            if constexpr (requires { each.condition; }) {
                FightCondition &condition = each.condition;
                side(condition.winner);
                for (std::string *name :
                     {&condition.event.fighter, &condition.event.against, &condition.after.fighter,
                      &condition.after.against, &condition.healthOf})
                    fighter(*name);
            }
        },
        check);
    return check;
}

std::optional<AnyCheck> ScenarioEdits::checkAt(const Scenario &scenario, const std::string &pointer)
{
    std::optional<AnyCheck> found;
    forEachCheck(scenario.expect, [&](const auto &check, const std::string &place) {
        if ((pointer + '/').starts_with(place + '/'))
            found = check;
    });
    return found;
}

std::string ScenarioEdits::putCheck(Project &project, const Scenario &scenario,
                                    const AnyCheck &check, const std::string &inPlaceOf)
{
    std::string pointer;
    const auto put = [&](Scenario &own) {
        forEachCheck(own.expect, [&]<class Kind>(Kind &each, const std::string &place) {
            if (const Kind *alike = std::get_if<Kind>(&check);
                alike && (place == inPlaceOf || (inPlaceOf.empty() && each == *alike))) {
                each = *alike;
                pointer = place;
            }
        });
        if (!pointer.empty())
            return;
        eraseCheck(own.expect, inPlaceOf);
        forEachCheckList(own.expect,
                         [&]<class Kind>(std::vector<Kind> &list, std::string_view key) {
                             if (const Kind *added = std::get_if<Kind>(&check)) {
                                 pointer = format("/expect/{}/{}", key, list.size());
                                 list.push_back(*added);
                             }
                         });
    };
    project.edit((inPlaceOf.empty() ? tr("Keep a Check in %1") : tr("Change a Check in %1"))
                     .arg(qs(scenario.name)),
                 [&](Content &content) {
                     if (!content.scenarios.contains(scenario.id))
                         content.scenarios.put(scenario);
                     content.scenarios.update(scenario.id, put);
                 });
    return pointer;
}

void ScenarioEdits::removeCheck(Project &project, const std::string &id, const std::string &pointer)
{
    change(project, id, tr("Remove a Check"),
           [&](Scenario &scenario) { eraseCheck(scenario.expect, pointer); });
}

void ScenarioEdits::keepOdds(Project &project, const std::string &id, const Odds &odds)
{
    constexpr int leeway = 5;
    change(project, id, tr("Keep the Odds as Checks"), [&](Scenario &scenario) {
        for (size_t side = 0; side < std::min(odds.win.size(), scenario.sides.size()); ++side) {
            const auto percent = static_cast<int>(std::lround(100 * odds.win[side].value));
            const std::string winner = sideName(scenario.sides[side], project.content());
            std::vector<ExpectedChance> &chances = scenario.expect.chances;
            const auto old = std::ranges::find(chances, winner, &ExpectedChance::winner);
            const CheckLabel label = old == chances.end() ? CheckLabel() : old->label;
            std::erase_if(chances,
                          [&](const ExpectedChance &chance) { return chance.winner == winner; });
            chances.push_back({winner, Hundredths::fromWhole(std::max(percent - leeway, 0)),
                               Hundredths::fromWhole(std::min(percent + leeway, 100)), label});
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
