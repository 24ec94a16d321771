#include "models/tables/headed_table.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "models/tables/printed_table.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

constexpr int mostTitleRows = 100;
constexpr int longestHeader = 20'000;
constexpr char spaces = ' ';

/// The dashes under a header, or Markdown's fence.
bool isRuler(const Table::Row &row)
{
    static const QRegularExpression ruler("^[-=:+` ]{3,}$");
    return row.cells.join(' ').contains(ruler);
}

QStringList columnsAmong(const QStringList &cells, const HeadedTable::Namer &namer)
{
    QStringList columns;
    std::ranges::transform(cells, std::back_inserter(columns), namer);
    columns.removeAll(QString());
    columns.removeDuplicates();
    return columns;
}

bool hasAll(const QStringList &columns, const QStringList &needed)
{
    return std::ranges::all_of(needed, [&](const QString &each) { return columns.contains(each); });
}

bool isFigure(const QString &cell)
{
    static const QRegularExpression figure(R"(^[-+]?\d[\d.,]*%?$)");
    return cell.contains(figure);
}

/// None if the line cannot be a header with that separator.
QStringList headerCells(const QStringList &lines, qsizetype line, char separator)
{
    static const QRegularExpression separators("[,;\t|]");
    if (separator == spaces)
        return lines[line].trimmed().contains(separators)
                   ? QStringList()
                   : printedHeader(QString(lines[line]).replace(QChar::Nbsp, ' '));
    try {
        return Table::parseRow(lines, line, separator).cells;
    } catch (const Error &) {
        return {}; // a stray quotation mark in a title
    }
}

} // namespace

HeadedTable::HeadedTable(const QString &text, const Namer &namer, const QStringList &needed,
                         const QString &wanted, Extent extent, int firstLine)
{
    if (std::max(text.count('\n'), text.count('\r')) > mostRows)
        fail(tr("The table has more than %1 lines").arg(qs(showCount(mostRows))));
    const QStringList lines =
        Table::linesOf(extent == Extent::Whole ? text : text.left(qsizetype{2} * longestHeader));
    const qsizetype first = findHeader(lines, namer, needed);
    if (first < 0)
        fail(tr("No row names the columns that are needed: %1").arg(wanted));
    if (extent == Extent::HeaderOnly) {
        takeHeader({firstLine + static_cast<int>(first), headerCells(lines, first, m_separator)},
                   namer);
        return;
    }

    firstLine += static_cast<int>(first);
    QStringList body = lines.mid(first);
    for (int index = 0; m_separator != spaces && index < countOf(body); ++index) {
        if (body[index].count(m_separator) > mostColumns)
            fail(tr("Line %1: there are more than %2 columns")
                     .arg(firstLine + index)
                     .arg(mostColumns));
    }
    const std::vector<Table::Row> rows =
        m_separator == spaces
            ? parsePrinted(body.replaceInStrings(QChar(QChar::Nbsp), u" "), firstLine)
            : Table::parse(body, m_separator, firstLine);
    takeHeader(rows.at(0), namer);
    keepBody(rows, namer, needed);
    requireRows();
}

qsizetype HeadedTable::findHeader(const QStringList &lines, const Namer &namer,
                                  const QStringList &needed)
{
    qsizetype header = -1;
    qsizetype best = 0;
    for (int line = 0; line < std::min(countOf(lines), mostTitleRows); ++line) {
        for (const char each : {',', ';', '\t', '|', spaces}) {
            const QStringList cells =
                lines[line].size() > longestHeader ? QStringList() : headerCells(lines, line, each);
            const QStringList columns = columnsAmong(cells, namer);
            // A title or a sentence may happen to hold the words, but among many others.
            const bool isProse = each == spaces && !lines[line].trimmed().contains("  ")
                                 && (columns.size() < 2 || 2 * columns.size() < cells.size());
            const qsizetype score = 2 * columns.size() + (cells.size() > 1 ? 1 : 0);
            if (!isProse && hasAll(columns, needed) && score > best)
                std::tie(best, header, m_separator) = std::tuple(score, line, each);
        }
        if (constexpr int ofTwoColumns = 4; best >= ofTwoColumns && m_separator != spaces)
            break;
    }
    return header;
}

/// Leaves out what stands among or below the rows, and is not one of them.
void HeadedTable::keepBody(const std::vector<Table::Row> &rows, const Namer &namer,
                           const QStringList &needed)
{
    const QString header = nameKey(m_header.cells.join('\n'));
    bool isInOtherTable = false;
    for (size_t index = 1; index < rows.size(); ++index) {
        const Table::Row &row = rows[index];
        const Table::Row &next = rows[std::min(index + 1, rows.size() - 1)];
        const bool isRuledOff = m_separator == '|' && isRuler(next) && !next.followsGap
                                && !next.cells.join("").contains('+') && row.cells.size() > 1;
        if (isRuler(row)) {
            if (m_rows.empty())
                m_ruler = row;
            continue;
        }
        if (nameKey(row.cells.join('\n')) == header) {
            isInOtherTable = false; // tables that were put end to end
            if (m_titledSection == 0 && !m_rows.empty() && m_header.cells.size() > 1
                && rows[index - 1].cells.size() == 1)
                m_titledSection = row.line;
        } else if (isRuledOff && (row.followsGap || rows[index - 1].cells.size() == 1)) {
            if (hasAll(columnsAmong(row.cells, namer), needed))
                fail(tr("Line %1: a table with other columns starts here. Import it by itself")
                         .arg(row.line));
            isInOtherTable = true;
            passOver(row, tr("another table"));
        } else if (isInOtherTable) {
            continue;
        } else if (isRemark(row)) {
            passOver(row, tr("a remark"));
        } else if (row.followsGap && !m_rows.empty()
                   && (hasAll(columnsAmong(row.cells, namer), needed)
                       || headsOtherFigures(row, next))) {
            fail(tr("Line %1: another table seems to start here. Remove it, or else the empty line "
                    "above it")
                     .arg(row.line));
        } else {
            m_rows.push_back(row);
        }
    }
}

bool HeadedTable::isRemark(const Table::Row &row) const
{
    static const QRegularExpression sentence(R"(^#|^//|\S \S+ \S+.*[.:]$)");
    if (m_separator == '|' && m_header.cells.size() > 1)
        return row.cells.size() == 1;
    return row.followsGap && row.cells.mid(1).join("").isEmpty() && row.cells[0].contains(sentence);
}

/// Whether it has a word above a number, in a column where the rows so far have had no number.
bool HeadedTable::headsOtherFigures(const Table::Row &row, const Table::Row &next) const
{
    if (next.followsGap || std::ranges::any_of(row.cells, isFigure))
        return false;
    for (int column = 1; column < countOf(row.cells); ++column) {
        const auto hasFigure = [&](const Table::Row &each) {
            return isFigure(each.cells.value(column));
        };
        if (!Table::isBlank(row.cells[column]) && hasFigure(next)
            && std::ranges::none_of(m_rows, hasFigure))
            return true;
    }
    return false;
}

void HeadedTable::passOver(const Table::Row &row, const QString &what)
{
    constexpr int mostNamed = 50;
    if (m_linesPassedOver.size() < mostNamed)
        m_linesPassedOver << tr("Line %1 is passed over, as %2: %3")
                                 .arg(QString::number(row.line), what,
                                      row.cells.join(' ').simplified().left(60));
    else if (m_linesPassedOver.size() == mostNamed)
        m_linesPassedOver << tr("More lines like those are passed over.");
}

void HeadedTable::passOverTotals(const QString &column,
                                 const std::function<bool(const Table::Row &)> &isMeant)
{
    static const QRegularExpression total(
        R"(^((grand |sub[- ]?)?totals?|sum|average):?$|\S total:?$)",
        QRegularExpression::CaseInsensitiveOption);
    std::erase_if(m_rows, [&](const Table::Row &row) {
        const bool isTotal = cell(row, column).contains(total) && !isMeant(row);
        if (isTotal)
            passOver(row, tr("a total"));
        return isTotal;
    });
    requireRows();
}

void HeadedTable::requireRows() const
{
    if (m_rows.empty())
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

void HeadedTable::passOverColumn(const QString &column)
{
    m_passedOver << headerOf(column);
    m_columns.remove(column);
}

QString HeadedTable::cell(const Table::Row &row, const QString &column) const
{
    return row.cells.value(m_columns.value(column, -1));
}

QString HeadedTable::figure(const Table::Row &row, const QString &column) const
{
    QString text = cell(row, column);
    // Where commas part the cells, the point is for decimals.
    if (m_separator != ',')
        Table::refuseGroupingPoint(text);
    return text;
}

int HeadedTable::indentOf(const Table::Row &row, const QString &column) const
{
    const int position = m_columns.value(column, -1);
    const int margin = m_header.indents.value(position);
    const int indent = row.indents.value(position) - margin;
    if (m_separator == spaces)
        return indent > (position == 0 ? 0 : 1) ? indent : 0;
    const bool isLinedUp = margin > 1 || cell(m_ruler, column).endsWith(':');
    return indent > 1 && !isLinedUp ? indent : 0;
}

void HeadedTable::forEachRow(const std::function<void(const Table::Row &)> &read) const
{
    for (const Table::Row &row : m_rows) {
        Table::atLine(row.line, [&] {
            if (!row.cells.mid(m_header.cells.size()).join("").isEmpty())
                fail(tr("the row has more cells than the header. A cell that holds the separator, "
                        "as a decimal comma may, needs quotation marks"));
            read(row);
        });
    }
}

QStringList HeadedTable::report() const
{
    if (m_passedOver.isEmpty())
        return m_linesPassedOver;
    return QStringList{tr("Columns passed over: %1.").arg(m_passedOver.join(", "))}
           + m_linesPassedOver;
}

} // namespace skillwright
