#include "engine/core/registry.h"
#include "models/editing/form_extras.h"
#include "models/editing/formula_help.h"
#include "models/exchange/reports.h"
#include "models/exchange/roll_list.h"
#include "models/fights/gauges.h"
#include "models/fights/playback.h"
#include "models/history/change_rules.h"
#include "models/history/changes.h"
#include "models/items/fight_moment_models.h"
#include "models/strings.h"
#include "systems/speed/engine/speed_narration.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/vitals.h"

namespace skillwright {

namespace {

QStringList conditionOf(const Vitals &vitals, const Rules &rules)
{
    QStringList parts;
    if (vitals.unconscious)
        parts << StandingsModel::tr("unconscious");
    if (vitals.stun > 0)
        parts << StandingsModel::tr("stunned");
    if (vitals.poison > 0)
        parts << StandingsModel::tr("poison %1").arg(vitals.poison);
    if (vitals.fatePoints > 0)
        parts << StandingsModel::tr("fate %1").arg(vitals.fatePoints);
    for (const FateUse use : allFateUses) {
        if (vitals.boons.has(use))
            parts << qs(describe(use));
    }
    if (rules.has(speedSystem))
        parts << StandingsModel::tr("at %1").arg(vitals.position);
    return parts;
}

/// The points that a fighter has left, if it is in the middle of its turn.
std::optional<int> pointsLeftOf(int fighter, const FightLog &log, int position)
{
    for (int index = position - 1;
         index >= 0 && log.events[index].round == log.events[position - 1].round; --index) {
        if (const auto *stamp = log.events[index].parts.find<SpeedStamp>();
            stamp && stamp->cost > 0)
            return stamp->mode == actionPointsMode && log.events[index].actor == fighter
                       ? std::optional(stamp->pointsLeft)
                       : std::nullopt;
    }
    return std::nullopt;
}

void describeVitals(QStringList &words, const Standing &standing, const LoggedFight &fight,
                    int fighter, int position)
{
    if (!hasSpeedCombat(fight.encounter.rules))
        return;
    words = conditionOf(standing.parts.get<Vitals>(), fight.encounter.rules) + words;
    if (const std::optional<int> left = pointsLeftOf(fighter, fight.log, position))
        words.prepend(StandingsModel::tr("%1 AP left").arg(*left));
}

class SpeedChanges : public ChangeRules
{
    QString subject(const Change &change, const Content &) const override
    {
        return change.path[0] == "fate_points" ? ChangeWords::tr("Fate points") : QString();
    }
};

} // namespace

void registerSpeedModels(Registry &registry)
{
    registry.add(FightClock{
        .isOffered = whileOn(speedSystem),
        .runsIn = [](const Encounter &encounter) { return encounter.rules.has(speedSystem); },
        .timeOf =
            [](const Event &event, const Rules &rules) {
                return timeOf(event.round, event.parts.get<SpeedStamp>().tick, rules);
            }});
    registry.add(
        Gauge{StandingsModel::tr("Fatigue"), maxFatigueOf,
              [](const Standing &standing) { return standing.parts.get<Vitals>().fatigue; },
              whileOn(fatigueSystem)});
    registry.add<DescribeStanding>(describeVitals);
    registry.add<AddToSheet>([](Json &sheet, const Character &character, const Content &content) {
        if (content.rules().has(fateSystem))
            sheet["fate_points"] = character.parts.get<SpeedCharacter>().fatePoints;
    });
    registry.add(ChoiceList{
        "deed", [](const FormModel &form, const std::string &) {
            return choicesAmong(form.project().content().rules().parts.get<FateRules>().names());
        }});
    registry.add(RollMention{R"(: d\d+ = (\d+) on the table:)"});
    const AttackTraits magical{.aptitude = mostAptitude};
    registry.add(SampleWeapon{&actionCostFormula, Parts::of(magical),
                              FormulaHelp::tr("with a speed factor of %1").arg(magical.speed)});
    registry.add(
        SampleWeapon{&damagePercentFormula, Parts::of(magical),
                     FormulaHelp::tr("with a weapon of aptitude %1").arg(magical.aptitude)});
    registry.implement<ChangeRules, SpeedChanges>();
}

} // namespace skillwright
