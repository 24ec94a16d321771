#include "models/exchange/template_import.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "models/names.h"

namespace skillwright {

std::optional<RecordKind> TemplateImport::kindNamedBy(const HeadedTable &table)
{
    return kindWithNoun(squashedKey(table.headerOf("template")).remove("name").toStdString());
}

TemplateImport::TemplateImport(const Content &content, const QString &text,
                               const TableImport::Options &options)
    : m_skills(content, RecordKind::Skill)
    , m_table(text, m_skills)
    , m_result{content, {}, m_table.table().report()}
    , m_kind(options.kind.value_or(kindNamedBy(m_table.table()).value_or(RecordKind::Class)))
    , m_templates(content, m_kind)
{
    if (!m_table.hasValues())
        fail(tr("No row names the columns that are needed: skill, with st and max"));
    QString name = firstTemplate(options);
    for (const TreeTable::Entry &entry : m_table.entries()) {
        name = entry.templateName.isEmpty() ? name : entry.templateName;
        Table::atLine(entry.line, [&] { add(entry, draftFor(name)); });
    }
    for (const Draft &draft : m_drafts)
        finish(draft);
    m_result.report = m_losses + m_result.report;
}

QString TemplateImport::firstTemplate(const TableImport::Options &options) const
{
    const HeadedTable &table = m_table.table();
    if (table.has("template") || !options.templateName.trimmed().isEmpty())
        return options.templateName.trimmed();
    const bool isStaffSheet = std::ranges::any_of(table.passedOver(), [](const QString &header) {
        return Table::fieldFor(header) == Field::Curr;
    });
    if (!isStaffSheet || options.sheetName.isEmpty())
        fail(tr("No column names the template (or class, guild, subclass, race). Add one, or "
                "give the template's name"));
    return options.sheetName;
}

TemplateImport::Draft &TemplateImport::draftFor(const QString &name)
{
    if (name.isEmpty())
        fail(tr("the template is not named"));
    const QString key = nameKey(name);
    if (!m_draftsByName.contains(key)) {
        if (countOf(m_drafts) == mostTemplates)
            fail(tr("the table has more than %1 templates").arg(mostTemplates));
        m_draftsByName[key] = m_drafts.size();
        m_drafts.push_back({.name = name});
    }
    return m_drafts[m_draftsByName[key]];
}

void TemplateImport::add(const TreeTable::Entry &entry, Draft &draft)
{
    if (entry.skill.isEmpty())
        return;
    std::string &skill = m_skillIds[entry.skill];
    if (m_skillIds.size() > mostSkills)
        fail(tr("the table has more than %1 different skills").arg(mostSkills));
    if (skill.empty())
        skill = m_skills.findOrAdd(m_result.content.skills, entry.skill);
    if (const auto [found, isNew] = draft.lines.emplace(skill, entry.line); !isNew)
        fail(tr("%1 has '%2' already, on line %3")
                 .arg(draft.name, entry.skill, QString::number(found->second)));
    draft.rows.emplace_back(skill, &entry);
}

/// A skill that stays keeps whatever the table has no column for.
SkillTree::Link TemplateImport::linkFor(const std::string &skill, const TreeTable::Entry &entry,
                                        const Draft &draft, const SkillTree &old) const
{
    const int position = old.positionOf(skill);
    const bool isNew = position == SkillTree::none;
    if (isNew)
        entry.requireStAndMax();
    SkillTree::Link link{isNew ? SkillRow{.skill = skill} : old[position]};

    if (entry.parent && !entry.parent->isEmpty()) {
        link.parent = m_skills.findName(*entry.parent).value_or("");
        if (!draft.lines.contains(link.parent))
            fail(tr("the parent '%1' is not a skill of %2").arg(*entry.parent, draft.name));
    }
    for (int above = isNew || entry.parent ? SkillTree::none : old.parentOf(position);
         above != SkillTree::none && link.parent.empty(); above = old.parentOf(above)) {
        if (draft.lines.contains(old[above].skill))
            link.parent = old[above].skill;
    }
    // These two were for its place under another skill.
    if (!isNew && link.parent != old.parentSkillOf(position)) {
        link.row.held = false;
        link.row.values.opensAt.reset();
    }
    for (const auto &[field, value] : entry.values)
        link.row.set(field, value);
    link.row.held = entry.held.value_or(link.row.held);
    return link;
}

void TemplateImport::finish(const Draft &draft)
{
    Content &content = m_result.content;
    const std::optional<std::string> existing = m_templates.named(draft.name);
    if (!existing)
        requireReadable(content, {m_kind, NameIndex::stemOf(draft.name, m_kind)});
    Template imported =
        existing ? *content.templates(m_kind).find(*existing)
                 : Template{.id = m_templates.newId(draft.name), .name = draft.name.toStdString()};
    std::vector<SkillTree::Link> links;
    for (const auto &row : draft.rows)
        Table::atLine(row.second->line, [&] {
            links.push_back(linkFor(row.first, *row.second, draft, imported.skills));
        });
    QStringList removed;
    for (const SkillRow &row : imported.skills) {
        if (!draft.lines.contains(row.skill))
            removed << qs(content.skills.nameOf(row.skill));
    }
    const SkillTree old = imported.skills;
    QStringList moved;
    for (const SkillTree::Link &link : links) {
        if (link.parent.empty() && old.find(link.row.skill) && old.find(link.row.skill)->depth > 0)
            moved << qs(content.skills.nameOf(link.row.skill));
    }
    try {
        imported.skills = SkillTree::fromLinks(std::move(links));
    } catch (const Error &error) {
        fail(tr("%1, from line %2: %3")
                 .arg(draft.name, QString::number(draft.rows.at(0).second->line), error.what()));
    }
    const QString sentence = !existing                ? tr("%1 %2: new. Skills: %3.")
                             : imported.skills == old ? tr("%1 %2: as it was. Skills: %3.")
                                                      : tr("%1 %2: skills replaced, now %3.");
    m_result.report << sentence.arg(Names::title(m_kind), draft.name,
                                    QString::number(imported.skills.size()));
    if (!removed.isEmpty())
        m_losses << tr("%1 loses: %2.").arg(draft.name, removed.join(", "));
    if (!moved.isEmpty())
        m_losses << tr("In %1, these no longer branch from anything: %2.")
                        .arg(draft.name, moved.join(", "));
    m_result.records.push_back({m_kind, imported.id});
    m_templates.put(imported.id, qs(imported.name));
    content.templates(m_kind).put(std::move(imported));
}

} // namespace skillwright
