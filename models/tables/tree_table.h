#pragma once

#include "models/name_index.h"
#include "models/tables/headed_table.h"

#include <QSet>

namespace skillwright {

/// A table with a row for each skill of a tree. Importing and pasting both read it here.
class TreeTable
{
    Q_DECLARE_TR_FUNCTIONS(TreeTable)

public:
    /// What a row says. It says nothing of what the table has no column for.
    struct Entry
    {
        QString templateName;          ///< empty on all but a template's first row, perhaps
        QString skill;                 ///< empty on a row that only names a template
        std::optional<QString> parent; ///< empty at the top level
        std::vector<std::pair<Field, FieldValue>> values;
        std::optional<bool> held;
        int line = 0;

        bool gives(Field field) const;
        /// For a skill that is new to the tree. Throws an Error if a value is missing.
        void requireStAndMax() const;
    };
    /// What a cell that holds a value says. It may throw an Error.
    using ReadValue = std::function<FieldValue(Field, const QString &text, const QString &skill)>;

    /// "template", "skill", "parent", "held", a field's key, or nothing.
    static QString meaningOf(const QString &header);
    static bool hasHeader(const QString &text);
    /// Of text that has a header of its own, or else of rows that are a name, then any of `fields`.
    static HeadedTable pasted(const QString &text, const QList<Field> &fields, bool readsCurr);
    static FieldValue plainValue(Field field, const QString &text, const QString &skill);

    /// Throws an Error that names the line. `skills` tells a name from what is drawn before it.
    TreeTable(HeadedTable table, const NameIndex &skills, ReadValue readValue = plainValue,
              bool hasOwnHeader = true);

    const HeadedTable &table() const { return m_table; }
    /// One for each of the table's rows.
    const std::vector<Entry> &entries() const { return m_entries; }
    /// Whether any column but the names is understood.
    bool hasValues() const;

private:
    struct Ancestor
    {
        int depth = 0;
        QString name;
    };

    void readAll(const NameIndex &skills);
    Entry read(const Table::Row &row, const NameIndex &skills);
    void readPlace(Entry &entry, const Table::Row &row, const NameIndex &skills);

    HeadedTable m_table;
    ReadValue m_readValue;
    bool m_hasOwnHeader;
    bool m_namesParents = false;
    QString m_template;
    QSet<QString> m_names;
    QSet<QString> m_nestedTemplates;
    QHash<QString, std::vector<Ancestor>>
        m_ancestors; ///< by template: its last row and those above
    std::vector<Entry> m_entries;
};

} // namespace skillwright
