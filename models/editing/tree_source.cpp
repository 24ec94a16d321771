#include "models/editing/tree_source.h"

#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/skills/bases.h"
#include "engine/skills/tree_edits.h"
#include "models/editing/project_change.h"
#include "models/strings.h"

namespace skillwright {

TreeSource::TreeSource(Project &project, Kind kind, QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_kind(kind)
{}

QString TreeSource::labelOf(Field field) const
{
    return qs(labelFor(field));
}

QString TreeSource::textOf(Field field, FieldValue value, const QString &absent) const
{
    return qs(showValue(field, value, absent.toStdString()));
}

SkillValues TreeSource::valuesFor(const std::string &skill) const
{
    return suggestedValues(m_project.content(), skill);
}

void TreeSource::reset(const QString &label, const QList<int> &positions)
{
    edit(label, [&](SkillTree &tree, Content &) {
        for (const int position : positions)
            resetToBaseline(tree, position);
    });
}

TemplateSource::TemplateSource(Project &project, RecordKey key, QObject *parent)
    : TreeSource(project, Kind::Template, parent)
    , m_key(std::move(key))
{
    connect(&project, &Project::shownChanged, this,
            when(&ProjectChange::touchesTrees, [this] { Q_EMIT changed(); }));
}

SkillTree TemplateSource::shown() const
{
    const Template *found = project().whole().templates(m_key.kind).find(m_key.id);
    return found ? found->skills : SkillTree();
}

Problems TemplateSource::problems() const
{
    return checkRecord(project().shown(), m_key);
}

void TemplateSource::edit(const QString &label, const Edit &change)
{
    project().edit(
        TreeSource::tr("%1 in %2").arg(label, project().nameOf(m_key)), [&](Content &content) {
            const SkillTree before = shown();
            SkillTree wanted;
            editWholeTree(content, m_key, [&](SkillTree &tree) {
                change(tree, content);
                wanted = tree;
            });
            if (wanted != before && wholeTemplate(content, m_key).skills == before)
                fail(TreeSource::tr("Skills that a base gives come first, in the base's order"));
        });
}

void TemplateSource::tryOut(const std::function<void(SkillTree &)> &change)
{
    project().tryOut([&](Content &content) { editWholeTree(content, m_key, change); });
}

std::map<std::string, TreeSource::Inherited> TemplateSource::inherited() const
{
    std::map<std::string, Inherited> rows;
    if (const Template *source = project().shown().templates(m_key.kind).find(m_key.id)) {
        for (const auto &[skill, base] : inheritedSkills(project().shown(), *source))
            rows[skill] = {base, source->skills.find(skill) != nullptr};
    }
    return rows;
}

void TemplateSource::reset(const QString &label, const QList<int> &positions)
{
    const SkillTree tree = shown();
    std::vector<std::string> skills;
    for (const int position : positions)
        skills.push_back(tree[position].skill);
    project().edit(TreeSource::tr("%1 in %2").arg(label, project().nameOf(m_key)),
                   [&](Content &content) { resetToBases(content, m_key, skills); });
}

CharacterSource::CharacterSource(Project &project, CharacterDraft &draft, QObject *parent)
    : TreeSource(project, Kind::Character, parent)
    , m_draft(draft)
{
    connect(&project, &Project::shownChanged, this,
            when(&ProjectChange::touchesDesign, [this] { Q_EMIT changed(); }));
    connect(&draft, &CharacterDraft::shownChanged, this, &TreeSource::changed);
}

Problems CharacterSource::problems() const
{
    return checkCharacter(project().shown(), m_draft.shown());
}

void CharacterSource::edit(const QString &label, const Edit &change)
{
    m_draft.edit(label, [&](Character &character) {
        project().edit(TreeSource::tr("Add to the Skill Catalogue"),
                       [&](Content &content) { change(character.skills, content); });
    });
}

void CharacterSource::tryOut(const std::function<void(SkillTree &)> &change)
{
    m_draft.tryOut([&](Character &character) { change(character.skills); });
}

PreviewSource::PreviewSource(Project &project, QObject *parent)
    : TreeSource(project, Kind::Preview, parent)
{
    connect(&project, &Project::shownChanged, this,
            when(&ProjectChange::touchesTrees, [this] { setLineage(m_lineage); }));
}

void PreviewSource::setLineage(const Lineage &lineage)
{
    m_lineage = lineage;
    try {
        m_merge = mergeTemplates(project().shown(), lineage);
    } catch (const Error &error) {
        m_merge = {.notes = {{.message = error.what()}}};
    }
    Q_EMIT changed();
}

const Provenance *PreviewSource::provenance(int position) const
{
    return position < countOf(m_merge.provenance) ? &m_merge.provenance[position] : nullptr;
}

std::optional<SkillTree> CharacterSource::templatesToday() const
{
    try {
        return makeCharacter(project().content(), m_draft.shown().lineage, {}).skills;
    } catch (const Error &) {
        return std::nullopt; // that is listed as a problem of its own
    }
}

} // namespace skillwright
