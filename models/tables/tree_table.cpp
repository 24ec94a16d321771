#include "models/tables/tree_table.h"

#include "models/tables/printed_table.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

const HeadedTable::Vocabulary &treeWords()
{
    static const HeadedTable::Vocabulary words{TreeTable::meaningOf, {"skill"}};
    return words;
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

QString TreeTable::meaningOf(const QString &header)
{
    if (const std::optional<Field> field = Table::fieldFor(header))
        return qs(keyFor(*field));
    static const QRegularExpression suffix("(?<=.)name$");
    static const QSet<QString> templates{"template", "class",    "guild",      "subclass",
                                         "subguild", "race",     "profession", "career",
                                         "species",  "ancestry", "archetype"};
    static const QSet<QString> parents{"parent",   "parentskill",  "branchesfrom", "branchfrom",
                                       "branchof", "prerequisite", "requires"};
    const QString word = squashedKey(header).remove(suffix);
    if (templates.contains(word))
        return "template";
    if (parents.contains(word))
        return "parent";
    return word == "skill" || word == "held" ? word : QString();
}

bool TreeTable::hasHeader(const QString &text)
{
    try {
        return HeadedTable({text}, treeWords(), HeadedTable::Extent::HeaderOnly).isRecognised();
    } catch (const Error &) {
        return false;
    }
}

HeadedTable TreeTable::pasted(const QString &text, const QList<Field> &fields, bool readsCurr)
{
    const bool isHeaded = hasHeader(text);
    QString header = "skill";
    for (const Field field : fields)
        header += '\t' + qs(keyFor(field));
    HeadedTable table({isHeaded ? text : header + '\n' + text}, treeWords(),
                      HeadedTable::Extent::Whole, isHeaded ? 1 : 0);
    if (table.hasTitledParts())
        fail(tr("The header comes again below a title, so these may be several templates. File > "
                "Import a Table takes those"));
    QStringList meanings;
    for (const QString &each : table.headers())
        meanings << (isHeaded && !readsCurr && Table::fieldFor(each) == Field::Curr
                         ? QString()
                         : meaningOf(each));
    table.setMeanings(meanings);
    table.requireDistinct();
    return table;
}

FieldValue TreeTable::plainValue(Field field, const QString &text, const QString & /*skill*/)
{
    FieldValue value;
    Table::atPlace(qs(labelFor(field)),
                   [&] { value = Table::isBlank(text) ? FieldValue() : Table::parseNumber(text); });
    requireFits(field, value);
    return value;
}

TreeTable::TreeTable(HeadedTable table, const NameIndex &skills, ReadValue readValue,
                     bool hasOwnHeader)
    : m_table(std::move(table))
    , m_readValue(std::move(readValue))
    , m_hasOwnHeader(hasOwnHeader)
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
    const bool goesByTitle = m_table.hasTitledParts() && !m_table.has("template");
    Entry entry{.templateName =
                    goesByTitle ? row.title : Table::onOneLine(m_table.cell(row, "template")),
                .line = row.line};
    if (!entry.templateName.isEmpty())
        m_template = nameKey(entry.templateName);
    if (row.cells.join("") == m_table.cell(row, "template"))
        return entry; // a heading, or a template with no skills
    readPlace(entry, row, skills);
    for (const Field field : allFields) {
        const QString column = qs(keyFor(field));
        if (!m_table.has(column) || (!m_hasOwnHeader && m_table.endsBefore(row, column)))
            continue;
        QString text;
        Table::atPlace(qs(labelFor(field)),
                       [&] { text = m_table.asFigure(m_table.cell(row, column)); });
        // A required value that is let pass as blank is one that the table does not give.
        if (const FieldValue value = m_readValue(field, text, entry.skill);
            value || !isRequired(field))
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
