#include "models/exchange/template_import.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "models/names.h"

#include <QSet>

namespace skillwright {
namespace {

QString columnFor(const QString &header)
{
    if (const std::optional<Field> field = Table::fieldFor(header); field && field != Field::Curr)
        return qs(keyFor(*field));
    const QString name = squashedKey(header);
    if (QStringList{"template", "class", "guild", "subclass", "race"}.contains(name))
        return "template";
    return QStringList{"skill", "parent", "held"}.contains(name) ? name : QString();
}

} // namespace

HeadedTable TemplateImport::tableOf(const QString &text, HeadedTable::Extent extent)
{
    return {text,
            columnFor,
            {"skill", "st", "max"},
            tr("template (or class, guild, subclass, race), skill, st and max"),
            extent};
}

std::optional<RecordKind> TemplateImport::kindNamedBy(const HeadedTable &table)
{
    return kindWithNoun(squashedKey(table.headerOf("template")).toStdString());
}

TemplateImport::TemplateImport(const Content &content, const QString &text,
                               const TableImport::Options &options)
    : m_table(tableOf(text))
    , m_result{content, {}, m_table.report()}
    , m_kind(options.kind.value_or(kindNamedBy(m_table).value_or(RecordKind::Class)))
    , m_lastTemplate(options.templateName.trimmed())
{
    if (!m_table.has("template") && m_lastTemplate.isEmpty()) {
        const bool isStaffSheet =
            std::ranges::any_of(m_table.passedOver(), [](const QString &header) {
                return Table::fieldFor(header) == Field::Curr;
            });
        if (!isStaffSheet || options.sheetName.isEmpty())
            fail(tr("No column names the template (or class, guild, subclass, race). Add one, or "
                    "give the template's name"));
        m_lastTemplate = options.sheetName;
    }
    QSet<QString> names;
    for (const Table::Row &row : m_table.rows()) {
        m_namesParents |= !m_table.cell(row, "parent").isEmpty();
        names << Table::undotted(m_table.cell(row, "skill")).second;
    }
    if (names.size() > mostSkills)
        fail(tr("The table has more than %1 different skills").arg(mostSkills));
    m_table.forEachRow([this](const Table::Row &row) { readRow(row); });
    for (Draft &draft : m_drafts)
        finish(std::move(draft));
}

std::string TemplateImport::skillId(const QString &name)
{
    std::string &id = m_skillIds[name];

    if (id.empty())
        id = Names::findOrAddSkill(m_result.content, name);
    return id;
}

SkillRow TemplateImport::readValues(const Table::Row &row) const
{
    SkillRow values;
    for (const Field field : templateFields) {
        const QString text = m_table.cell(row, qs(keyFor(field)));
        FieldValue value;
        try {
            if (!Table::isBlank(text))
                value = Table::parseNumber(text);
        } catch (const Error &error) {
            fail(qs(labelFor(field)) + ": " + error.what());
        }
        requireFits(field, value);
        values.set(field, value);
    }
    values.held = Table::parseSwitch(m_table.cell(row, "held"));
    return values;
}

TemplateImport::Draft &TemplateImport::draftFor(const Table::Row &row)
{
    // A template may be named on its first row only.
    if (const QString name = m_table.cell(row, "template"); !name.isEmpty())
        m_lastTemplate = name;
    if (m_lastTemplate.isEmpty())
        fail(tr("the template is not named"));
    const QString key = nameKey(m_lastTemplate);
    if (!m_draftsByName.contains(key)) {
        if (countOf(m_drafts) == mostTemplates)
            fail(tr("the table has more than %1 templates").arg(mostTemplates));
        m_draftsByName[key] = m_drafts.size();
        m_drafts.push_back({.name = m_lastTemplate});
    }
    return m_drafts[m_draftsByName[key]];
}

std::pair<QString, QString> TemplateImport::skillAndParent(const Table::Row &row,
                                                           Draft &draft) const
{
    const QString typed = m_table.cell(row, "skill");
    QString parent = m_table.cell(row, "parent");
    if (Table::isBlank(parent) && !m_skillIds.contains(parent))
        parent.clear();
    // Beside a column of parents, a name such as .NET is only a name.
    const bool isOnlyName =
        (m_namesParents && !typed.contains(". "))
        || (typed.startsWith('.') && Names::findByName(m_result.content, RecordKind::Skill, typed));
    const auto [depth, name] = isOnlyName ? std::pair(0, typed) : Table::undotted(typed);
    if (name.isEmpty())
        fail(tr("the skill is not named"));
    while (!draft.ancestors.isEmpty() && draft.ancestors.last().first >= depth)
        draft.ancestors.removeLast();
    if (depth > 0 && draft.ancestors.isEmpty() && parent.isEmpty())
        fail(tr("'%1' has leading dots, but no skill above it has fewer").arg(name));
    const QString byDots = draft.ancestors.isEmpty() ? QString() : draft.ancestors.last().second;
    if (!parent.isEmpty() && !byDots.isEmpty() && nameKey(parent) != nameKey(byDots))
        fail(tr("by its dots the parent of '%1' is '%2', but the column says '%3'")
                 .arg(name, byDots, parent));
    draft.ancestors.emplace_back(depth, name);
    return {name, parent.isEmpty() ? byDots : parent};
}

void TemplateImport::readRow(const Table::Row &row)
{
    Draft &draft = draftFor(row);
    if (row.cells.join("") == m_table.cell(row, "template"))
        return; // a heading, or a template with no skills
    const auto [skill, parent] = skillAndParent(row, draft);
    SkillTree::Link link{readValues(row), parent.toStdString()};
    link.row.skill = skillId(skill);
    int &line = draft.lines[qs(link.row.skill)];
    if (line > 0)
        fail(tr("%1 has '%2' already, on line %3").arg(draft.name, skill, QString::number(line)));
    line = row.line;
    draft.links.push_back(std::move(link));
}

void TemplateImport::finish(Draft draft)
{
    Content &content = m_result.content;
    // Parents are looked up last, since a child may be listed before its parent.
    for (SkillTree::Link &link : draft.links) {
        if (link.parent.empty())
            continue;
        const QString parent = qs(link.parent);
        link.parent = m_skillIds.contains(parent)
                          ? m_skillIds[parent]
                          : Names::find(content, RecordKind::Skill, parent).value_or("");
        if (!draft.lines.contains(qs(link.parent)))
            fail(tr("Line %1: the parent '%2' is not a skill of %3")
                     .arg(QString::number(draft.lines[qs(link.row.skill)]), parent, draft.name));
    }

    const std::optional<std::string> existing = Names::findByName(content, m_kind, draft.name);
    if (!existing)
        requireReadable(content, {m_kind, Names::newId({}, m_kind, draft.name)});
    Template imported = existing ? *content.templates(m_kind).find(*existing)
                                 : Template{.id = Names::newId(content, m_kind, draft.name),
                                            .name = draft.name.toStdString()};
    // A skill that stays keeps what the table has no column for.
    for (SkillTree::Link &link : draft.links) {
        if (const SkillRow *old = imported.skills.find(link.row.skill)) {
            link.row.extra = old->extra;
            const bool isInPlace =
                imported.skills.parentSkillOf(imported.skills.positionOf(old->skill))
                == link.parent;
            link.row.held |= isInPlace && old->held && !m_table.has("held");
            for (const Field field : {Field::OpensAt, Field::PowerMin, Field::PowerMax}) {
                if (!m_table.has(qs(keyFor(field))) && (isInPlace || field != Field::OpensAt))
                    link.row.set(field, old->get(field));
            }
        }
    }
    QStringList removed;
    for (const SkillRow &row : imported.skills) {
        if (!draft.lines.contains(qs(row.skill)))
            removed << qs(content.skills.nameOf(row.skill));
    }
    const int firstLine = draft.lines.empty() ? 0 : std::ranges::min(draft.lines.values());
    try {
        imported.skills = SkillTree::fromLinks(std::move(draft.links));
    } catch (const Error &error) {
        fail(tr("%1, from line %2: %3").arg(draft.name, QString::number(firstLine), error.what()));
    }
    const QString sentence =
        existing ? tr("%1 %2: skills replaced, now %3.") : tr("%1 %2: new. Skills: %3.");
    m_result.report << sentence.arg(Names::title(m_kind), draft.name,
                                    QString::number(imported.skills.size()));
    if (!removed.isEmpty())
        m_result.report << tr("%1 loses: %2.").arg(draft.name, removed.join(", "));
    m_result.records.push_back({m_kind, imported.id});
    content.templates(m_kind).put(std::move(imported));
}

} // namespace skillwright
