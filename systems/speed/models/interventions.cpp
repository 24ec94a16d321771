#include "systems/speed/models/interventions.h"

#include "engine/core/lists.h"
#include "engine/core/parts.h"
#include "engine/replays/standings.h"
#include "engine/skills/merge.h"
#include "models/strings.h"
#include "systems/speed/engine/fate.h"
#include "systems/speed/engine/speed_narration.h"
#include "systems/speed/engine/speed_records.h"

namespace skillwright {
namespace {

/// An intervention waits for the step in hand to end.
int endOfStep(const FightLog &log, int position)
{
    return Interventions::eventsBefore(log, stepAfter(log, position));
}

Vitals vitalsAt(const LoggedFight &fight, int position, int fighter)
{
    return standingsAfter(fight, endOfStep(fight.log, position)).at(fighter).parts.get<Vitals>();
}

QString capitalised(std::string_view words)
{
    return qs(words).left(1).toUpper() + qs(words).mid(1);
}

} // namespace

int Interventions::eventsBefore(const FightLog &log, int step)
{
    const auto first = std::ranges::partition_point(log.events, [step](const Event &event) {
        return event.parts.find<SpeedStamp>() && event.parts.get<SpeedStamp>().step < step;
    });
    return static_cast<int>(first - log.events.begin());
}

bool Interventions::arePossible(const LoggedFight &fight, int position)
{
    return endOfStep(fight.log, position) < countOf(fight.log.events);
}

int Interventions::fatePoints(const LoggedFight &fight, int position, int fighter)
{
    return vitalsAt(fight, position, fighter).fatePoints;
}

QList<Interventions::Offer> Interventions::ofFate(const LoggedFight &fight, int position,
                                                  int fighter)
{
    const Rules &rules = fight.encounter.rules;
    const Vitals vitals = vitalsAt(fight, position, fighter);
    QList<Offer> offers;
    for (const FateUse use : allFateUses) {
        if (rules.has(systemOf(use)))
            offers << Offer{
                {stepAfter(fight.log, position), fighter, Parts::of(SpeedIntervention{use})},
                capitalised(skillwright::describe(use)),
                qs(fateRefusal(use, fight.encounter, fighter, vitals, fight.log.maxHealth[fighter],
                               maxFatigueOf(fight, fighter)))};
    }
    return offers;
}

QList<Interventions::Offer> Interventions::ofMode(const LoggedFight &fight, int position)
{
    CombatMode coming = modeOf(fight.encounter.scenario, fight.encounter.rules);
    for (int index = 0; index < endOfStep(fight.log, position); ++index) {
        if (const Event &event = fight.log.events[index]; !event.hasActor())
            coming = event.parts.get<SpeedEvent>().mode;
    }
    QList<Offer> offers;
    for (const CombatMode mode :
         std::array<CombatMode, 3>{actionPointsMode, realTimeMode, roundsMode})
        offers << Offer{{.step = stepAfter(fight.log, position),
                         .parts = Parts::of(SpeedIntervention{.mode = mode})},
                        capitalised(skillwright::describe(mode)),
                        mode == coming ? tr("as it is") : QString()};
    return offers;
}

QString Interventions::describe(const Intervention &made, const LoggedFight &fight)
{
    const auto &speedIntervention = made.parts.get<SpeedIntervention>();
    const bool isOfFate = speedIntervention.fate && made.fighter >= 0
                          && made.fighter < countOf(fight.encounter.fighters);
    const QString what =
        isOfFate
            ? tr("%1: %2").arg(qs(fight.encounter.nameOf(made.fighter)),
                               qs(skillwright::describe(*speedIntervention.fate)))
            : tr("Switch to %1")
                  .arg(qs(skillwright::describe(speedIntervention.mode.value_or(CombatMode()))));
    const int event = eventsBefore(fight.log, made.step);
    return event < eventsBefore(fight.log, made.step + 1)
               ? tr("%1, at event %2").arg(what, QString::number(event + 1))
               : tr("%1, which no longer happens").arg(what);
}

} // namespace skillwright
