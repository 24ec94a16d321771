#pragma once

#include "models/exchange/table.h"

#include <QHash>

#include <functional>

namespace skillwright {

/// The rows under a table's header, wherever that is and whatever separates the cells.
class HeadedTable
{
    Q_DECLARE_TR_FUNCTIONS(HeadedTable)

public:
    static constexpr int mostRows = 200'000;

    static constexpr int mostColumns = 20'000;

    enum class Extent { Whole, HeaderOnly };
    /// The column that a header's text names; empty for one to pass over.
    using Namer = std::function<QString(const QString &header)>;

    /// Throws an Error that says `wanted` if no row has all the `needed` columns.
    HeadedTable(const QString &text, const Namer &namer, const QStringList &needed,
                const QString &wanted, Extent extent = Extent::Whole);

    bool has(const QString &column) const { return m_columns.contains(column); }
    /// As it was typed.
    QString headerOf(const QString &column) const { return cell(m_header, column); }
    QString cell(const Table::Row &row, const QString &column) const;
    /// Whether the row stops before that column, which is not the same as an empty cell.
    bool endsBefore(const Table::Row &row, const QString &column) const
    {
        return row.cells.size() <= m_columns.value(column);
    }
    const std::vector<Table::Row> &rows() const { return m_rows; }
    /// Puts the line before any Error that `read` throws.
    void forEachRow(const std::function<void(const Table::Row &)> &read) const;
    const QStringList &passedOver() const { return m_passedOver; }
    /// A sentence for the columns that are passed over, if there are any.
    QStringList report() const;

private:
    void takeHeader(const Table::Row &row, const Namer &namer);

    Table::Row m_header;
    std::vector<Table::Row> m_rows;
    QHash<QString, int> m_columns;
    QStringList m_passedOver;
};

} // namespace skillwright
