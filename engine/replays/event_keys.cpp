#include "engine/combat/system_event_type.h"
#include "engine/core/translation.h"
#include "engine/replays/mode_log.h"

#include <map>

namespace skillwright {

void describe(LogKeys &key, Modifier &term)
{
    key("reason", term.reason);
    key("amount", term.amount);
    key.ifAny("working", term.working.text);
}

void describe(LogKeys &key, Check &check)
{
    key("roll", check.roll);
    key("target", check.target);
    key.derived("success", check.succeeded());
    key("terms", check.terms);
}

void describe(LogKeys &key, DamageRoll &damage)
{
    key("dice", damage.dice);
    key("faces", damage.faces);
    key("rolled", damage.rolled);
    key("terms", damage.terms);
    key("amount", damage.amount, 0);
}

void describe(LogKeys &key, Casting &casting)
{
    key("power", casting.power);
    key("cost", casting.cost);
    key("pool", casting.pool);
    key("pool_left", casting.poolLeft);
}

namespace {

void describeAttack(LogKeys &key, AttackEvent &attack, const Encounter &encounter)
{
    const ModeLog &mode = ModeLog::of(encounter);
    key.derived("type", attack.heals ? "heal" : "attack");
    key("target", attack.target, 0, countOf(encounter.fighters) - 1);
    key("move", attack.move);
    key("skill", attack.skill);
    key("blow", attack.blow);
    key.ifAny("casting", attack.casting);
    key("hit", attack.hit);
    mode.describeAttack(key, attack, "hit");
    key.ifAny("defence", attack.defence);
    if (attack.defence)
        key.within("defence", [&](LogKeys &inner) { inner("skill", attack.defenceSkill); });
    mode.describeAttack(key, attack, "defence");
    key.ifAny("damage", attack.damage);
    if (attack.damage)
        key.within("damage", [&](LogKeys &inner) {
            inner.derived("body_part", attack.heals ? Json() : Json(attack.bodyPart));
            inner.ifAny("body_part", attack.bodyPart);
        });
    key.ifAny("ready_in", attack.readyIn);
    key("health_after", attack.healthAfter, 0, limits::number);
    mode.describeAttack(key, attack, "health_after");
}

/// An event of the type that is named, with nothing filled in.
decltype(Event::what) blankEvent(const std::string &type, const Encounter &encounter)
{
    static const std::map<std::string, decltype(Event::what)> ofCore{
        {"attack", AttackEvent()},
        {"heal", AttackEvent{.heals = true}},
        {"initiative", InitiativeEvent()},
        {"off_hand", OffHandEvent()},
        {"out", OutEvent()},
        {"join", PresenceEvent()},
        {"flee", PresenceEvent{true}},
        {"gain", GainEvent()},
        {"branch", Branching()}};
    if (const auto found = ofCore.find(type); found != ofCore.end())
        return found->second;
    for (const SystemEventType *each : implementationsOf<SystemEventType>()) {
        if (each->isWrittenAs(type, encounter))
            return SystemEvent{each};
    }
    throw Error(tr("'{}' is no type of event", type));
}

} // namespace

void describeEvent(LogKeys &key, Event &event, const Encounter &encounter, int firstRound)
{
    key("round", event.round, firstRound, limits::rounds);
    key("actor", event.actor, 0, countOf(encounter.fighters) - 1);
    if (const JsonNode *node = key.source()) {
        const std::string type = (*node)["type"].text();
        event.what = archive::located(node->path(), [&] { return blankEvent(type, encounter); });
    }
    std::visit(Overloaded{[&](AttackEvent &attack) { describeAttack(key, attack, encounter); },
                          [&](InitiativeEvent &rolled) {
                              key.derived("type", "initiative");
                              key("roll", rolled.roll);
                              key("bonus", rolled.bonus);
                          },
                          [&](OffHandEvent &offHand) {
                              key.derived("type", "off_hand");
                              key("check", offHand.check);
                          },
                          [&](OutEvent &) { key.derived("type", "out"); },
                          [&](PresenceEvent &moved) {
                              key.derived("type", moved.flees ? "flee" : "join");
                          },
                          [&](GainEvent &gain) {
                              key.derived("type", "gain");
                              key("skill", gain.skill);
                              key("from", gain.from);
                              key("to", gain.to);
                          },
                          [&](Branching &branch) {
                              key.derived("type", "branch");
                              key("parent", branch.parent);
                              key("skill", branch.skill);
                          },
                          [&](SystemEvent &own) { own.type->describe(key, event); }},
               event.what);
    ModeLog::of(encounter).describeStamp(key, event);
}

} // namespace skillwright
