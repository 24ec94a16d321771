#include "models/replays/fight_json.h"

#include "engine/narration/narration.h"
#include "engine/records/scenario_keys.h"
#include "models/replays/grid_json.h"
#include "models/replays/speed_json.h"
#include "models/replays/wave_json.h"

namespace skillwright {
namespace {

Json checkJson(const Check &check)
{
    return {{"roll", check.roll},
            {"target", check.target},
            {"success", check.succeeded()},
            {"terms", termsJson(check.terms)}};
}

Json damageJson(const DamageRoll &damage)
{
    return {{"dice", damage.dice},
            {"faces", damage.faces},
            {"rolled", damage.rolled},
            {"terms", termsJson(damage.terms)},
            {"amount", damage.amount}};
}

Json noteJson(const NoteEvent &note)
{
    Json json{{"type", typeOf(note.note)}, {"amount", note.amount}};
    if (!note.name.empty())
        json["name"] = note.name;
    if (note.defence)
        json["defence"] = checkJson(*note.defence);
    if (note.damage)
        json["damage"] = damageJson(*note.damage);
    if (note.note == Note::SpendsFate)
        json["use"] = written(note.use);
    if (note.note == Note::SwitchesMode)
        json["mode"] = written(note.mode);
    return json;
}

Json attackJson(const AttackEvent &attack)
{
    Json json{{"type", attack.heals ? "heal" : "attack"},
              {"target", attack.target},
              {"move", attack.move},
              {"skill", attack.skill},
              {"blow", attack.blow}};
    if (const auto &casting = attack.casting)
        json["casting"] = {{"power", casting->power},
                           {"cost", casting->cost},
                           {"pool", casting->pool},
                           {"pool_left", casting->poolLeft}};
    json["hit"] = checkJson(attack.hit);
    if (attack.critical)
        json["critical"] = criticalJson(*attack.critical);
    if (attack.defence) {
        json["defence"] = checkJson(*attack.defence);
        json["defence"]["skill"] = attack.defenceSkill;
    }
    if (attack.save)
        json["save"] = checkJson(*attack.save);
    if (attack.damage) {
        json["damage"] = damageJson(*attack.damage);
        json["damage"]["body_part"] = attack.heals ? Json() : Json(attack.bodyPart);
    }
    if (attack.readyIn)
        json["ready_in"] = *attack.readyIn;
    json["health_after"] = attack.healthAfter;
    if (attack.targetAfter)
        json["target_after"] = vitalsJson(*attack.targetAfter);
    if (attack.onGrid)
        json["on_grid"] = blowJson(*attack.onGrid);
    if (attack.inWaves)
        json["in_waves"] = waveBlowJson(*attack.inWaves);
    return json;
}

Json detailsJson(const Event &event)
{
    return std::visit(
        Overloaded{
            [](const AttackEvent &attack) { return attackJson(attack); },
            [](const NoteEvent &note) { return noteJson(note); },
            [](const PlanEvent &plan) { return planJson(plan); },
            [](const WaveEvent &news) { return newsJson(news); },
            [](const TacticEvent &tactic) { return tacticJson(tactic); },
            [](const InitiativeEvent &rolled) {
                return Json{{"type", "initiative"}, {"roll", rolled.roll}, {"bonus", rolled.bonus}};
            },
            [](const OffHandEvent &offHand) {
                return Json{{"type", "off_hand"}, {"check", checkJson(offHand.check)}};
            },
            [](const OutEvent &) { return Json{{"type", "out"}}; },
            [](const GainEvent &gain) {
                return Json{{"type", "gain"},
                            {"skill", gain.skill},
                            {"from", gain.from.toDouble()},
                            {"to", gain.to.toDouble()}};
            },
            [](const Award &award) {
                return Json{{"type", "experience"},
                            {"skill", award.skill},
                            {"category", award.category},
                            {"amount", award.amount},
                            {"total", award.total},
                            {"new_level", award.newLevel ? Json(*award.newLevel) : Json()}};
            },
            [](const Branching &branch) {
                return Json{{"type", "branch"}, {"parent", branch.parent}, {"skill", branch.skill}};
            }},
        event.what);
}

Json fighterJson(const LoggedFight &fight, int index)
{
    Json pools = Json::object();
    for (const std::string &pool : fight.encounter.rules.poolNames()) {
        const int size = fight.log.pools[index][pools.size()];
        pools[pool] = size;
    }
    return {{"name", fight.encounter.nameOf(index)},
            {"side", fight.encounter.fighters[index].side},
            {"health", fight.log.maxHealth[index]},
            {"pools", pools}};
}

} // namespace

Json rollJson(const Roll &roll)
{
    Json json = archive::write(ForcedRoll{roll.key, roll.face}, {}, Detail::Complete);
    json.update({{"sides", roll.sides}, {"forced", roll.forced}, {"event", roll.event}});
    return json;
}

Json eventJson(const Event &event, const LoggedFight &fight)
{
    Json json{{"round", event.round}, {"actor", event.actor}};
    json.update(detailsJson(event));
    if (event.beat)
        json["beat"] = beatJson(*event.beat);
    if (event.placing)
        json["placing"] = placingJson(*event.placing);
    if (event.pulse)
        json["pulse"] = pulseJson(*event.pulse);
    json["text"] = narrate(event, fight.encounter, fight.log, std::nullopt);
    return json;
}

Json fightJson(const LoggedFight &fight)
{
    Json json = fightOutlineJson(fight);
    for (const Event &event : fight.log.events)
        json["events"].push_back(eventJson(event, fight));
    for (const Roll &roll : fight.log.rolls)
        json["rolls"].push_back(rollJson(roll));
    return json;
}

Json fightOutlineJson(const LoggedFight &fight)
{
    const FightLog &log = fight.log;
    Json fighters = Json::array();
    for (int index = 0; index < countOf(log.maxHealth); ++index)
        fighters.push_back(fighterJson(fight, index));
    Json json{{"seed", std::to_string(fight.script.seed)},
              {"index", fight.script.index},
              {"winner", log.outcome.winner ? Json(*log.outcome.winner) : Json()},
              {"rounds", log.outcome.rounds},
              {"fighters", std::move(fighters)},
              {"events", Json::array()},
              {"rolls", Json::array()}};
    if (!fight.script.interventions.empty())
        json["interventions"] = archive::write(fight.script.interventions, {}, Detail::Minimal);
    return json;
}

} // namespace skillwright
