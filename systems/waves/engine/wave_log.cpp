#include "systems/waves/engine/wave_log.h"

#include "engine/combat/recorder.h"
#include "engine/combat/system_event_type.h"
#include "engine/narration/mode_narrator.h"
#include "engine/replays/mode_log.h"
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
        return format("At {}; with energy {}, lives {}, health {} and progress {}",
                      showTick(stamp.tick), stamp.energy, stamp.lives, stamp.health,
                      stamp.progress);
    }

    void follow(std::vector<Standing> &standings, const Event &event) const override
    {
        standings[event.actor].health = event.parts.get<WaveStamp>().total;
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
                                   .title = "Lives lost",
                                   .condition = "An enemy gets through",
                                   .phrase = "{who} gets through",
                                   .system = &wavesSystem,
                                   .whyNever = [](const Encounter &encounter) -> std::string_view {
                                       return isInWaves(encounter.scenario, encounter.rules)
                                                  ? ""
                                                  : "This scenario is not a defence battle";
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
