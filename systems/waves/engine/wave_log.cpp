#include "systems/waves/engine/wave_log.h"

#include "engine/combat/recorder.h"
#include "engine/combat/system_event_type.h"
#include "engine/core/translation.h"
#include "engine/narration/mode_narrator.h"
#include "engine/replays/mode_log.h"
#include "systems/waves/engine/snapshot.h"
#include "systems/waves/engine/wave_keys.h"
#include "systems/waves/engine/wave_narration.h"
#include "systems/waves/engine/wave_setup.h"
#include "systems/waves/engine/waves_engine.h"

namespace skillwright {

namespace archive {
static Words spellings(Tag<WaveEventKind> /*type*/)
{
    return {"summon", "boost", "recall", "cast",    "refused", "enter",
            "escape", "die",   "bleed",  "blasted", "pushed"};
}
static Words spellings(Tag<Refusal> /*type*/)
{
    return {"unknown", "no_energy",      "on_the_map", "not_on_the_map",
            "fallen",  "no_more_boosts", "no_room",    "no_target"};
}
} // namespace archive

void describe(LogKeys &key, WaveStamp &stamp)
{
    key("tick", stamp.tick, 0, limits::rounds * ticksASecond);
    key("energy", stamp.energy, 0);
    key("lives", stamp.lives, 0);
    key("nth", stamp.nth, 0, limits::enemies);
    key("health", stamp.health, 0, limits::number);
    key("total", stamp.total, 0, limits::number);
    key("progress", stamp.progress, 0);
}

void describe(LogKeys &key, WaveBlow &blow)
{
    key("nth", blow.nth, 0, limits::enemies);
    key("health", blow.health, 0, limits::number);
}

namespace {

class WaveEventType : public SystemEventType
{
    bool isWrittenAs(const std::string &type, const Encounter &encounter) const override
    {
        return isInWaves(encounter.scenario, encounter.rules)
               && contains(spellings(archive::Tag<WaveEventKind>()), type);
    }

    void describe(LogKeys &key, Event &event) const override
    {
        auto &waveEvent = event.parts.get<WaveEvent>();
        key("type", waveEvent.what);
        key("amount", waveEvent.amount, 0);
        key("boost", waveEvent.boost, 0, limits::boosts);
        key("name", waveEvent.name);
        key("at", waveEvent.at);
        key("why", waveEvent.why);
    }

    bool hasActor(const Event &event) const override
    {
        return event.parts.get<WaveEvent>().hasActor();
    }

    std::optional<EventKind> kindOf(const Event &event) const override
    {
        return event.parts.get<WaveEvent>().what == WaveEventKind::Escapes
                   ? std::optional<EventKind>(escapeKind)
                   : std::nullopt;
    }

    std::vector<std::string> explain(const Event &event, const Encounter &) const override
    {
        return {explainWaveEvent(event.parts.get<WaveEvent>(), event.parts.get<WaveStamp>())};
    }
};

void place(FieldStanding &field, const WaveEvent &event, const WaveStamp &stamp)
{
    using enum WaveEventKind;
    if (event.what == Summoned || event.what == Boosted || event.what == Recalled) {
        field.square = event.what == Recalled ? std::nullopt : std::optional(event.at);
        field.boost = event.boost;
    } else if (event.what == Enters) {
        field.walkers[stamp.nth] = {.mostHealth = std::max(stamp.health, 1), .pace = event.amount};
    } else if (event.what == Dies || event.what == Escapes) {
        field.walkers.erase(stamp.nth);
    }
}

class WaveLog : public ModeLog
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInWaves(scenario, rules);
    }

    void describeStamp(LogKeys &key, Event &event) const override
    {
        key("pulse", event.parts.get<WaveStamp>());
    }

    void describeAttack(LogKeys &key, AttackEvent &attack, std::string_view after) const override
    {
        if (after == "health_after")
            key("in_waves", attack.parts.get<WaveBlow>());
    }

    std::string showStamp(const Event &event) const override
    {
        const auto &stamp = event.parts.get<WaveStamp>();
        return tr("At {}; with energy {}, lives {}, health {} and progress {}",
                  showTick(stamp.tick), stamp.energy, stamp.lives, stamp.health, stamp.progress);
    }

    void follow(std::vector<Standing> &standings, const Event &event) const override
    {
        const auto &stamp = event.parts.get<WaveStamp>();
        standings[event.actor].health = stamp.total;
        if (!event.hasActor())
            return;
        auto &field = standings[event.actor].parts.get<FieldStanding>();
        if (const auto *own = event.parts.find<WaveEvent>())
            place(field, *own, stamp);
        if (const auto walker = field.walkers.find(stamp.nth); walker != field.walkers.end()) {
            walker->second.health = stamp.health;
            walker->second.progress = stamp.progress;
            walker->second.tick = stamp.tick;
        }
        if (stamp.total == 0)
            field = {.walkers = field.walkers};
        if (const auto *attack = std::get_if<AttackEvent>(&event.what)) {
            const auto &blow = attack->parts.get<WaveBlow>();
            auto &walkers = standings[attack->target].parts.get<FieldStanding>().walkers;
            if (const auto struck = walkers.find(blow.nth); struck != walkers.end())
                struck->second.health = blow.health;
        }
    }
};

class WaveNarrator : public ModeNarrator
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isInWaves(scenario, rules);
    }

    std::string nameIn(const Event &event, int fighter, const Encounter &encounter) const override
    {
        return skillwright::nameIn(event, fighter, encounter);
    }

    Victim victimOf(const AttackEvent &attack, const Encounter &encounter) const override
    {
        const auto &blow = attack.parts.get<WaveBlow>();
        return {nameInWave(encounter.nameOf(attack.target), blow.nth), blow.health,
                blow.nth > 0 ? enemiesIn(encounter.fighters[attack.target].orders) : 1};
    }
};

} // namespace

constexpr EventKindSpec escapeKind{.key = "escape",
                                   .title = trNoop("Lives lost"),
                                   .condition = trNoop("An enemy gets through"),
                                   .phrase = trNoop("{who} gets through"),
                                   .system = &wavesSystem,
                                   .whyNever = [](const Encounter &encounter) -> std::string_view {
                                       return isInWaves(encounter.scenario, encounter.rules)
                                                  ? ""
                                                  : tr("This scenario is not a defence battle");
                                   }};

void tell(AnyObserver &observer, int round, int fighter, const WaveEvent &event)
{
    if (observer.recorder)
        observer.recorder->add(theOne<WaveEventType>().make(round, fighter, event));
    else if (event.what == WaveEventKind::Escapes)
        observer.happened(fighter, escapeKind);
}

void addWaveLog(Registry &registry)
{
    registry.add(&escapeKind);
    registry.implement<SystemEventType, WaveEventType>();
    registry.implement<ModeLog, WaveLog>();
    registry.implement<ModeNarrator, WaveNarrator>();
}

} // namespace skillwright
