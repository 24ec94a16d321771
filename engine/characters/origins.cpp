#include "engine/characters/origins.h"

#include "engine/content/unknown_origins.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include <algorithm>

namespace skillwright {

namespace {

std::string markOf(const SkillTree &tree, const Departure &departure)
{
    const auto &[kind, skill, field] = departure;
    const int position = tree.positionOf(skill);
    if (position == SkillTree::none)
        return skill + "/absent";
    if (kind == Departure::Kind::Value)
        return format("{}/{}={}", skill, keyFor(field),
                      showValue(field, tree[position].get(field)));
    return kind == Departure::Kind::Parent
               ? format("{}/parent={}", skill, tree.parentSkillOf(position))
               : skill + "/extra";
}

void takeAsGiven(Character &character, const Departure &departure, const SkillTree &version)
{
    const int position = character.skills.positionOf(departure.skill);
    if (departure.kind == Departure::Kind::Absent) {
        std::erase(character.given.skills, departure.skill);
        return;
    }
    SkillRow &row = character.skills[position];
    if (departure.kind == Departure::Kind::Extra) {
        row.baseline = Baseline{row.values, character.skills.parentSkillOf(position)};
        appendOnce(character.given.skills, row.skill);
    } else if (departure.kind == Departure::Kind::Parent) {
        row.baseline->parent = character.skills.parentSkillOf(position);
    } else {
        row.baseline->values.set(departure.field, version.find(row.skill)->get(departure.field));
    }
}

} // namespace

std::vector<Departure> departuresOf(const Character &character)
{
    using enum Departure::Kind;
    const SkillTree &tree = character.skills;
    std::vector<Departure> all;
    for (int position = 0; position < tree.size(); ++position) {
        const SkillRow &row = tree[position];
        if (!row.baseline) {
            all.push_back({Extra, row.skill});
            continue;
        }
        for (const Field field : templateFields) {
            if (row.isCustomised(field))
                all.push_back({Value, row.skill, field});
        }
        if (row.baseline->parent != tree.parentSkillOf(position))
            all.push_back({Parent, row.skill});
    }
    for (const std::string &skill : character.given.skills) {
        if (!tree.find(skill))
            all.push_back({Absent, skill});
    }
    return all;
}

bool isOfUnknownOrigin(const Character &character, const Departure &departure)
{
    const std::vector<std::string> &marks = character.parts.get<UnknownOrigins>().marks;
    return !marks.empty() && contains(marks, markOf(character.skills, departure));
}

void traceOrigins(Character &character, const std::function<bool(const Departure &)> &isStaffs,
                  const std::function<std::span<const SkillTree>()> &earlier)
{
    for (const Departure &departure : departuresOf(character)) {
        if (isStaffs(departure))
            continue;
        const std::string mark = markOf(character.skills, departure);
        const std::span<const SkillTree> versions = earlier();
        const auto same = std::ranges::find(
            versions, mark, [&](const SkillTree &version) { return markOf(version, departure); });
        if (same != versions.end())
            takeAsGiven(character, departure, *same);
        else if (departure.kind
                 != Departure::Kind::Extra) // that one has been learned, from whomever
            character.parts.get<UnknownOrigins>().marks.push_back(mark);
    }
}

void takeUnknownAsStaffs(Character &character)
{
    if (character.parts.find<UnknownOrigins>())
        character.parts.get<UnknownOrigins>().marks.clear();
}

} // namespace skillwright
