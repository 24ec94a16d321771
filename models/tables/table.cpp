#include "models/tables/table.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "models/strings.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

#include <nlohmann/json.hpp>

namespace skillwright {
namespace {

const QStringList wordsForYes{"yes", "y", "true", "1", "x"};
const QStringList wordsForNo{"no", "n", "false", "0"};

const QRegularExpression &formulaStart()
{
    static const QRegularExpression pattern("^'*[=+@-]");
    return pattern;
}

QString withDecimalPoint(QString text)
{
    static const QRegularExpression percentSign(R"((?<=\d)\s*%\s*$)",
                                                QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression dash(R"(\x{2212}|^\x{2013}(?=\d))");
    text.replace(dash, "-").remove(percentSign);
    // Three digits after a comma may be thousands, unless what comes before is 0.
    static const QRegularExpression decimalComma(R"(^\s*(-?\d*(?=,(?!\d{3}\s*$))|-?0),(\d+)\s*$)");
    return text.replace(decimalComma, "\\1.\\2");
}

QString cellFrom(const QString &text)
{
    const QString cell = text.trimmed();
    return cell.startsWith('\'') && cell.contains(formulaStart()) ? cell.mid(1) : cell;
}

struct TextCursor
{
    qsizetype line = 0;
    qsizetype column = 0;
};

qsizetype endOfSpaces(const QString &text, qsizetype from = 0)
{
    while (from < text.size() && (text[from] == ' ' || text[from] == QChar::Nbsp))
        ++from;
    return from;
}

/// Reads the quoted cell at the cursor, and moves that past its separator. Nothing if its quotes
/// are amiss.
std::optional<QString> quotedCell(const QStringList &lines, TextCursor &cursor, char separator)
{
    constexpr int mostLinesInACell = 1000;
    const qsizetype last = std::min(lines.size(), cursor.line + mostLinesInACell);
    QString cell;
    for (TextCursor at{cursor.line, cursor.column + 1}; at.line < last;) {
        const QString &line = lines[at.line];
        const qsizetype quote = line.indexOf('"', at.column);
        cell += line.mid(at.column, quote < 0 ? -1 : quote - at.column);
        if (quote < 0) {
            cell += '\n';
            at = {at.line + 1};
        } else if (quote + 1 < line.size() && line[quote + 1] == '"') {
            cell += '"';
            at.column = quote + 2;
        } else {
            const qsizetype end = endOfSpaces(line, quote + 1);
            if (end < line.size() && line[end] != separator)
                break;
            cursor = {at.line, end + 1};
            return cell;
        }
    }
    return std::nullopt;
}

/// Spreadsheets copy quotation marks as they are, and 6" arrows are no quotation. A no-break space
/// here has come from a web page; one that is meant is exported within quotes.
QString bareCell(const QString &line, qsizetype &column, char separator)
{
    qsizetype end = line.indexOf(separator, column);
    while (separator == '|' && end > column && line[end - 1] == '\\')
        end = line.indexOf(separator, end + 1);
    end = end < 0 ? line.size() : end;
    const qsizetype start = std::exchange(column, end + 1);
    return line.mid(start, end - start).replace(QChar::Nbsp, ' ');
}

QString withoutMarkdown(QString cell)
{
    static const QRegularExpression link(
        R"((?|\[\[(?:[^\]\[|]*\|)?([^\]\[]+)\]\]|\[([^\]\[]+)\]\([^()]*\)))");
    static const QRegularExpression stress(
        R"((?<![\w\\])(\*{1,3}|_{1,3}|`)(?=\S)(.{1,2000}?)(?<=[^\s\\])\1(?!\w))");
    static const QRegularExpression tag(R"(</?(b|i|u|em|strong|code)>)");
    static const QRegularExpression lineBreak(R"(<br ?/?>)");
    static const QRegularExpression escape(R"(\\([[:punct:]]))");
    return cell.replace("\\|", "|")
        .replace(link, "\\1")
        .replace(stress, "\\2")
        .remove(tag)
        .replace(lineBreak, "\n")
        .replace("&nbsp;", " ")
        .replace("&emsp;", "    ")
        .replace("&amp;", "&")
        .replace(escape, "\\1");
}

} // namespace

QString Table::columnLetters(int column)
{
    QString letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.prepend(QChar('A' + (column - 1) % 26));
    return letters;
}

void Table::refuseFailedFormula(const QString &text)
{
    static const QRegularExpression failure(
        R"(^(#(REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!)|Err:\d+)$)");
    if (text == uncalculated)
        fail(tr("its formula has no result stored. Open the workbook in your spreadsheet, and save "
                "it again"));
    if (text.size() < 10 && text.contains(failure))
        fail(tr("its formula has failed, with %1").arg(text));
}

void Table::refuseDate(const QString &text)
{
    static const QRegularExpression date(
        R"(^(\d{4}-\d\d-\d\d|\d{1,2}-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\S*|\d{1,2}[/.]\d{1,2}[/.]\d{4})$)");
    if (text.contains(date))
        fail(tr("the spreadsheet has turned this into a date, %1. Format the column as text, and "
                "type it again")
                 .arg(text));
}

bool Table::isFigure(const QString &text)
{
    static const QRegularExpression figure(R"(^[-+\x{2212}\x{2013}]?\d[\d.,]*\s?%?$)");
    return text.contains(figure);
}

QStringList Table::linesOf(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    return QString(text).remove(QChar::ByteOrderMark).split(lineEnd);
}

Table::Row Table::parseRow(const QStringList &lines, qsizetype &next, char separator, int firstLine)
{
    Row row{firstLine + static_cast<int>(next)};
    TextCursor at{next};
    while (at.column <= lines[at.line].size()) {
        const QString &line = lines[at.line];
        const qsizetype start = endOfSpaces(line, at.column);
        const qsizetype padding = start - at.column;
        std::optional<QString> text;
        // Markdown has no quoting, and there a lone quotation mark means "as above".
        if (start < line.size() && line[start] == '"' && separator != '|') {
            TextCursor inside{at.line, start};
            if (text = quotedCell(lines, inside, separator); text) {
                at = inside;
                text->prepend(QString(padding, ' '));
            } else if (separator == ',' || separator == ';') {
                fail(tr("Line %1: a quotation mark is not closed, or one within it is not doubled")
                         .arg(row.line));
            }
        }
        if (!text)
            text = bareCell(line, at.column, separator);
        if (separator == '|')
            text = withoutMarkdown(*text);
        row.cells << cellFrom(*text);
        row.indents << static_cast<int>(endOfSpaces(*text));
    }
    next = at.line + 1;
    return row;
}

std::vector<Table::Row> Table::parse(const QStringList &lines, char separator, int firstLine)
{
    std::vector<Row> rows;
    bool followsGap = false;
    for (qsizetype next = 0; next < lines.size();) {
        Row row = parseRow(lines, next, separator, firstLine);
        row.followsGap = followsGap;
        followsGap = row.cells.join("").isEmpty();
        if (!followsGap)
            rows.push_back(std::move(row));
    }
    return rows;
}

QStringList Table::parseList(const QString &text)
{
    QStringList entries;
    const char separator = text.contains(';') ? ';' : ',';
    for (const Row &row : parse(linesOf(text), separator)) {
        for (const QString &cell : row.cells) {
            // "Lore (Arcana, Nature)" is one.
            if (!entries.isEmpty() && entries.last().count('(') > entries.last().count(')')
                && text.count('(') == text.count(')'))
                entries.last() += QChar(separator) + (' ' + cell);
            else
                entries << cell;
        }
    }
    entries.removeAll(QString());
    return entries;
}

void Table::atLine(int line, const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        throw LineError(tr("Line %1: %2").arg(QString::number(line), error.what()), line);
    }
}

void Table::atPlace(const QString &place, const std::function<void()> &work)
{
    const auto placed = [&](const Error &error) {
        return place.isEmpty() ? error.what() : place + ": " + error.what();
    };
    try {
        work();
    } catch (const LineError &error) {
        throw LineError(placed(error), error.line);
    } catch (const Error &error) {
        fail(placed(error));
    }
}

QString Table::onOneLine(QString text)
{
    static const QRegularExpression wrap(R"([ \t]*(?:[\n\t\x{b}\x{2028}][ \t]*)+)");
    return text.replace(wrap, " ");
}

void Table::refuseGroupingPoint(const QString &text)
{
    static const QRegularExpression grouped(R"(^\s*[-+\x{2212}]?[1-9]\d{0,2}(\.\d{3})+\s*$)");
    if (text.contains(grouped))
        fail(
            tr("in '%1', the point may mark thousands or decimals. Write %2, or else fewer or more "
               "than three decimals")
                .arg(text.trimmed(), text.trimmed().remove('.')));
}

Hundredths Table::parseNumber(const QString &text)
{
    return Hundredths::parse(withDecimalPoint(text).toStdString());
}

std::int64_t Table::parsePoints(const QString &text)
{
    static const QRegularExpression grouped(R"(^\s*[1-9]\d{0,2}(,\d{3})+\s*$)");
    const QString digits = text.contains(grouped) ? QString(text).remove(',') : text;
    return static_cast<std::int64_t>(parseUnsigned(
        digits.trimmed().toStdString(), tr("Experience").toStdString(), 0, limits::experience));
}

double Table::parseReal(const QString &text)
{
    bool isNumber = false;
    const double number = withDecimalPoint(text).toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number))
        fail(tr("'%1' is not a number").arg(text));
    return number;
}

Json Table::asJsonNumber(double number)
{
    return number == std::floor(number) && std::abs(number) < 1e15
               ? Json(static_cast<std::int64_t>(number))
               : Json(number);
}

bool Table::isBlank(const QString &text)
{
    return QStringList{"", "-", "\u2013", "\u2014", "n/a", "null", "none"}.contains(
        text, Qt::CaseInsensitive);
}

bool Table::isSwitch(const QString &text)
{
    return isBlank(text) || (wordsForYes + wordsForNo).contains(text, Qt::CaseInsensitive);
}

bool Table::parseSwitch(const QString &text)
{
    if (!isSwitch(text))
        fail(tr("'%1' is neither yes nor no").arg(text));
    return wordsForYes.contains(text, Qt::CaseInsensitive);
}

std::optional<Field> Table::fieldFor(const QString &header)
{
    const QString name = squashedKey(header);
    for (const Field field : allFields) {
        if (name == squashedKey(qs(keyFor(field))) || name == squashedKey(qs(labelFor(field))))
            return field;
    }
    static const QHash<QString, Field> otherWords{{"start", Field::St},
                                                  {"starting", Field::St},
                                                  {"initial", Field::St},
                                                  {"opening", Field::St},
                                                  {"startsat", Field::St},
                                                  {"startingvalue", Field::St},
                                                  {"startvalue", Field::St},
                                                  {"maximum", Field::Max},
                                                  {"cap", Field::Max},
                                                  {"maxvalue", Field::Max},
                                                  {"skillcap", Field::Max},
                                                  {"limit", Field::Max},
                                                  {"branchat", Field::GoOn},
                                                  {"branchesat", Field::GoOn},
                                                  {"current", Field::Curr},
                                                  {"lowestpower", Field::PowerMin},
                                                  {"highestpower", Field::PowerMax}};
    return otherWords.contains(name) ? std::optional(otherWords[name]) : std::nullopt;
}

QString Table::textCell(const QString &text, char separator)
{
    static const QRegularExpression special(R"([";\t\r\n\x{a0}])");
    QString cell = text.contains(formulaStart()) ? '\'' + text : text;
    return cell.contains(special) || cell.contains(separator)
               ? '"' + cell.replace('"', "\"\"") + '"'
               : cell;
}

} // namespace skillwright
