#include "models/exchange/table.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "models/storage/files.h"
#include "models/strings.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <csv.h>

namespace skillwright {
namespace {

const QRegularExpression &formulaStart()
{
    static const QRegularExpression pattern("^'*[=+@-]");
    return pattern;
}

QString withDecimalPoint(QString text)
{
    text.replace(u'\u2212', '-');
    // Three digits after a comma may be thousands, unless what comes before is 0.
    static const QRegularExpression decimalComma(R"(^\s*(-?\d*(?=,(?!\d{3}\s*$))|-?0),(\d+)\s*$)");
    return text.replace(decimalComma, "\\1.\\2");
}

QString cellFrom(const QString &text)
{
    const QString cell = text.trimmed();
    return cell.startsWith('\'') && cell.contains(formulaStart()) ? cell.mid(1) : cell;
}

/// Reads the row that starts at line `next`, and moves that past it. Nothing if its quotes are
/// amiss.
std::optional<QStringList> quotedRow(const QStringList &lines, qsizetype &next, char separator)
{
    struct Collected
    {
        QStringList cells;
        bool isWhole = false;
    } row;
    const auto addCell = [](void *text, size_t size, void *into) {
        static_cast<Collected *>(into)->cells
            << cellFrom(qs({static_cast<const char *>(text), size}));
    };
    const auto endRow = [](int, void *into) { static_cast<Collected *>(into)->isWhole = true; };

    csv_parser parser{};
    csv_init(&parser, CSV_STRICT);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    constexpr int mostLinesInARow = 1000;
    for (qsizetype line = next; line < std::min(lines.size(), next + mostLinesInARow); ++line) {
        const std::string bytes = lines[line].toStdString() + '\n';
        if (csv_parse(&parser, bytes.data(), bytes.size(), addCell, endRow, &row) != bytes.size())
            break;
        if (row.isWhole) {
            next = line + 1;
            return row.cells;
        }
    }
    return std::nullopt;
}

} // namespace

QString Table::decode(const std::string &bytes)
{
    const QByteArrayView data(bytes.data(), std::ssize(bytes));
    QStringDecoder::Encoding guess = QStringDecoder::Utf8;
    if (bytes.size() > 1 && (bytes[0] == 0 || bytes[1] == 0))
        guess = bytes[0] == 0 ? QStringDecoder::Utf16BE : QStringDecoder::Utf16LE;
    QStringDecoder decoder(QStringDecoder::encodingForData(data).value_or(guess));
    QString text = decoder.decode(data);
    if (!decoder.hasError())
        return text;
    // Windows-1252 is Latin-1 but for these, from 0x80.
    const QString upper = QStringLiteral(u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    text = QString::fromLatin1(data);
    for (QChar &letter : text) {
        if (letter.unicode() >= 0x80 && letter.unicode() < 0xa0)
            letter = upper[letter.unicode() - 0x80];
    }
    return text;
}

QString Table::readFile(const QString &path)
{
    const std::string bytes = Files::read(path);
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
        fail(tr("%1 is a workbook. Save it as CSV, or copy its cells and paste them").arg(path));
    return decode(bytes);
}

QStringList Table::linesOf(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QString plain = text;
    return plain.replace(QChar::Nbsp, ' ').remove(QChar::ByteOrderMark).split(lineEnd);
}

std::vector<Table::Row> Table::parse(const QStringList &lines, char separator, int firstLine)
{
    std::vector<Row> rows;
    for (qsizetype next = 0; next < lines.size();) {
        Row row{firstLine + static_cast<int>(next)};
        if (const auto cells =
                lines[next].contains('"') ? quotedRow(lines, next, separator) : std::nullopt) {
            row.cells = *cells;
        } else {
            // Spreadsheets copy quotation marks as they are, and 6" arrows are no quotation.
            std::ranges::transform(lines[next++].split(separator), std::back_inserter(row.cells),
                                   cellFrom);
            const auto opensQuote = [](const QString &cell) { return cell.startsWith('"'); };
            if (separator != '\t' && std::ranges::any_of(row.cells, opensQuote))
                fail(tr("Line %1: a quotation mark is not closed, or one within it is not doubled")
                         .arg(row.line));
        }
        if (!row.cells.join("").isEmpty())
            rows.push_back(std::move(row));
    }
    return rows;
}

Hundredths Table::parseNumber(const QString &text)
{
    return Hundredths::parse(withDecimalPoint(text).toStdString());
}

std::int64_t Table::parsePoints(const QString &text)
{
    static const QRegularExpression grouped(R"(^\s*[1-9]\d{0,2}(,\d{3})+\s*$)");
    const QString digits = text.contains(grouped) ? QString(text).remove(',') : text;
    return static_cast<std::int64_t>(
        parseUnsigned(digits.trimmed().toStdString(), "Experience", 0, limits::experience));
}

double Table::parseReal(const QString &text)
{
    bool isNumber = false;
    const double number = withDecimalPoint(text).toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number))
        fail(tr("'%1' is not a number").arg(text));
    return number;
}

bool Table::isBlank(const QString &text)
{
    return QStringList{"", "-", "\u2013", "\u2014", "n/a", "null"}.contains(text,
                                                                            Qt::CaseInsensitive);
}

bool Table::parseSwitch(const QString &text)
{
    if (QStringList{"yes", "y", "true", "1", "x"}.contains(text, Qt::CaseInsensitive))
        return true;
    if (!isBlank(text) && !QStringList{"no", "n", "false", "0"}.contains(text, Qt::CaseInsensitive))
        fail(tr("'%1' is neither yes nor no").arg(text));
    return false;
}

std::optional<Field> Table::fieldFor(const QString &header)
{
    const QString name = squashedKey(header);
    for (const Field field : allFields) {
        if (name == squashedKey(qs(keyFor(field))) || name == squashedKey(qs(labelFor(field))))
            return field;
    }
    if (name == "start")
        return Field::St;
    return name == "maximum" ? std::optional(Field::Max) : std::nullopt;
}

std::pair<int, QString> Table::undotted(const QString &text)
{
    static const QRegularExpression dots(R"(^[.…\s]*)");
    const QString prefix = dots.match(text).captured();
    // A spreadsheet turns three typed dots into one character.
    return {static_cast<int>(prefix.count('.') + 3 * prefix.count(u'…')), text.mid(prefix.size())};
}

QString Table::textCell(const QString &text, char separator)
{
    static const QRegularExpression special("[\";\t\r\n]");
    QString cell = text.contains(formulaStart()) ? '\'' + text : text;
    return cell.contains(special) || cell.contains(separator)
               ? '"' + cell.replace('"', "\"\"") + '"'
               : cell;
}

} // namespace skillwright
