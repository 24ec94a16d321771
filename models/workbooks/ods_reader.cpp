#include "models/workbooks/workbook_reader.h"
#include <QRegularExpression>
#include <QSet>
#include <array>

namespace skillwright {

namespace {

class OdsReader
{
public:
    explicit OdsReader(WorkbookReader &reader)
        : m_reader(reader)
    {}

    void read()
    {
        QString style;
        bool isSpreadsheet = false;
        m_reader.forEachElement("content.xml", [&](QXmlStreamReader &xml) {
            isSpreadsheet |= xml.name() == u"spreadsheet";
            if (xml.name() == u"style") {
                style = attribute(xml, u"name");
            } else if (xml.name() == u"table-properties" && attribute(xml, u"display") == "false") {
                m_hiddenStyles << style;
            } else if (xml.name() == u"paragraph-properties") {
                // Any margin is some depth, and only their order matters.
                static const QRegularExpression unit("[a-z]+");
                m_indents[style] = qRound(
                    std::clamp(attribute(xml, u"margin-left").remove(unit).toDouble(), 0.0, 25.0)
                    * 10);
            } else if (isSpreadsheet && xml.name() == u"table") {
                finishSheet();
                m_reader.startSheet(attribute(xml, u"name"),
                                    m_hiddenStyles.contains(attribute(xml, u"style-name")));
            } else if (isSpreadsheet && xml.name() == u"table-row") {
                readRow(xml);
            }
        });
        finishSheet();
    }

private:
    static constexpr auto attribute = WorkbookReader::attribute;

    static qint64 count(const QXmlStreamReader &xml, QStringView name)
    {
        return std::max(attribute(xml, name).toInt(), 1);
    }

    void finishSheet()
    {
        for (const auto &[row, column, lastRow] : std::exchange(m_merged, {}))
            m_reader.fillDown(row, column, lastRow);
        m_row = 0;
    }

    void readRow(QXmlStreamReader &xml)
    {
        const qint64 rows = count(xml, u"number-rows-repeated");
        for (qint64 column = 0; xml.readNextStartElement();) {
            const qint64 columns = count(xml, u"number-columns-repeated");
            if (const qint64 spanned = count(xml, u"number-rows-spanned"); spanned > 1)
                m_merged.push_back({m_row, column, m_row + spanned - 1});
            const int indent = m_indents.value(attribute(xml, u"style-name"));
            const QString text = readCell(xml);
            for (qint64 cell = 0; !text.trimmed().isEmpty() && cell < rows * columns; ++cell)
                m_reader.put(m_row + cell / columns, column + cell % columns, text, indent);
            column += columns;
        }
        m_row += rows;
    }

    static QString readCell(QXmlStreamReader &xml)
    {
        const QString type = attribute(xml, u"value-type");
        const double number = attribute(xml, u"value").toDouble();
        const QString date = attribute(xml, u"date-value");
        const bool isTrue = attribute(xml, u"boolean-value") == "true";
        const bool hasFormula = !attribute(xml, u"formula").isEmpty();
        QStringList paragraphs;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"p")
                paragraphs << readParagraph(xml);
            else
                xml.skipCurrentElement(); // a comment, or a drawing
        }
        const QString shown = paragraphs.join('\n');
        if (type == "float" || type == "currency" || type == "percentage") {
            // A value that was typed is taken whole, however it is shown; a third, as it is shown.
            static const QRegularExpression fraction(R"([.,](\d+)\D*$)");
            const double value = type == "percentage" ? 100 * number : number;
            QString text = QString::number(value, 'g', 12);
            if (text.section('.', 1).size() > 2 && !shown.isEmpty())
                text = QString::number(value, 'f',
                                       static_cast<int>(std::min<qsizetype>(
                                           fraction.match(shown).capturedLength(1), 12)));
            return type == "percentage" ? text + '%' : text;
        }
        if (type == "boolean")
            return isTrue ? "TRUE" : "FALSE";
        if (type == "date")
            return date.left(10);
        return hasFormula && type.isEmpty() && paragraphs.isEmpty() ? Table::uncalculated : shown;
    }

    static QString readParagraph(QXmlStreamReader &xml)
    {
        QString text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            xml.readNext();
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
            if (xml.isCharacters())
                text += xml.text();
            else if (xml.isStartElement() && xml.name() == u"s")
                text += QString(std::min<qint64>(count(xml, u"c"), 100), ' ');
            else if (xml.isStartElement() && (xml.name() == u"line-break" || xml.name() == u"tab"))
                text += xml.name() == u"tab" ? '\t' : '\n';
        }
        return text;
    }

    WorkbookReader &m_reader;
    QSet<QString> m_hiddenStyles;
    QHash<QString, int> m_indents;
    qint64 m_row = 0;
    std::vector<std::array<qint64, 3>> m_merged;
};

} // namespace

void readOds(WorkbookReader &reader)
{
    OdsReader(reader).read();
}

} // namespace skillwright
