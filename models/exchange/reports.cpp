#include "models/exchange/reports.h"

#include "engine/characters/requests.h"
#include "engine/skills/ladders.h"
#include "models/system_models.h"

#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

Json rowJson(const SkillTree::Link &link, const Content &content, const Ladders &ladders)
{
    const SkillRow &row = link.row;
    Json json{{"skill", row.skill},
              {"name", content.skills.nameOf(row.skill)},
              {"parent", orNull(link.parent)}};
    for (const Field field : {Field::Curr, Field::St, Field::Max, Field::GoOn, Field::OpensAt}) {
        const FieldValue value = row.get(field);
        json[keyFor(field)] = value ? Json(value->toDouble()) : Json();
    }
    json["rank"] = orNull(ladders.rankNameOf(row.skill, row.curr));
    if (takesPowerLevels(row, content.skills)) {
        json["power_min"] = row.lowestPower();
        json["power_max"] = row.highestPower();
    }
    json["held"] = row.held;
    json["timer_ends"] = row.timerEnds ? Json(toIso(*row.timerEnds)) : Json();
    return json;
}

} // namespace

Json sheetJson(const Character &character, const Content &content)
{
    Json json{{"id", orNull(character.id)}, {"name", orNull(character.name)}};
    for (const RecordKind kind : templateKinds)
        json[nounFor(kind)] = orNull(character.lineage[kind]);
    json["stats"] = Json::object();
    for (const auto &[stat, value] : character.stats)
        json["stats"][stat] = value;
    json["flags"] = character.flags;
    json["equipment"] = character.equipment;
    json["notes"] = character.notes;
    json["skills"] = Json::array();
    const Ladders ladders(content);
    for (const SkillTree::Link &link : character.skills.links())
        json["skills"].push_back(rowJson(link, content, ladders));
    for (const AddToSheet add : systemModels().all<AddToSheet>())
        add(json, character, content);
    return json;
}

Json ranksJson(const Content &content)
{
    const Ladders ladders(content);
    Json skills = Json::array();
    for (const SkillDefinition &skill : content.skills) {
        const Ladder ladder = ladders.of(skill.id);
        if (ladder.isPerk)
            continue;
        skills.push_back(
            {{"skill", skill.id},
             {"name", skill.name},
             {"ceiling", ladder.ceiling.toDouble()},
             {"thresholds", std::vector(ladder.starts.begin() + 1, ladder.starts.end())}});
    }
    return {{"skills", skills}};
}

Json problemsJson(const Problems &problems)
{
    Json list = Json::array();
    for (const Problem &problem : problems) {
        list.push_back({{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                        {"file", fileOf(problem.record)},
                        {"message", problem.text()}});
    }
    return {{"problems", list}};
}

} // namespace skillwright
