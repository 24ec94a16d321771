#include "models/exchange/template_import.h"

#include "engine/checks/checks.h"
#include "models/names.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"

namespace skillwright {
namespace {

/// Empty for a column that is passed over.
QString columnFor(const QString &header)
{
    if (const std::optional<Field> field = Table::fieldFor(header); field && field != Field::Curr)
        return qs(keyFor(*field));
    const QString name = nameKey(header);
    if (QStringList{"template", "class", "guild", "subclass", "race"}.contains(name))
        return "template";
    return name == "skill" || name == "parent" ? name : QString();
}

} // namespace

TemplateImport::TemplateImport(const Content &content, const QString &path,
                               std::optional<RecordKind> kind)
    : m_content(content)
    , m_kind(kind)
{
    const QString text = Table::decode(Files::read(path));
    try {
        for (const Table::Row &row : readHeader(text)) {
            try {
                readRow(row);
            } catch (const Error &error) {
                fail(tr("Line %1: %2").arg(row.line).arg(error.what()));
            }
        }
        if (m_drafts.empty())
            fail(tr("The table has a header but no rows"));
        for (Draft &draft : m_drafts)
            finish(std::move(draft));
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
    for (const RecordKey &key : changedRecords(content, m_content))
        ProjectFolder::requireWritable(content, key);
    if (const size_t added = m_content.skills.size() - content.skills.size(); added > 0)
        m_report << tr("Skills added to the catalogue: %1.").arg(added);
}

/// Tries each separator, and looks past any title for the header. Returns the rows below it.
std::vector<Table::Row> TemplateImport::readHeader(const QString &text)
{
    QString refusal = tr("No row names the columns that are needed: template (or class, guild, "
                         "subclass, race), skill, st and max");
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<Table::Row> rows;
        try {
            rows = Table::parse(text, separator);
        } catch (const Error &error) {
            refusal = error.what();
        }
        for (auto row = rows.begin(); row != rows.end(); ++row) {
            if (takeHeader(row->cells))
                return {row + 1, rows.end()};
        }
    }
    fail(refusal);
}

bool TemplateImport::takeHeader(const QStringList &cells)
{
    QStringList columns;
    std::ranges::transform(cells, std::back_inserter(columns), columnFor);
    if (!std::ranges::all_of(QStringList{"template", "skill", "st", "max"},
                             [&](const QString &needed) { return columns.contains(needed); }))
        return false;

    QStringList passedOver;
    for (int index = 0; index < cells.size(); ++index) {
        if (m_columns.contains(columns[index]))
            fail(tr("The columns '%1' and '%2' mean the same; keep one")
                     .arg(cells[m_columns[columns[index]]], cells[index]));
        if (!columns[index].isEmpty())
            m_columns[columns[index]] = index;
        else if (!cells[index].isEmpty())
            passedOver << cells[index];
    }
    if (!passedOver.isEmpty())
        m_report << tr("Columns passed over: %1.").arg(passedOver.join(", "));
    for (const RecordKind kind : templateKinds) {
        if (!m_kind && nameKey(cells[m_columns["template"]]) == qs(nounFor(kind)))
            m_kind = kind;
    }
    m_width = cells.size();
    return true;
}

QString TemplateImport::cell(const Table::Row &row, const QString &column) const
{
    return row.cells.value(m_columns.value(column, -1));
}

std::string TemplateImport::skillId(const QString &name)
{
    std::string &id = m_skillIds[name];
    if (id.empty())
        id = Names::findOrAddSkill(m_content, name);
    return id;
}

SkillRow TemplateImport::readValues(const Table::Row &row) const
{
    SkillRow values;
    for (const Field field : templateFields) {
        const QString text = cell(row, qs(keyFor(field)));
        FieldValue value;
        try {
            if (!text.isEmpty())
                value = Table::parseNumber(text);
        } catch (const Error &error) {
            fail(qs(labelFor(field)) + ": " + error.what());
        }
        requireFits(field, value);
        values.set(field, value);
    }
    return values;
}

void TemplateImport::readRow(const Table::Row &row)
{
    if (!row.cells.mid(m_width).join("").isEmpty())
        fail(tr("the row has more cells than the header"));
    // A template may be named on its first row only.
    if (const QString name = cell(row, "template"); !name.isEmpty())
        m_lastTemplate = name;
    if (m_lastTemplate.isEmpty())
        fail(tr("the template is not named"));
    const QString skill = cell(row, "skill");
    if (skill.isEmpty())
        fail(tr("the skill is not named"));

    auto draft = std::ranges::find(m_drafts, nameKey(m_lastTemplate),
                                   [](const Draft &each) { return nameKey(each.name); });
    if (draft == m_drafts.end())
        draft = m_drafts.insert(draft, {.name = m_lastTemplate});
    SkillTree::Link link{readValues(row), cell(row, "parent").toStdString()};
    link.row.skill = skillId(skill);
    for (size_t other = 0; other < draft->links.size(); ++other) {
        if (draft->links[other].row.skill == link.row.skill)
            fail(tr("%1 has '%2' already, on line %3")
                     .arg(draft->name, skill, QString::number(draft->lines[other])));
    }
    draft->links.push_back(std::move(link));
    draft->lines << row.line;
}

void TemplateImport::finish(Draft draft)
{
    // Parents are looked up last, since a child may be listed before its parent.
    for (size_t index = 0; index < draft.links.size(); ++index) {
        std::string &parent = draft.links[index].parent;
        if (parent.empty())
            continue;
        const std::string id = Names::find(m_content, RecordKind::Skill, qs(parent)).value_or("");
        if (std::ranges::none_of(draft.links,
                                 [&](const SkillTree::Link &link) { return link.row.skill == id; }))
            fail(tr("Line %1: the parent '%2' is not a skill of %3")
                     .arg(QString::number(draft.lines[index]), qs(parent), draft.name));
        parent = id;
    }

    const RecordKind kind = m_kind.value_or(RecordKind::Class);
    const std::optional<std::string> existing = Names::findByName(m_content, kind, draft.name);
    if (!existing)
        requireReadable(m_content, {kind, Names::newId({}, kind, draft.name)});
    Template imported = existing ? *m_content.templates(kind).find(*existing)
                                 : Template{.id = Names::newId(m_content, kind, draft.name),
                                            .name = draft.name.toStdString()};
    // A table has no place for these, so a skill that stays keeps them.
    for (SkillTree::Link &link : draft.links) {
        if (const SkillRow *old = imported.skills.find(link.row.skill)) {
            link.row.extra = old->extra;
            for (const Field field : {Field::PowerMin, Field::PowerMax}) {
                if (!m_columns.contains(qs(keyFor(field))))
                    link.row.set(field, old->get(field));
            }
        }
    }
    try {
        imported.skills = SkillTree::fromLinks(std::move(draft.links));
    } catch (const Error &error) {
        fail(draft.name + ": " + error.what());
    }
    const QString sentence =
        existing ? tr("%1 %2: skills replaced, now %3.") : tr("%1 %2: new, with %3 skills.");
    m_report << sentence.arg(Names::title(kind), draft.name,
                             QString::number(imported.skills.size()));
    m_templates.push_back({kind, imported.id});
    m_content.templates(kind).put(std::move(imported));
    for (const Problem &problem : checkRecord(m_content, m_templates.back())) {
        if (problem.severity == Severity::Error)
            m_report << tr("To be mended: %1").arg(qs(problem.text()));
    }
}

} // namespace skillwright
