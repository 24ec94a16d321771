#include "engine/speed/vitals.h"
#include "models/fights/gauges.h"
#include "models/fights/playback.h"
#include "models/items/fight_moment_models.h"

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
    if (rules.has(System::Speed))
        parts << StandingsModel::tr("at %1").arg(vitals.position);
    return parts;
}

/// The points that a fighter has left, if it is in the middle of its turn.
std::optional<int> pointsLeftOf(int fighter, const FightLog &log, int position)
{
    for (int index = position - 1;
         index >= 0 && log.events[index].round == log.events[position - 1].round; --index) {
        if (const std::optional<Beat> &beat = log.events[index].beat; beat && beat->cost > 0)
            return beat->mode == CombatMode::ActionPoints && log.events[index].actor == fighter
                       ? std::optional(beat->pointsLeft)
                       : std::nullopt;
    }
    return std::nullopt;
}

void describeVitals(QStringList &words, const Standing &standing, const LoggedFight &fight,
                    int fighter, int position)
{
    words = conditionOf(standing.vitals, fight.encounter.rules) + words;
    if (const std::optional<int> left = pointsLeftOf(fighter, fight.log, position))
        words.prepend(StandingsModel::tr("%1 AP left").arg(*left));
}

} // namespace

void registerSpeedModels(Registry &registry)
{
    registry.add(FightClock{
        .isOffered = whileOn(System::Speed),
        .runsIn = [](const Encounter &encounter) { return encounter.rules.has(System::Speed); },
        .timeOf =
            [](const Event &event, const Rules &rules) {
                return timeOf(event.round, event.beat ? event.beat->tick : 0, rules);
            },
        .secondsATurn = [](const Rules &rules) { return std::max(rules.combat.roundSeconds, 1); }});
    registry.add(Gauge{StandingsModel::tr("Fatigue"), maxFatigueOf,
                       [](const Standing &standing) { return standing.vitals.fatigue; },
                       whileOn(System::Fatigue)});
    registry.add<DescribeStanding>(describeVitals);
}

} // namespace skillwright
