#pragma once

#include "models/tables/table.h"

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
                const QString &wanted, Extent extent = Extent::Whole, int firstLine = 1);

    bool has(const QString &column) const { return m_columns.contains(column); }
    /// As it was typed.
    QString headerOf(const QString &column) const { return cell(m_header, column); }
    QString cell(const Table::Row &row, const QString &column) const;
    /// A cell that should hold a number. Throws an Error if it could be either of two.
    QString figure(const Table::Row &row, const QString &column) const;
    /// How far the cell has been set in from its header; 0 for mere padding.
    int indentOf(const Table::Row &row, const QString &column) const;
    /// Whether the row stops before that column, which is not the same as an empty cell.
    bool endsBefore(const Table::Row &row, const QString &column) const
    {
        return row.cells.size() <= m_columns.value(column);
    }
    const std::vector<Table::Row> &rows() const { return m_rows; }
    /// The first line on which the header comes again below a title, or 0.
    int titledSection() const { return m_titledSection; }
    /// Takes out the rows that sum up others, by what they have in `column`, unless `isMeant` says
    /// that something really is called so.
    void passOverTotals(const QString &column,
                        const std::function<bool(const Table::Row &)> &isMeant);
    void passOverColumn(const QString &column);
    /// Puts the line before any Error that `read` throws.
    void forEachRow(const std::function<void(const Table::Row &)> &read) const;
    const QStringList &passedOver() const { return m_passedOver; }
    /// What is passed over, a sentence each.
    QStringList report() const;

private:
    /// Returns its position among the lines, or -1.
    qsizetype findHeader(const QStringList &lines, const Namer &namer, const QStringList &needed);
    void takeHeader(const Table::Row &row, const Namer &namer);
    void keepBody(const std::vector<Table::Row> &rows, const Namer &namer,
                  const QStringList &needed);
    bool isRemark(const Table::Row &row) const;
    bool headsOtherFigures(const Table::Row &row, const Table::Row &next) const;
    void passOver(const Table::Row &row, const QString &what);
    void requireRows() const;

    char m_separator = 0;
    Table::Row m_header;
    Table::Row m_ruler; ///< in Markdown, it says which columns are centred or to the right
    int m_titledSection = 0;
    std::vector<Table::Row> m_rows;
    QHash<QString, int> m_columns;
    QStringList m_passedOver;
    QStringList m_linesPassedOver;
};

} // namespace skillwright
