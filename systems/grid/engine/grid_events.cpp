#include "systems/grid/engine/grid_events.h"

#include "engine/combat/system_event_type.h"
#include "engine/core/translation.h"
#include "engine/narration/mode_narrator.h"
#include "systems/grid/engine/grid_engine.h"
#include "systems/grid/engine/grid_log.h"
#include "systems/grid/engine/grid_narration.h"

namespace skillwright {

namespace {

class PlanEventType : public SystemEventType
{
    bool isWrittenAs(const std::string &type, const Encounter &encounter) const override
    {
        return isOnGrid(encounter.scenario, encounter.rules) && type == "plan";
    }

    void describe(LogKeys &key, Event &event) const override
    {
        skillwright::describe(key, event.parts.get<PlanEvent>());
    }

    std::vector<std::string> explain(const Event &event, const Encounter &encounter) const override
    {
        return explainPlan(event.parts.get<PlanEvent>(), encounter.rules);
    }

    int lineCount(const Event &event) const override
    {
        return lineCountOf(event.parts.get<PlanEvent>());
    }
};

class GridEventType : public SystemEventType
{
    bool isWrittenAs(const std::string &type, const Encounter &encounter) const override
    {
        return isOnGrid(encounter.scenario, encounter.rules)
               && contains(spellings(archive::Tag<GridEventKind>()), type);
    }

    void describe(LogKeys &key, Event &event) const override
    {
        skillwright::describe(key, event.parts.get<GridEvent>());
    }

    bool isNarrated(const Event &event, std::optional<int> /*viewpoint*/) const override
    {
        return event.parts.get<GridEvent>().what == GridEventKind::Drinks;
    }

    std::string narrate(const Voice &voice) const override
    {
        return voice.about(voice.wording().parts.get<GridWording>().drinks, voice.event.actor,
                           "item", voice.event.parts.get<GridEvent>().name);
    }

    std::vector<std::string> explain(const Event &event, const Encounter &) const override
    {
        return {explainGridEvent(event.parts.get<GridEvent>(), event.parts.get<GridStamp>().after)};
    }
};

/// One of which nothing is so, for an attack in another mode.
const GridBlow &blowIn(const AttackReport &report)
{
    static const GridBlow none;
    const auto *details = report.details.as<BlowReport>();
    return details ? details->blow : none;
}

std::string_view whyNotOnGrid(const Encounter &encounter)
{
    return isOnGrid(encounter.scenario, encounter.rules)
               ? ""
               : tr("This scenario is not fought on the grid");
}

} // namespace

constexpr EventKindSpec friendlyFireKind{
    .key = "friendly_fire",
    .title = trNoop("Friendly fire"),
    .condition = trNoop("A friend is struck"),
    .phrase = trNoop("{who} strikes a friend{amount}{with}"),
    .beforeAmount = trNoop(" for"),
    .system = &gridSystem,
    .isOfAttack = true,
    .isInReport =
        [](const AttackReport &report) {
            return isFriendlyFire(blowIn(report), report.result.landed, report.heals);
        },
    .isInAttack =
        [](const AttackEvent &attack) {
            return isFriendlyFire(attack.parts.get<GridBlow>(), attack.damage.has_value(),
                                  attack.heals);
        },
    .whyNever = whyNotOnGrid};

constexpr EventKindSpec luckKind{
    .key = "luck",
    .title = trNoop("Strokes of luck"),
    .condition = trNoop("Luck turns a blow"),
    .phrase = trNoop("luck tells in a blow by {who}{with}"),
    .system = &luckSystem,
    .isOfAttack = true,
    .isInReport = [](const AttackReport &report) { return blowIn(report).isLucky(); },
    .isInAttack = [](const AttackEvent &attack) { return attack.parts.get<GridBlow>().isLucky(); },
    .whyNever = whyNotOnGrid};

void record(Recorder &recorder, int round, int unit, PlanEvent plan)
{
    recorder.add(theOne<PlanEventType>().make(round, unit, std::move(plan)), recorder.takeThrown());
}

void record(Recorder &recorder, int round, int unit, GridEvent event)
{
    recorder.add(theOne<GridEventType>().make(round, unit, std::move(event)),
                 recorder.takeThrown());
}

void addGridEvents(Registry &registry)
{
    registry.add(&friendlyFireKind);
    registry.add(&luckKind);
    registry.implement<SystemEventType, PlanEventType>();
    registry.implement<SystemEventType, GridEventType>();
}

} // namespace skillwright
