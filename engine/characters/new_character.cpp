#include "engine/characters/new_character.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/translation.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/merge.h"

namespace skillwright {

Character makeCharacter(const Content &content, const Lineage &lineage, std::string name)
{
    requireUsable(content, {RecordKind::Project, {}}, "/rules/ranks");
    for (const RecordKind kind : templateKinds) {
        if (!lineage[kind].empty())
            requireUsable(content, {kind, lineage[kind]});
    }
    Merge merge = mergeTemplates(content, lineage);
    Character character{.name = std::move(name),
                        .lineage = lineage,
                        .stats = merge.stats,
                        .flags = merge.flags,
                        .skills = std::move(merge.skills),
                        .given = {merge.stats, merge.flags}};
    for (const SkillRow &row : character.skills)
        character.given.skills.push_back(row.skill);
    equipNew(character, content);
    return character;
}

void requireAllowed(const Content &content, const Lineage &lineage)
{
    if (const std::string reason = whyBarred(content, lineage); !reason.empty())
        throw Error(reason + tr(", unless staff insist"));
}

} // namespace skillwright
