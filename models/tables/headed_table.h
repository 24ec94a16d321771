#pragma once

#include "models/tables/worksheet.h"
#include <QHash>
#include <QSet>
#include <map>

namespace skillwright {

/// The rows under a table's header, wherever that is and whatever separates the cells. Each column
/// has a meaning, such as "skill" or "max", or else is passed over.
class HeadedTable
{
    Q_DECLARE_TR_FUNCTIONS(HeadedTable)

public:
    static constexpr int mostRows = 200'000;
    static constexpr int mostColumns = 20'000;

    enum class Extent { Whole, HeaderOnly };
    /// The words by which a header is told from a title or a row.
    struct Vocabulary
    {
        /// What a header's text may mean; empty if it is unknown.
        std::function<QString(const QString &header)> meaningOf;
        QStringList keys; ///< a header has one of these
    };

    /// If no row has a key, the header is the first that is as wide as the table, unless that holds
    /// numbers: the table then has none. No column has a
    /// meaning yet. Throws an Error if there is no table at all.
    HeadedTable(const Worksheet &sheet, const Vocabulary &vocabulary, Extent extent = Extent::Whole,
                int firstLine = 1);

    /// Whether the header was known by its words.
    bool isRecognised() const { return m_isRecognised; }
    /// As they were typed, but each is different, and none is empty.
    const QStringList &headers() const { return m_headers; }
    bool isUnnamed(int column) const { return m_header.cells.value(column).isEmpty(); }
    /// One for each column; empty to pass it over.
    void setMeanings(const QStringList &meanings);
    const QStringList &meanings() const { return m_meanings; }
    /// Throws an Error if two columns have a meaning that is not among those.
    void requireDistinct(const QStringList &mayRepeat = {}) const;
    /// Throws an Error that names what is `wanted`, and the columns that there are.
    [[noreturn]] void refuseForLackOf(const QString &wanted) const;

    bool has(const QString &meaning) const { return m_columns.contains(meaning); }
    QString headerOf(const QString &meaning) const
    {
        return m_headers.value(m_columns.value(meaning, -1));
    }
    QString cell(const Table::Row &row, const QString &meaning) const
    {
        return row.cells.value(m_columns.value(meaning, -1));
    }
    /// For a cell that should hold a number. Throws an Error if it could be either of two, or has
    /// become a date.
    QString asFigure(const QString &text) const;
    /// How far the cell has been set in from its header; 0 for mere padding.
    int indentOf(const Table::Row &row, const QString &meaning) const;
    /// Whether the row stops before that column, which is not the same as an empty cell.
    bool endsBefore(const Table::Row &row, const QString &meaning) const
    {
        return m_separator != ofWorkbook && row.cells.size() <= m_columns.value(meaning);
    }

    const std::vector<Table::Row> &rows() const { return m_rows; }
    /// Whether the header comes again below a title. Each row then has the title of its part.
    bool hasTitledParts() const { return m_hasTitledParts; }
    /// Takes out the rows that sum up others, by what they have in that column, unless `isMeant`
    /// says that something really is called so.
    void passOverTotals(const QString &meaning,
                        const std::function<bool(const Table::Row &)> &isMeant);
    void passOverRows(const QString &what, const std::function<bool(const Table::Row &)> &isNoRow);
    /// Those that the user has chosen. They are kept apart, to be shown still.
    void passOverLines(const QSet<int> &lines);
    const std::vector<Table::Row> &rowsLeftOut() const { return m_leftOut; }
    /// The same table, with only those rows.
    HeadedTable withRows(std::vector<Table::Row> rows) const;
    /// Puts the line before any Error that `read` throws.
    void forEachRow(const std::function<void(const Table::Row &)> &read) const;

    /// The headers of the columns that have no meaning.
    QStringList passedOver() const;
    /// What is passed over, a sentence each.
    QStringList report() const;

private:
    static constexpr char ofWorkbook = '\0';

    /// Returns the header and all below it, and fills `above`.
    std::vector<Table::Row> rowsOfText(const QString &text, const Vocabulary &vocabulary,
                                       Extent extent, int firstLine,
                                       std::vector<Table::Row> &above);
    /// Returns how many rows the header takes.
    size_t takeHeader(const std::vector<Table::Row> &above, const std::vector<Table::Row> &rows);
    void nameColumns();
    void keepBody(const std::vector<Table::Row> &rows, size_t first, QString title,
                  const Vocabulary &vocabulary);
    bool isRemark(const Table::Row &row) const;
    bool headsOtherFigures(const Table::Row &row, const Table::Row &next) const;
    void passOver(const Table::Row &row, const QString &what);

    char m_separator = ofWorkbook;
    bool m_isRecognised = false;
    bool m_hasTitledParts = false;
    Table::Row m_header;
    Table::Row m_ruler; ///< in Markdown, it says which columns are centred or to the right
    std::vector<Table::Row> m_rows;
    QStringList m_headers;
    QStringList m_meanings;
    QHash<QString, int> m_columns;
    QStringList m_linesPassedOver;
    std::map<int, QString> m_faults; ///< by line: found among the rows, and told when they are read
    std::vector<Table::Row> m_leftOut;
};

} // namespace skillwright
