#include "models/exchange/headed_table.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/exchange/printed_table.h"
#include "models/strings.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

constexpr int mostTitleRows = 100;
constexpr char spaces = ' ';

/// The dashes under a header, or Markdown's fence.
bool isRuler(const Table::Row &row)
{
    static const QRegularExpression ruler("^[-=:+` ]{3,}$");
    return row.cells.join(' ').contains(ruler);
}

} // namespace

HeadedTable::HeadedTable(const QString &text, const Namer &namer, const QStringList &needed,
                         const QString &wanted, Extent extent)
{
    const auto scoreOf = [&](const QStringList &cells) {
        QStringList columns;
        std::ranges::transform(cells, std::back_inserter(columns), namer);
        columns.removeAll(QString());
        const auto isThere = [&](const QString &column) { return columns.contains(column); };
        return std::ranges::all_of(needed, isThere) ? columns.size() : 0;
    };
    // Each line is tried alone, so that a stray quotation mark in a title cannot hide the header.
    if (std::max(text.count('\n'), text.count('\r')) > mostRows)
        fail(tr("The table has more than %1 lines").arg(qs(showCount(mostRows))));
    constexpr int longestHeader = 20'000;
    const QStringList lines =
        Table::linesOf(extent == Extent::Whole ? text : text.left(qsizetype{2} * longestHeader));
    bool isSettled = false;
    qsizetype best = 0;
    int first = 0;
    char separator = 0;
    for (int line = 0; line < std::min(countOf(lines), mostTitleRows) && !isSettled; ++line) {
        if (lines[line].size() > longestHeader)
            continue;
        for (const char each : {',', ';', '\t', '|', spaces}) {
            const qsizetype score =
                scoreOf(each == spaces ? printedHeader(lines[line])
                                       : lines[line].split(each).replaceInStrings("\"", ""));
            if (score > best)
                std::tie(best, first, separator) = std::tuple(score, line, each);
            // A title may happen to hold the words, but not as cells.
            isSettled |= score > 1 && each != spaces && first == line;
        }
    }
    if (best == 0)
        fail(tr("No row names the columns that are needed: %1").arg(wanted));

    const QStringList body = lines.mid(first, extent == Extent::Whole ? -1 : 1);
    for (int index = 0; separator != spaces && index < countOf(body); ++index) {
        if (body[index].count(separator) > mostColumns)
            fail(tr("Line %1: there are more than %2 columns")
                     .arg(first + index + 1)
                     .arg(mostColumns));
    }
    m_rows = separator == spaces ? parsePrinted(body, first + 1)
                                 : Table::parse(body, separator, first + 1);
    takeHeader(m_rows.at(0), namer);
    const QString header = nameKey(m_header.cells.join('\n'));
    // A header may be repeated, where tables were put end to end.
    std::erase_if(m_rows, [&](const Table::Row &row) {
        return nameKey(row.cells.join('\n')) == header || isRuler(row);
    });
    if (m_rows.empty() && extent == Extent::Whole)
        fail(tr("The table has a header but no rows"));
}

void HeadedTable::takeHeader(const Table::Row &row, const Namer &namer)
{
    m_header = row;
    for (int index = 0; index < row.cells.size(); ++index) {
        const QString column = namer(row.cells[index]);
        if (has(column))
            fail(tr("Line %1: the columns '%2' and '%3' mean the same; keep one")
                     .arg(QString::number(row.line), headerOf(column), row.cells[index]));
        if (!column.isEmpty())
            m_columns[column] = index;
        else if (!row.cells[index].isEmpty())
            m_passedOver << row.cells[index];
    }
}

QString HeadedTable::cell(const Table::Row &row, const QString &column) const
{
    return row.cells.value(m_columns.value(column, -1));
}

void HeadedTable::forEachRow(const std::function<void(const Table::Row &)> &read) const
{
    for (const Table::Row &row : m_rows) {
        try {
            if (!row.cells.mid(m_header.cells.size()).join("").isEmpty())
                fail(tr("the row has more cells than the header. A cell that holds the separator, "
                        "as a decimal comma may, needs quotation marks"));
            read(row);
        } catch (const Error &error) {
            fail(tr("Line %1: %2").arg(QString::number(row.line), error.what()));
        }
    }
}

QStringList HeadedTable::report() const
{
    if (m_passedOver.isEmpty())
        return {};
    return {tr("Columns passed over: %1.").arg(m_passedOver.join(", "))};
}

} // namespace skillwright
