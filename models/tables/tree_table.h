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
    enum class Curr { PassedOver, Read };

    /// Throws an Error if the text has no such header.
    static HeadedTable headerOf(const QString &text);
    static bool hasHeader(const QString &text);

    /// Both throw an Error that names the line. `skills` tells a name from what is drawn before it.
    TreeTable(const QString &text, const NameIndex &skills, Curr curr = Curr::PassedOver);
    /// For rows that were copied without their header: a name, then any of those fields.
    TreeTable(const QString &text, const NameIndex &skills, const QList<Field> &fields);

    const HeadedTable &table() const { return m_table; }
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
    bool m_hasOwnHeader = true;
    bool m_namesParents = false;
    QString m_template;
    QSet<QString> m_names;
    QSet<QString> m_nestedTemplates;
    QHash<QString, std::vector<Ancestor>>
        m_ancestors; ///< by template: its last row and those above
    std::vector<Entry> m_entries;
};

} // namespace skillwright
