#include "engine/game/game_values.h"
#include "engine/core/translation.h"

namespace skillwright {

std::vector<GameValue> gameValues(const SkillRow &row, std::optional<Instant> time,
                                  const GameKeys &keys)
{
    const InEnglish english; // the labels are translated where they are shown
    std::vector<GameValue> values;
    for (const Field field : allFields) {
        const FieldValue value = row.get(field);
        GameValue &added = values.emplace_back(GameValue{labelFor(field), keys.of(field),
                                                         isPowerLevel(field) ? "whole" : "number",
                                                         nullptr, value || field == Field::GoOn});
        if (value && isPowerLevel(field))
            added.value = value->whole();
        else if (value)
            added.value = value->toDouble();
    }
    values.push_back({trNoop("Held"), keys.held, "flag", row.held, row.held});
    values.push_back({trNoop("Timer"), keys.time, "time", nullptr, time.has_value()});
    if (time)
        values.back().value = time->time_since_epoch().count();
    return values;
}

Json treeForGame(const SkillTree &tree, const GameKeys &keys, const Catalogue &catalogue,
                 const std::function<std::optional<Instant>(const SkillRow &)> &timeOf, int parent)
{
    Json json = Json::object();
    for (const int position : tree.childrenOf(parent)) {
        Json &row = json[catalogue.nameOf(tree[position].skill)];
        for (const GameValue &each :
             gameValues(tree[position], timeOf ? timeOf(tree[position]) : std::nullopt, keys)) {
            if (each.isWritten && !each.key.empty())
                row[each.key] = each.value;
        }
        const Json branches = treeForGame(tree, keys, catalogue, timeOf, position);
        if (keys.parent.empty() && !keys.children.empty()) {
            row[keys.children] = branches;
            continue;
        }
        if (!keys.parent.empty())
            row[keys.parent] =
                parent == SkillTree::none ? Json() : Json(catalogue.nameOf(tree[parent].skill));
        json.update(branches);
    }
    return json;
}

} // namespace skillwright
