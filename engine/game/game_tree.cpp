#include "engine/game/game_tree.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/skills/merge.h"

#include <map>

namespace skillwright {

namespace {

using Links = std::vector<SkillTree::Link>;

SkillRow rowAsRead(const MappedObject::Skill &skill, SkillRow row, const GameKeys &keys)
{
    for (const Field field : allFields) {
        if (!keys.of(field).empty() && !(field == Field::Max && skill.lacksMax))
            row.set(field, skill.row.get(field));
    }
    row.held = keys.held.empty() ? row.held : skill.row.held;
    return row;
}

/// Hangs the rows on the skeleton, whose other rows are closed.
Links onSkeleton(const Links &read, const SkillTree &skeleton, const SkillTree &given)
{
    Links links = skeleton.links();
    for (SkillTree::Link &each : links)
        each.row.curr = {};
    for (const SkillTree::Link &each : read) {
        if (const int position = skeleton.positionOf(each.row.skill); position != SkillTree::none) {
            links[position].row = each.row;
            continue;
        }
        const int inTemplates = given.positionOf(each.row.skill);
        const std::string parent =
            inTemplates == SkillTree::none ? "" : given.parentSkillOf(inTemplates);
        links.push_back({each.row, skeleton.find(parent) ? parent : ""});
    }
    return links;
}

void takeTimers(Character &character, const OrderedMap<GameRow> &rows,
                const OrderedMap<GameRow> &before, GameClock &clock)
{
    for (int position = 0; position < character.skills.size(); ++position) {
        SkillRow &row = character.skills[position];
        const std::optional<Instant> time = rows.valueOr(row.skill, {}).time;
        if (!time)
            row.timerEnds.reset();
        else if (before.valueOr(row.skill, {}).time != time)
            row.timerEnds = *time + clock.timerAfter(character, row.skill);
    }
}

} // namespace

void takeTree(Character &character, GameLink &link, const MappedObject &mapped,
              const SkillTree &own, const Content &content, GameClock &clock,
              const std::function<std::string(std::string &name)> &idFor)
{
    const GameMapping &mapping = content.project.game;
    const GameKeys keys = mapping.keysInUse();
    const bool lacksAny =
        !mapping.hasBranches() || std::ranges::any_of(keys.fields, &std::string::empty);
    const SkillTree given =
        lacksAny ? mergeTemplates(content, character.lineage).skills : SkillTree();
    const std::array<const SkillTree *, 3> earlier{&character.skills, &own, &given};
    const Hundredths usualMax =
        mapping.defaultMax.value_or(Hundredths::fromWhole(content.rules().die));

    OrderedMap<GameRow> rows;
    std::map<std::string, std::string> ids;
    Links links;
    for (const MappedObject::Skill &skill : mapped.skills()) {
        std::string name = skill.name;
        const std::string id = ids[skill.name] = idFor(name);
        if (rows.contains(id))
            throw Error(tr("'{}' and '{}' are one skill, which a tree can have only once",
                           rows[id].name, skill.name));
        rows[id] = {name, skill.time};
        const auto *const known =
            std::ranges::find_if(earlier, [&](const SkillTree *tree) { return tree->find(id); });
        const SkillRow usual{.skill = id,
                             .values = {std::min(Hundredths::fromWhole(1), usualMax),
                                        std::max(usualMax, skill.row.curr)}};
        links.push_back(
            {rowAsRead(skill, known == earlier.end() ? usual : *(*known)->find(id), keys),
             skill.parent});
    }
    for (SkillTree::Link &each : links) {
        if (!each.parent.empty() && !ids.contains(each.parent))
            throw Error(tr("The parent of '{}' is '{}', which is not on the tree",
                           rows[each.row.skill].name, each.parent));
        each.parent = each.parent.empty() ? "" : ids[each.parent];
    }
    if (!mapping.hasBranches())
        links = onSkeleton(links, character.skills.empty() ? given : character.skills, given);
    character.skills = SkillTree::fromLinks(std::move(links));
    if (!keys.time.empty())
        takeTimers(character, rows, link.rows, clock);
    link.rows = std::move(rows);
}

} // namespace skillwright
