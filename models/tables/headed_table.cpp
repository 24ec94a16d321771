#include "models/tables/headed_table.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "models/tables/header_finder.h"
#include "models/tables/printed_table.h"
#include <QRegularExpression>

namespace skillwright {

namespace {

constexpr int longestHeader = 200'000;
constexpr char spaces = HeaderFinder::spaces;

/// The dashes under a header, or Markdown's fence.
bool isRuler(const Table::Row &row)
{
    static const QRegularExpression ruler("^[-=:+` ]{3,}$");
    return row.cells.join(' ').contains(ruler);
}

qsizetype filledIn(const Table::Row &row)
{
    return row.cells.size() - row.cells.count(QString());
}

/// Empty unless the row is one cell, such as "## Brute".
QString titleIn(const Table::Row &row)
{
    static const QRegularExpression marks(R"(^[#*=\s]+|[#*=:\s]+$)");
    return filledIn(row) == 1 ? row.cells.join("").remove(marks) : QString();
}

/// None if the line cannot be a header with that separator.
QStringList headerCells(const QStringList &lines, qsizetype line, char separator)
{
    static const QRegularExpression separators("[,;\t|]");
    if (lines[line].size() > longestHeader)
        return {};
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

/// Whether it is the lower row of a header in two, with St and Max under each class.
bool repeatsFields(const Table::Row &row)
{
    std::map<Field, int> counts;
    return std::ranges::any_of(row.cells, [&](const QString &cell) {
        const std::optional<Field> field = Table::fieldFor(cell);
        return field && ++counts[*field] > 1;
    });
}

} // namespace

HeadedTable::HeadedTable(const Worksheet &sheet, const Vocabulary &vocabulary, Extent extent,
                         int firstLine)
{
    std::vector<Table::Row> above;
    std::vector<Table::Row> rows;
    if (sheet.isOfWorkbook()) {
        HeaderFinder finder(vocabulary);
        for (int row = 0;
             row < std::min(countOf(sheet.rows), HeaderFinder::mostTitleRows) && !finder.isSure();
             ++row)
            finder.consider({row, ofWorkbook}, sheet.rows[row].cells);
        m_isRecognised = finder.isRecognised();
        const auto header = sheet.rows.begin() + std::max(finder.best().line, 0);
        above.assign(sheet.rows.begin(), header);
        rows.assign(header, sheet.rows.end());
    } else {
        rows = rowsOfText(sheet.text, vocabulary, extent, firstLine, above);
    }
    if (rows.empty())
        fail(tr("It is empty"));

    const size_t headerRows = takeHeader(above, rows);
    if (headerRows == 1 && m_header.cells != rows.front().cells)
        above.pop_back();
    for (const Table::Row &row : above) {
        if (filledIn(row) > 1 && std::ranges::any_of(row.cells, Table::isFigure))
            passOver(row, tr("something above the header"));
    }
    keepBody(rows, headerRows, above.empty() ? QString() : titleIn(above.back()), vocabulary);
    nameColumns();
}

std::vector<Table::Row> HeadedTable::rowsOfText(const QString &text, const Vocabulary &vocabulary,
                                                Extent extent, int firstLine,
                                                std::vector<Table::Row> &above)
{
    static const QRegularExpression wikiTable(R"(^\{\|(?s:.*?)^\|-)",
                                              QRegularExpression::MultilineOption);
    if (std::max(text.count('\n'), text.count('\r')) > mostRows)
        fail(tr("The table has more than %1 lines").arg(qs(showCount(mostRows))));
    if (text.left(longestHeader).contains(wikiTable))
        fail(tr("This is wiki markup, which is not read. Copy the table from the page as your "
                "browser shows it, and paste that"));
    const QStringList lines =
        Table::linesOf(extent == Extent::Whole ? text : text.left(longestHeader));

    HeaderFinder finder(vocabulary);
    for (int line = 0;
         line < std::min(countOf(lines), HeaderFinder::mostTitleRows) && !finder.isSure(); ++line) {
        for (const char each : {',', ';', '\t', '|', spaces})
            finder.consider({line, each}, headerCells(lines, line, each),
                            each == spaces && !lines[line].trimmed().contains("  "));
    }
    const auto [first, separator] = finder.best();
    if (first < 0)
        return {};
    m_isRecognised = finder.isRecognised();
    m_separator = separator;
    if (extent == Extent::HeaderOnly)
        return {{firstLine + first, headerCells(lines, first, separator)}};

    for (int line = 0; line < first; ++line) {
        if (!lines[line].trimmed().isEmpty())
            above.push_back({firstLine + line, separator == spaces
                                                   ? QStringList{lines[line]}
                                                   : headerCells(lines, line, separator)});
    }
    firstLine += first;
    QStringList body = lines.mid(first);
    for (int index = 0; separator != spaces && index < countOf(body); ++index) {
        if (body[index].count(separator) > mostColumns)
            fail(tr("Line %1: there are more than %2 columns")
                     .arg(firstLine + index)
                     .arg(mostColumns));
    }
    return separator == spaces
               ? parsePrinted(body.replaceInStrings(QChar(QChar::Nbsp), u" "), firstLine)
               : Table::parse(body, separator, firstLine);
}

size_t HeadedTable::takeHeader(const std::vector<Table::Row> &above,
                               const std::vector<Table::Row> &rows)
{
    m_header = rows.front();
    if (!m_isRecognised && std::ranges::any_of(m_header.cells, Table::isFigure)) {
        m_header.cells.fill({});
        return 0;
    }
    const bool goesOnBelow = rows.size() > 1 && repeatsFields(rows[1]) && !repeatsFields(m_header);
    if (!goesOnBelow && (above.empty() || filledIn(above.back()) < 2 || !repeatsFields(m_header)))
        return 1;
    const QStringList upper = goesOnBelow ? m_header.cells : above.back().cells;
    const QStringList lower = goesOnBelow ? rows[1].cells : m_header.cells;
    m_header.cells.resize(std::max(upper.size(), lower.size()));
    QString spanning;
    for (int column = 0; column < m_header.cells.size(); ++column) {
        spanning = upper.value(column).isEmpty() ? spanning : upper[column];
        const QString own = lower.value(column);
        m_header.cells[column] = Table::fieldFor(own) ? spanning + ' ' + own
                                 : own.isEmpty()      ? upper.value(column)
                                                      : own;
    }
    return goesOnBelow ? 2 : 1;
}

void HeadedTable::nameColumns()
{
    // In text, a cell beyond the header is a separator that should have been quoted.
    qsizetype width = m_header.cells.size();
    for (const Table::Row &row : m_rows)
        width = m_separator == ofWorkbook || filledIn(m_header) == 0
                    ? std::max(width, row.cells.size())
                    : width;
    QHash<QString, int> counts;
    for (int column = 0; column < width; ++column) {
        const QString name = isUnnamed(column) ? tr("Column %1").arg(Table::columnLetters(column))
                                               : m_header.cells[column].simplified();
        const int count = ++counts[squashedKey(name)];
        m_headers << (count == 1 ? name : QString("%1 (%2)").arg(name, QString::number(count)));
    }
    m_meanings.resize(width);
}

/// Leaves out what stands among or below the rows, and is not one of them.
void HeadedTable::keepBody(const std::vector<Table::Row> &rows, size_t first, QString title,
                           const Vocabulary &vocabulary)
{
    const auto repeatsHeader =
        [header = nameKey((first > 0 ? rows.front() : m_header).cells.join('\n'))](
            const Table::Row &row) { return nameKey(row.cells.join('\n')) == header; };

    bool isInOtherTable = false;
    for (size_t index = first; index < rows.size(); ++index) {
        const Table::Row &row = rows[index];
        const Table::Row &next = rows[std::min(index + 1, rows.size() - 1)];
        const bool isRuledOff = m_separator == '|' && isRuler(next) && !next.followsGap
                                && !next.cells.join("").contains('+') && row.cells.size() > 1;
        if (isRuler(row)) {
            m_ruler = m_rows.empty() ? row : m_ruler;
        } else if (repeatsHeader(row)) {
            isInOtherTable = false; // tables that were put end to end
        } else if (filledIn(m_header) > 1 && repeatsHeader(next) && !titleIn(row).isEmpty()
                   && (row.followsGap || row.cells.size() == 1)) {
            title = titleIn(row);
            m_hasTitledParts = true;
        } else if (isRuledOff && (row.followsGap || rows[index - 1].cells.size() == 1)) {
            if (HeaderFinder::looksLikeHeader(row.cells, vocabulary))
                m_faults[row.line] =
                    tr("a table with other columns starts here. Import it by itself");
            isInOtherTable = true;
            passOver(row, tr("another table"));
        } else if (!isInOtherTable && isRemark(row)) {
            passOver(row, tr("a remark"));
        } else if (!isInOtherTable) {
            if (row.followsGap && !m_rows.empty()
                && ((filledIn(row) > 1 && HeaderFinder::looksLikeHeader(row.cells, vocabulary))
                    || headsOtherFigures(row, next)))
                m_faults[row.line] = tr("another table seems to start here. Remove it, or else the "
                                        "empty line above it");
            m_rows.push_back(row);
            m_rows.back().title = title;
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
    if (next.followsGap || std::ranges::any_of(row.cells, Table::isFigure))
        return false;
    for (int column = 1; column < countOf(row.cells); ++column) {
        const auto hasFigure = [&](const Table::Row &each) {
            return Table::isFigure(each.cells.value(column));
        };
        if (!Table::isBlank(row.cells[column]) && hasFigure(next)
            && std::ranges::none_of(m_rows, hasFigure))
            return true;
    }
    return false;
}

void HeadedTable::passOver(const Table::Row &row, const QString &what)
{
    constexpr int mostNamed = 12;
    if (m_linesPassedOver.size() < mostNamed)
        m_linesPassedOver << tr("Line %1 is passed over, as %2: %3")
                                 .arg(QString::number(row.line), what,
                                      row.cells.join(' ').simplified().left(60));
    else if (m_linesPassedOver.size() == mostNamed)
        m_linesPassedOver << tr("More lines like those are passed over.");
}

void HeadedTable::passOverRows(const QString &what,
                               const std::function<bool(const Table::Row &)> &isNoRow)
{
    std::erase_if(m_rows, [&](const Table::Row &row) {
        const bool goes = isNoRow(row);
        if (goes)
            passOver(row, what);
        return goes;
    });
}

void HeadedTable::passOverLines(const QSet<int> &lines)
{
    std::erase_if(m_faults, [&](const auto &fault) { return lines.contains(fault.first); });
    std::ranges::copy_if(m_rows, std::back_inserter(m_leftOut),
                         [&](const Table::Row &row) { return lines.contains(row.line); });
    passOverRows(tr("you chose"), [&](const Table::Row &row) { return lines.contains(row.line); });
}

HeadedTable HeadedTable::withRows(std::vector<Table::Row> rows) const
{
    HeadedTable part = *this;
    part.m_rows = std::move(rows);
    return part;
}

void HeadedTable::passOverTotals(const QString &meaning,
                                 const std::function<bool(const Table::Row &)> &isMeant)
{
    static const QRegularExpression total(
        R"(^((grand |sub[- ]?)?totals?|sum|average):?$|\S total:?$)",
        QRegularExpression::CaseInsensitiveOption);
    passOverRows(tr("a total"), [&](const Table::Row &row) {
        return cell(row, meaning).contains(total) && !isMeant(row);
    });
}

void HeadedTable::setMeanings(const QStringList &meanings)
{
    m_meanings = meanings;
    m_columns.clear();
    for (int column = countOf(meanings) - 1; column >= 0; --column) {
        if (!meanings[column].isEmpty())
            m_columns[meanings[column]] = column;
    }
}

void HeadedTable::requireDistinct(const QStringList &mayRepeat) const
{
    for (int column = 0; column < m_meanings.size(); ++column) {
        if (const QString &meaning = m_meanings[column];
            m_columns.value(meaning, column) != column && !mayRepeat.contains(meaning))
            fail(tr("Line %1: the columns '%2' and '%3' mean the same; keep one")
                     .arg(QString::number(m_header.line), headerOf(meaning), m_headers[column]));
    }
}

void HeadedTable::refuseForLackOf(const QString &wanted) const
{
    constexpr int mostNamed = 30;
    fail(tr("No column gives %1. The columns found are: %2%3")
             .arg(wanted, m_headers.mid(0, mostNamed).join(", ").left(1000),
                  m_headers.size() > mostNamed ? tr(", and more") : QString()));
}

QString HeadedTable::asFigure(const QString &text) const
{
    Table::refuseDate(text);
    // Where commas part the cells, the point is for decimals.
    if (m_separator != ',' && m_separator != ofWorkbook)
        Table::refuseGroupingPoint(text);
    return text;
}

int HeadedTable::indentOf(const Table::Row &row, const QString &meaning) const
{
    const int position = m_columns.value(meaning, -1);
    const int margin = m_header.indents.value(position);
    const int indent = row.indents.value(position) - margin;
    if (m_separator == spaces)
        return indent > (position == 0 ? 0 : 1) ? indent : 0;
    const bool isLinedUp =
        m_separator != ofWorkbook && (margin > 1 || cell(m_ruler, meaning).endsWith(':'));
    return indent > 1 && !isLinedUp ? indent : 0;
}

void HeadedTable::forEachRow(const std::function<void(const Table::Row &)> &read) const
{
    if (!m_faults.empty())
        Table::atLine(m_faults.begin()->first, [this] { fail(m_faults.begin()->second); });
    if (m_rows.empty())
        fail(tr("The table has a header but no rows"));
    for (const Table::Row &row : m_rows) {
        Table::atLine(row.line, [&] {
            if (!row.cells.mid(m_headers.size()).join("").isEmpty())
                fail(tr("the row has more cells than the header. A cell that holds the separator, "
                        "as a decimal comma may, needs quotation marks"));
            for (int column = 0; column < std::min(row.cells.size(), m_meanings.size()); ++column) {
                if (!m_meanings[column].isEmpty() && row.cells[column].size() > 3)
                    Table::atPlace(m_headers[column],
                                   [&] { Table::refuseFailedFormula(row.cells[column]); });
            }
            read(row);
        });
    }
}

QStringList HeadedTable::passedOver() const
{
    QStringList headers;
    for (int column = 0; column < m_headers.size(); ++column) {
        const auto isFilled = [&](const Table::Row &row) {
            return !row.cells.value(column).isEmpty();
        };
        if (m_meanings[column].isEmpty()
            && (!isUnnamed(column) || std::ranges::any_of(m_rows, isFilled)))
            headers << m_headers[column];
    }
    return headers;
}

QStringList HeadedTable::report() const
{
    const QStringList columns = passedOver();
    return columns.isEmpty() ? m_linesPassedOver
                             : QStringList{tr("Columns passed over: %1.").arg(columns.join(", "))}
                                   + m_linesPassedOver;
}

} // namespace skillwright
