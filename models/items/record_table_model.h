#pragma once

#include "models/editing/project.h"
#include "models/items/sheet_model.h"
#include "models/records/record_columns.h"

namespace skillwright {

/// All the skills or all the items, a row each, and a last row in which to add one. Rows are sorted
/// and filtered when that is asked for, and stay where they are while they are edited.
class RecordTableModel : public SheetModel
{
    Q_OBJECT

public:
    RecordTableModel(Project &project, RecordKind kind, QObject *parent = nullptr);

    /// Shows the rows that hold all the words, in any column. `group` may be empty, for all.
    void filter(const QString &words, const QString &group);
    /// Columns of parts that no record has are left out, unless all are shown.
    void setShowsAllColumns(bool showsAll);
    void refresh();

    /// None for the last row.
    std::optional<RecordKey> keyAt(int row) const;
    /// -1 if it is not shown.
    int rowOf(const RecordKey &key) const;

    bool isHeaded(const QString &text) const override;
    bool takesTyping(const QModelIndex &other, const QModelIndex &typed) const override
    {
        return other.column() == typed.column() && typed.column() > 0 && keyAt(other.row());
    }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    void sort(int column, Qt::SortOrder order) override;

protected:
    void write(const QString &label, const Entries &entries) override;

private:
    struct Texts
    {
        const void *record = nullptr; ///< the version that they are of
        QStringList cells;            ///< one for each of all the columns
        QSet<QString> used; ///< the first steps of the pointers to what is not at its default
    };

    void readRecords();
    std::vector<int> columnsToShow() const;
    bool passesFilter(const std::string &id) const;
    void sortRows();
    const RecordColumns::Column &columnAt(int section) const
    {
        return m_columns.all().at(m_shown.at(section));
    }
    const Problem *problemAt(const QModelIndex &index) const;

    Project &m_project;
    RecordKind m_kind;
    Content m_content; ///< as of the last refresh
    RecordColumns m_columns;
    std::unordered_map<std::string, Texts> m_texts;
    std::multimap<std::string, Problem> m_problems;
    std::vector<std::string> m_rows;
    std::vector<int> m_shown;
    QStringList m_words;
    QString m_group;
    QString m_sortKey = "name";
    Qt::SortOrder m_order = Qt::AscendingOrder;
    bool m_showsAll = false;
};

} // namespace skillwright
