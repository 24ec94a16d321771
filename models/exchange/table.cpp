#include "models/exchange/table.h"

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

struct Collector
{
    std::vector<Table::Row> rows;
    Table::Row row{.line = 1};
    int line = 1;

    static void addCell(void *text, size_t size, void *self)
    {
        QString cell = qs({static_cast<const char *>(text), size}).trimmed();
        if (cell.startsWith('\'') && cell.contains(formulaStart()))
            cell.remove(0, 1);
        static_cast<Collector *>(self)->row.cells << cell;
    }

    static void endRow(int /*terminator*/, void *self)
    {
        Collector &collector = *static_cast<Collector *>(self);
        if (!collector.row.cells.join("").isEmpty())
            collector.rows.push_back(collector.row);
        collector.row = {.line = collector.line + 1};
    }
};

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

std::vector<Table::Row> Table::parse(const QString &text, char separator)
{
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    const auto cleanUp = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });

    // A line at a time, so that each row knows where it starts.
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    Collector collector;
    for (const QString &line : text.split(lineEnd)) {
        const QByteArray bytes = line.toUtf8() + '\n';
        csv_parse(&parser, bytes.constData(), bytes.size(), Collector::addCell, Collector::endRow,
                  &collector);
        ++collector.line;
    }
    const int lastStart = collector.row.line;
    if (lastStart != collector.line)
        fail(tr("Line %1: a quotation mark is not closed").arg(lastStart));
    return collector.rows;
}

Hundredths Table::parseNumber(const QString &text)
{
    static const QRegularExpression decimalComma(R"(^\s*(-?\d*),(\d{1,2})\s*$)");
    return Hundredths::parse(QString(text).replace(decimalComma, "\\1.\\2").toStdString());
}

std::optional<Field> Table::fieldFor(const QString &header)
{
    static const QRegularExpression separators(R"([\s_-])");
    const auto squashed = [](const QString &text) { return nameKey(text).remove(separators); };
    const QString name = squashed(header);
    for (const Field field : allFields) {
        if (name == squashed(qs(keyFor(field))) || name == squashed(qs(labelFor(field))))
            return field;
    }
    if (name == "start")
        return Field::St;
    return name == "maximum" ? std::optional(Field::Max) : std::nullopt;
}

std::pair<int, QString> Table::undotted(const QString &text)
{
    static const QRegularExpression dots(R"(^[.\s]*)");
    const QString prefix = dots.match(text).captured();
    return {static_cast<int>(prefix.count('.')), text.mid(prefix.size())};
}

QString Table::textCell(const QString &text)
{
    static const QRegularExpression special("[\"\t\r\n]");
    QString cell = text.contains(formulaStart()) ? '\'' + text : text;
    return cell.contains(special) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace skillwright
