#include "systems/speed/engine/speed_log.h"

#include "engine/core/translation.h"
#include "systems/speed/engine/speed_engine.h"
#include "systems/speed/engine/speed_narration.h"
#include "systems/speed/engine/speed_state.h"

namespace skillwright {

void describe(LogKeys &key, SpeedEvent &note)
{
    key("type", note.note);
    key("amount", note.amount, 0);
    key.ifAny("name", note.name);
    key.ifAny("defence", note.defence);
    key.ifAny("damage", note.damage);
    if (note.note == SpeedEventKind::SpendsFate)
        key("use", note.use);
    if (note.note == SpeedEventKind::SwitchesMode)
        key("mode", note.mode);
}

void describe(LogKeys &key, Vitals &vitals)
{
    key("health", vitals.health, 0, limits::number);
    key("fatigue", vitals.fatigue, 0, limits::number);
    key("position", vitals.position);
    key("poison", vitals.poison, 0);
    key("stun", vitals.stun, 0);
    key("fate_points", vitals.fatePoints, 0);
    key("unconscious", vitals.unconscious);

    std::vector<FateUse> waiting;
    std::ranges::copy_if(allFateUses, std::back_inserter(waiting),
                         [&](FateUse use) { return vitals.boons.has(use); });
    key("fate_waiting", waiting);
    for (const FateUse use : waiting)
        vitals.boons.add(use);
}

void describe(LogKeys &key, SpeedStamp &stamp)
{
    key("step", stamp.step, 0);
    key("mode", stamp.mode);
    key("began", stamp.began, -limits::number * limits::actionCost, limits::number);
    key("tick", stamp.tick, std::max(stamp.began, 0), limits::number);
    key("cost", stamp.cost, 0, limits::actionCost);
    key("points_left", stamp.pointsLeft, 0, limits::speed);
    key("after", stamp.after);
}

void describe(LogKeys &key, Critical &critical)
{
    key("margin", critical.margin, 0);
    key("sides", critical.sides, 0);
    key("roll", critical.roll, 0);
    key("chance", critical.chance, 0);
    key("table_sides", critical.tableSides, 0);
    key("table_roll", critical.tableRoll, 0);
    key("effect", critical.effect);
}

namespace {

class SpeedLog : public ModeLog
{
    bool applies(const Scenario &, const Rules &rules) const override
    {
        return hasSpeedCombat(rules);
    }

    void describeStamp(LogKeys &key, Event &event) const override
    {
        key("beat", event.parts.get<SpeedStamp>());
    }

    void describeAttack(LogKeys &key, AttackEvent &attack, std::string_view after) const override
    {
        auto &blow = attack.parts.get<SpeedBlow>();
        if (after == "hit")
            key.ifAny("critical", blow.critical);
        else if (after == "defence")
            key.ifAny("save", blow.save);
        else
            key.ifAny("target_after", blow.targetAfter);
    }

    std::string showStamp(const Event &event) const override
    {
        const auto &stamp = event.parts.get<SpeedStamp>();
        return tr("In {}, at tick {}; with health {}, Fatigue {} and {} fate, at {}",
                  describe(stamp.mode), stamp.tick, stamp.after.health, stamp.after.fatigue,
                  stamp.after.fatePoints, stamp.after.position);
    }

    void open(std::vector<Standing> &standings, const LoggedFight &fight) const override
    {
        for (int fighter = 0; fighter < countOf(standings); ++fighter)
            standings[fighter].parts.get<Vitals>() =
                openingVitals(fight.encounter.fighters[fighter], fight.encounter,
                              standings[fighter].health, maxFatigueOf(fight, fighter));
    }

    void follow(std::vector<Standing> &standings, const Event &event) const override
    {
        const Vitals &after = event.parts.get<SpeedStamp>().after;
        standings[event.actor].parts.get<Vitals>() = after;
        standings[event.actor].health = after.health;
        if (const auto *attack = std::get_if<AttackEvent>(&event.what);
            attack && attack->parts.get<SpeedBlow>().targetAfter)
            standings[attack->target].parts.get<Vitals>() =
                *attack->parts.get<SpeedBlow>().targetAfter;
    }

    void close(Standing &standing, const Rules &rules) const override
    {
        if (rules.has(fatigueSystem))
            standing.pools.erase(fatiguePool); // it is among the vitals
    }
};

} // namespace

void addSpeedLog(Registry &registry)
{
    registry.implement<ModeLog, SpeedLog>();
}

} // namespace skillwright
