#include "models/tables/tree_table.h"

#include "models/tables/printed_table.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

QString treeColumnFor(const QString &header, TreeTable::Curr curr)
{
    if (const std::optional<Field> field = Table::fieldFor(header))
        return field != Field::Curr || curr == TreeTable::Curr::Read ? qs(keyFor(*field))
                                                                     : QString();
    static const QRegularExpression suffix("(?<=.)name$");
    const QString word = squashedKey(header).remove(suffix);
    if (QStringList{"template", "class", "guild", "subclass", "race"}.contains(word))
        return "template";
    if (QStringList{"parent", "parentskill", "branchesfrom", "branchfrom", "branchof",
                    "prerequisite", "requires"}
            .contains(word))
        return "parent";
    return word == "skill" || word == "held" ? word : QString();
}

HeadedTable treeTableOf(const QString &text, TreeTable::Curr curr, HeadedTable::Extent extent,
                        int firstLine = 1)
{
    return {
        text,      [curr](const QString &header) { return treeColumnFor(header, curr); },
        {"skill"}, TreeTable::tr("template (or class, guild, subclass, race), skill, st and max"),
        extent,    firstLine};
}

QString headerFor(const QList<Field> &fields)
{
    QString header = "skill";
    for (const Field field : fields)
        header += '\t' + qs(keyFor(field));
    return header + '\n';
}

} // namespace

bool TreeTable::Entry::gives(Field field) const
{
    return std::ranges::count(values, field, &std::pair<Field, FieldValue>::first) > 0;
}

void TreeTable::Entry::requireStAndMax() const
{
    for (const Field field : {Field::St, Field::Max}) {
        if (!gives(field))
            fail(tr("'%1' is new to this tree, and no column gives its %2")
                     .arg(skill, qs(labelFor(field))));
    }
}

HeadedTable TreeTable::headerOf(const QString &text)
{
    return treeTableOf(text, Curr::PassedOver, HeadedTable::Extent::HeaderOnly);
}

bool TreeTable::hasHeader(const QString &text)
{
    try {
        return headerOf(text).has("skill");
    } catch (const Error &) {
        return false;
    }
}

TreeTable::TreeTable(const QString &text, const NameIndex &skills, Curr curr)
    : m_table(treeTableOf(text, curr, HeadedTable::Extent::Whole))
{
    readAll(skills);
}

TreeTable::TreeTable(const QString &text, const NameIndex &skills, const QList<Field> &fields)
    : m_table(treeTableOf(headerFor(fields) + text, Curr::Read, HeadedTable::Extent::Whole, 0))
    , m_hasOwnHeader(false)
{
    readAll(skills);
}

bool TreeTable::hasValues() const
{
    return m_table.has("parent") || m_table.has("held")
           || std::ranges::any_of(allFields,
                                  [&](Field field) { return m_table.has(qs(keyFor(field))); });
}

void TreeTable::readAll(const NameIndex &skills)
{
    if (const int line = m_table.titledSection(); line > 0 && !m_table.has("template"))
        fail(tr("Line %1: the header comes again below a title, so this may be another template's "
                "table. Take each by itself, or remove this header")
                 .arg(line));
    m_table.passOverTotals("skill", [&](const Table::Row &row) {
        return skills.named(m_table.cell(row, "skill")).has_value();
    });
    m_table.passOverTotals("template", [&](const Table::Row &row) {
        return !m_table.cell(row, "skill").isEmpty()
               || row.cells.join("") == m_table.cell(row, "template");
    });
    for (const Table::Row &row : m_table.rows()) {
        m_namesParents |= !Table::isBlank(m_table.cell(row, "parent"));
        m_names << m_table.cell(row, "skill");
    }
    m_table.forEachRow([&](const Table::Row &row) { m_entries.push_back(read(row, skills)); });
    // A plain list says nothing of which skill branches from which.
    QString owner;
    for (Entry &entry : m_entries) {
        owner = entry.templateName.isEmpty() ? owner : nameKey(entry.templateName);
        if (!m_nestedTemplates.contains(owner) && !m_table.has("parent"))
            entry.parent.reset();
    }
}

TreeTable::Entry TreeTable::read(const Table::Row &row, const NameIndex &skills)
{
    Entry entry{.templateName = Table::onOneLine(m_table.cell(row, "template")), .line = row.line};
    if (!entry.templateName.isEmpty())
        m_template = nameKey(entry.templateName);
    if (row.cells.join("") == m_table.cell(row, "template"))
        return entry; // a heading, or a template with no skills
    readPlace(entry, row, skills);
    for (const Field field : allFields) {
        const QString column = qs(keyFor(field));
        if (!m_table.has(column) || (!m_hasOwnHeader && m_table.endsBefore(row, column)))
            continue;
        FieldValue value;
        try {
            if (const QString text = m_table.figure(row, column); !Table::isBlank(text))
                value = Table::parseNumber(text);
        } catch (const Error &error) {
            fail(qs(labelFor(field)) + ": " + error.what());
        }
        requireFits(field, value);
        entry.values.emplace_back(field, value);
    }
    if (m_table.has("held"))
        entry.held = Table::parseSwitch(m_table.cell(row, "held"));
    return entry;
}

/// Depth is shown by dots, by the lines of a tree, by bullets or by spaces alone.
void TreeTable::readPlace(Entry &entry, const Table::Row &row, const NameIndex &skills)
{
    static const QRegularExpression dots(R"(^[.…\s]*)");
    static const QRegularExpression drawn(
        QString(R"(^(?:[%1]\s*|[-|`+\\*>]+\s+|[|`+\\]-+)*)").arg(treeLines));
    static const QRegularExpression unsplit(R"((\s\s|[,;|])\s*\d[\d.]*(\s|[,;|]|$))");
    const QString typed = Table::onOneLine(m_table.cell(row, "skill"));
    QString parent = Table::onOneLine(m_table.cell(row, "parent"));
    if (Table::isBlank(parent) && (parent.isEmpty() || !m_names.contains(parent)))
        parent.clear();

    // Beside a column of parents, a name such as .NET is only a name.
    const bool isOnlyName = skills.named(typed).has_value();
    const QString dotted = isOnlyName || (m_namesParents && !typed.contains(". "))
                               ? QString()
                               : dots.match(typed).captured();
    const QString prefix = isOnlyName || !dotted.isEmpty() ? dotted : drawn.match(typed).captured();
    entry.skill = typed.mid(prefix.size());
    if (entry.skill.isEmpty())
        fail(tr("the skill is not named"));
    static const QRegularExpression number(R"(^[-+]?[\d.,]+\s*%?$)");
    if (!isOnlyName && entry.skill.contains(number))
        fail(tr("'%1' is a number where a skill's name should be. Values need their skills beside "
                "them")
                 .arg(entry.skill));
    if (!isOnlyName && !m_hasOwnHeader && row.cells.size() == 1 && entry.skill.contains(unsplit))
        fail(tr("'%1' seems to be a whole row; copy the header row too").arg(entry.skill.left(60)));
    // A spreadsheet turns three typed dots into one character.
    const qsizetype marks =
        dotted.isEmpty() ? prefix.size() : dotted.count('.') + 3 * dotted.count(u'…');
    const int depth = m_namesParents && dotted.isEmpty()
                          ? 0
                          : m_table.indentOf(row, "skill") + static_cast<int>(marks);

    std::vector<Ancestor> &ancestors = m_ancestors[m_template];
    while (!ancestors.empty() && ancestors.back().depth >= depth)
        ancestors.pop_back();
    if (!dotted.isEmpty() && ancestors.empty() && parent.isEmpty())
        fail(tr("'%1' has leading dots, but no skill above it has fewer").arg(entry.skill));
    const QString above = ancestors.empty() ? QString() : ancestors.back().name;
    if (!parent.isEmpty() && !above.isEmpty() && nameKey(parent) != nameKey(above))
        fail(tr("by its dots the parent of '%1' is '%2', but the column says '%3'")
                 .arg(entry.skill, above, parent));
    if (!above.isEmpty())
        m_nestedTemplates << m_template;
    ancestors.push_back({depth, entry.skill});
    entry.parent = parent.isEmpty() ? above : parent;
}

} // namespace skillwright
