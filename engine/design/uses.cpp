#include "engine/design/uses.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/name_walker.h"
#include "engine/skills/bases.h"
#include "engine/skills/merge_rules.h"
#include "engine/skills/tree_edits.h"
#include <set>

namespace skillwright {
namespace {

/// If a tree has both skills, folds the old one into the other.
void fold(SkillTree &tree, const std::string &old, const std::string &replacement)
{
    if (!tree.find(old) || !tree.find(replacement))
        return;
    const SkillRow gone = *tree.find(old);
    // The row that stays must be no harder to come by than the one that goes.
    const int from = tree.positionOf(replacement);
    const int to = tree.positionOf(old);
    if ((from > to && from < tree.endOfBranch(to))
        || takesOverPlace(gone.depth == 0, tree[from].depth == 0)) {
        tree[from].held = gone.held;
        tree[from].values.opensAt = gone.values.opensAt;
        moveSkill(tree, from, tree.parentOf(to), to);
    }
    std::vector<std::pair<Field, FieldValue>> higher;
    for (const Field field : allFields) {
        if (field != Field::OpensAt)
            higher.emplace_back(field,
                                std::max(gone.get(field), tree.find(replacement)->get(field)));
    }
    setFields(tree, tree.positionOf(replacement), higher);
    const std::vector<int> children = tree.childrenOf(tree.positionOf(old));
    if (!children.empty())
        moveSkills(tree, children, tree.positionOf(replacement), SkillTree::none);
    removeSkill(tree, tree.positionOf(old));
}

} // namespace

std::vector<Use> usesOf(const Content &content, const Subject &subject)
{
    std::vector<Use> uses;
    Content copy = content;
    forEachRecord(copy, [&](const RecordKey &key, auto &record) {
        NameWalker([&](auto kind, const std::string &id, const Location &location,
                       const std::string &how) {
            const bool isRepeat =
                !uses.empty() && uses.back().record == key && uses.back().location == location;
            if (kind == subject.kind && id == subject.id && !isRepeat)
                uses.push_back({key, location, how});
        }).walk(record);
    });
    return uses;
}

void replaceSkill(Content &content, const std::string &old, const std::string &replacement)
{
    if (old == replacement)
        throw Error(tr("A skill cannot replace itself"));
    if (!content.skills.contains(replacement))
        throw Error(tr("There is no skill '{}'", replacement));
    if (!content.unreadable.empty())
        throw Error(tr("{} could not be read, and may use the skill. Mend it first",
                       fileOf(content.unreadable.front().record)));
    const NameWalker renamer(
        [&](auto kind, std::string &id, const Location &, const std::string &) {
            if (kind == RecordKind::Skill && id == old)
                id = replacement;
        });
    std::set<RecordKey> keepers; // they have one of the two, so they do not do without the other
    // A template may have one of the two as its own, and inherit the other.
    for (const RecordKind kind : templateKindsAndBase) {
        for (const std::string &id : content.idsOf(kind)) {
            const Template &source = *content.templates(kind).find(id);
            if (!source.includes.empty()
                && (source.skills.find(old) || source.skills.find(replacement)))
                editWholeTree(content, {kind, id},
                              [&](SkillTree &tree) { fold(tree, old, replacement); });
            if (const SkillTree whole = wholeTemplate(content, {kind, id}).skills;
                whole.find(old) || whole.find(replacement))
                keepers.insert({kind, id});
        }
    }
    forEachRecord(content, [&]<class Record>(const RecordKey &key, Record &record) {
        if constexpr (std::is_same_v<Record, Template>) {
            if (keepers.contains(key))
                std::erase_if(record.without, [&](const std::string &skill) {
                    return skill == old || skill == replacement;
                });
            fold(record.skills, old, replacement);
            inDesignRules(&DesignRules::replaceInTemplate, record, old, replacement);
        } else if constexpr (std::is_same_v<Record, Scenario>) {
            forEachFrozen(record,
                          [&](Character &frozen) { replaceSkill(frozen, old, replacement); });
        }
        renamer.walk(record);
    });
}

void replaceSkill(Character &character, const std::string &old, const std::string &replacement)
{
    SkillTree &tree = character.skills;
    if (old == replacement)
        return;
    inDesignRules(&DesignRules::replaceInCharacter, character, old, replacement);
    fold(tree, old, replacement);
    // What the templates gave is renamed too, even if staff have removed it. Otherwise the change
    // would show as drift from them, and an update would bring the skill back.
    for (int position = 0; position < tree.size(); ++position) {
        SkillRow &row = tree[position];
        if (row.skill == old)
            row.skill = replacement;
        if (row.baseline && row.baseline->parent == old)
            row.baseline->parent =
                row.skill == replacement ? tree.parentSkillOf(position) : replacement;
    }
    if (std::erase(character.given.skills, old) > 0)
        appendOnce(character.given.skills, replacement);
}

} // namespace skillwright
