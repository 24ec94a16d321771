#include "engine/characters/drift.h"

#include "engine/characters/new_character.h"
#include "engine/characters/origins.h"
#include "engine/content/unknown_origins.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/tree_edits.h"
#include <map>

namespace skillwright {
namespace {

using Kind = Update::Kind;

constexpr auto changedByStaff = trNoop("staff changed this");
constexpr auto unknownOrigin =
    trNoop("it is not known whether staff or the templates changed this");

bool wasChanged(const SkillTree &tree, int position)
{
    const SkillRow &row = tree[position];
    return row.baseline
           && (row.baseline->values != row.values
               || row.baseline->parent != tree.parentSkillOf(position));
}

std::string cautionIf(bool applies, const char *caution)
{
    return applies ? caution : "";
}

/// The nearest ancestor in `source` that the tree has too.
int placeFor(const SkillTree &tree, const SkillTree &source, int position)
{
    for (int parent = source.parentOf(position); parent != SkillTree::none;
         parent = source.parentOf(parent)) {
        if (tree.find(source[parent].skill))
            return tree.positionOf(source[parent].skill);
    }
    return SkillTree::none;
}

/// Parents may be reversed, so a descendant that is to become the parent steps out first.
void reparent(SkillTree &tree, const std::string &skill, const SkillTree &source)
{
    const auto parent = [&] { return placeFor(tree, source, source.positionOf(skill)); };
    if (const int position = tree.positionOf(skill);
        parent() > position && parent() < tree.endOfBranch(position))
        moveSkill(tree, parent(), tree.parentOf(position));
    moveSkill(tree, tree.positionOf(skill), parent());
    if (const int position = tree.positionOf(skill);
        source.find(skill)->depth == 0 && !tree[position].isKnown() && !tree[position].held)
        setField(tree, position, Field::Curr, tree[position].values.st);
}

} // namespace

Drift driftOf(const SkillTree &tree, int position, const SkillTree &current)
{
    const SkillRow &row = tree[position];
    const SkillRow *today = current.find(row.skill);
    return {.learned = !row.baseline,
            .changedByStaff = wasChanged(tree, position),
            .behind = row.baseline && (!today || today->baseline != row.baseline)};
}

bool isCustomised(const Character &character)
{
    return std::ranges::any_of(departuresOf(character), [&](const Departure &each) {
        return !isOfUnknownOrigin(character, each);
    });
}

bool hasUnknownOrigins(const Character &character)
{
    return character.parts.find<UnknownOrigins>()
           && std::ranges::any_of(departuresOf(character), [&](const Departure &each) {
                  return isOfUnknownOrigin(character, each);
              });
}

bool Update::isOfUnknownOrigin() const
{
    return caution == tr(unknownOrigin);
}

TemplateUpdate::TemplateUpdate(const Content &content, Character character, const Lineage &lineage)
    : m_character(std::move(character))
    , m_fresh(makeCharacter(content, lineage, {}))
{
    for (int position = 0; position < m_fresh.skills.size(); ++position)
        compareRow(position, content);
    for (const SkillRow &row : m_character.skills) {
        if (row.baseline && !m_fresh.skills.find(row.skill))
            m_updates.push_back({.kind = Kind::DropSkill,
                                 .subject = row.skill,
                                 .before = tr("Curr {}", row.curr),
                                 .caution = tr("drops a skill")});
    }
    const std::map<Kind, Departure::Kind> departures{{Kind::Value, Departure::Kind::Value},
                                                     {Kind::Parent, Departure::Kind::Parent},
                                                     {Kind::AddSkill, Departure::Kind::Absent}};
    for (Update &update : m_updates) {
        if (departures.contains(update.kind)
            && isOfUnknownOrigin(m_character,
                                 {departures.at(update.kind), update.subject, update.field}))
            update.caution = tr(unknownOrigin);
    }
    compareTraits();
}

void TemplateUpdate::compareRow(int position, const Content &content)
{
    const SkillRow &fresh = m_fresh.skills[position];
    const int own = m_character.skills.positionOf(fresh.skill);
    if (own == SkillTree::none) {
        m_updates.push_back({.kind = Kind::AddSkill,
                             .subject = fresh.skill,
                             .after = tr("St {}, Max {}", fresh.values.st, fresh.values.max),
                             .caution = cautionIf(contains(m_character.given.skills, fresh.skill),
                                                  tr("staff removed this"))});
        return;
    }
    const SkillRow &row = m_character.skills[own];
    for (const Field field : templateFields) {
        if (row.get(field) == fresh.get(field))
            continue;
        std::string caution =
            cautionIf(!row.baseline || row.isCustomised(field), tr(changedByStaff));
        if (caution.empty() && field == Field::Max && fresh.values.max < row.curr)
            caution = tr("it is below Curr");
        const auto isClosed = [&](int child) { return !m_character.skills[child].isKnown(); };
        if (caution.empty() && field == Field::GoOn && !fresh.values.goOn
            && std::ranges::any_of(m_character.skills.childrenOf(own), isClosed))
            caution = tr("its branches could never open");
        m_updates.push_back({Kind::Value, row.skill, field, showValue(field, row.get(field)),
                             showValue(field, fresh.get(field)), caution});
    }
    const auto nameOf = [&](const std::string &skill) {
        return skill.empty() ? tr("nothing") : content.skills.nameOf(skill);
    };
    if (const std::string parent = m_character.skills.parentSkillOf(own);
        parent != fresh.baseline->parent) {
        m_updates.push_back({.kind = Kind::Parent,
                             .subject = row.skill,
                             .before = nameOf(parent),
                             .after = nameOf(fresh.baseline->parent),
                             .caution = cautionIf(!row.baseline || row.baseline->parent != parent,
                                                  tr(changedByStaff))});
    }
}

void TemplateUpdate::compareTraits()
{
    const Given &given = m_character.given;
    for (const auto &[stat, value] : m_fresh.stats) {
        const int *own = m_character.stats.find(stat);
        if (own && *own == value)
            continue;
        const bool asGiven = own ? given.stats.contains(stat) && *given.stats.find(stat) == *own
                                 : !given.stats.contains(stat);
        m_updates.push_back({.kind = Kind::Stat,
                             .subject = stat,
                             .before = own ? std::to_string(*own) : tr("none"),
                             .after = std::to_string(value),
                             .caution = cautionIf(!asGiven, tr(changedByStaff))});
    }
    for (const std::string &flag : m_fresh.flags) {
        if (!contains(m_character.flags, flag))
            m_updates.push_back(
                {.kind = Kind::AddFlag,
                 .subject = flag,
                 .caution = cautionIf(contains(given.flags, flag), tr("staff removed this"))});
    }
    for (const std::string &flag : m_character.flags) {
        if (contains(given.flags, flag) && !contains(m_fresh.flags, flag))
            m_updates.push_back({.kind = Kind::DropFlag, .subject = flag});
    }
}

void TemplateUpdate::apply(Character &character, const Update &update) const
{
    SkillTree &tree = character.skills;
    const SkillTree &source = m_fresh.skills;
    const std::string &subject = update.subject;
    switch (update.kind) {
    case Kind::Value:
        setField(tree, tree.positionOf(subject), update.field,
                 source.find(subject)->get(update.field));
        break;
    case Kind::Parent:
        reparent(tree, subject, source);
        break;
    case Kind::AddSkill: {
        SkillRow row = *source.find(subject);
        row.curr = row.depth == 0 ? row.values.st : Hundredths();
        addSkill(tree, row, placeFor(tree, source, source.positionOf(subject)));
        break;
    }
    case Kind::DropSkill:
        removeSkill(tree, tree.positionOf(subject));
        break;
    case Kind::Stat:
        character.stats[subject] = *m_fresh.stats.find(subject);
        break;
    case Kind::AddFlag:
        character.flags.push_back(subject);
        break;
    case Kind::DropFlag:
        std::erase(character.flags, subject);
        break;
    }
}

Character TemplateUpdate::applied(const std::vector<Update> &chosen) const
{
    Character character = m_character;
    character.lineage = m_fresh.lineage;
    for (const Update &update : m_updates) {
        if (contains(chosen, update))
            apply(character, update);
    }

    // Whatever now agrees with the templates counts as given by them.
    Given &given = character.given;
    for (int position = 0; position < character.skills.size(); ++position) {
        SkillRow &row = character.skills[position];
        const SkillRow *fresh = m_fresh.skills.find(row.skill);
        if (!fresh)
            continue;
        appendOnce(given.skills, row.skill);
        if (!row.baseline)
            row.baseline = fresh->baseline;
        for (const Field field : templateFields) {
            if (row.get(field) == fresh->get(field) || row.isCustomised(field))
                row.baseline->values.set(field, fresh->get(field));
        }
        if (const std::string parent = character.skills.parentSkillOf(position);
            parent == fresh->baseline->parent || parent != row.baseline->parent)
            row.baseline->parent = fresh->baseline->parent;
    }
    std::erase_if(given.skills, [&](const std::string &skill) {
        return !m_fresh.skills.find(skill) && !character.skills.find(skill);
    });
    for (const auto &[stat, value] : m_fresh.stats) {
        if (character.stats.contains(stat) && *character.stats.find(stat) == value)
            given.stats[stat] = value;
    }
    for (const std::string &flag : m_fresh.flags) {
        if (contains(character.flags, flag))
            appendOnce(given.flags, flag);
    }
    std::erase_if(given.flags, [&](const std::string &flag) {
        return !contains(m_fresh.flags, flag) && !contains(character.flags, flag);
    });
    return character;
}

std::string describe(const Update &update, const Catalogue &catalogue)
{
    const std::string skill = catalogue.nameOf(update.subject);
    switch (update.kind) {
    case Kind::Value:
        return format("{}: {}", skill, labelFor(update.field));
    case Kind::Parent:
        return tr("{}: branches from", skill);
    case Kind::AddSkill:
        return tr("Add ") + skill;
    case Kind::DropSkill:
        return tr("Remove ") + skill;
    case Kind::Stat:
        return tr("Stat ") + update.subject;
    case Kind::AddFlag:
        return tr("Add the flag ") + update.subject;
    case Kind::DropFlag:
        break;
    }
    return tr("Remove the flag ") + update.subject;
}

} // namespace skillwright
