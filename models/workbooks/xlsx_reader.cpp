#include "models/strings.h"
#include "models/workbooks/workbook_reader.h"
#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace skillwright {

namespace {

/// How a cell shows its number, as far as that changes what it says.
struct CellStyle
{
    bool isDate = false;
    bool isPercent = false;
    int decimals = -1; ///< as many as it has
    int indent = 0;
};

CellStyle styleOfFormat(QString code)
{
    static const QRegularExpression literal(R"("[^"]*"|\\.|[_*].|\[[^\]]*\]|General)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression calendar("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digits(R"([0#](?:\.([0#]+))?(?![0#,.]|\s*[E/?]))");
    code = code.remove(literal).section(';', 0, 0);
    const QRegularExpressionMatch number = digits.match(code);
    return {code.contains(calendar), code.contains('%'),
            number.hasMatch() ? static_cast<int>(number.capturedLength(1)) : -1};
}

/// Characters that XML cannot hold are written _x000D_.
QString unescaped(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done)
                  + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return result.append(text.mid(done)).replace("\r\n", "\n");
}

/// The row and the column of "B7", from 0.
std::pair<qint64, qint64> placeOf(QStringView reference)
{
    qint64 column = 0;
    for (; !reference.isEmpty() && reference.front().isLetter() && column < INT_MAX;
         reference = reference.mid(1))
        column = column * 26 + reference.front().toUpper().unicode() - 'A' + 1;
    return {reference.toInt() - qint64{1}, column - 1};
}

class XlsxReader
{
public:
    explicit XlsxReader(WorkbookReader &reader)
        : m_reader(reader)
    {}

    void read()
    {
        const QString workbook = relationsOf({}).value("officeDocument");
        if (!workbook.endsWith("workbook.xml"))
            return;
        const QHash<QString, QString> parts = relationsOf(workbook);
        if (parts.contains("styles"))
            readStyles(parts["styles"]);
        if (parts.contains("sharedStrings")) {
            m_reader.forEachElement(parts["sharedStrings"], [this](QXmlStreamReader &xml) {
                if (xml.name() == u"si")
                    m_strings << textWithin(xml);
            });
        }
        QSet<QString> done;
        m_reader.forEachElement(workbook, [&](QXmlStreamReader &xml) {
            if (xml.name() != u"sheet")
                return;
            const QString state = attribute(xml, u"state");
            m_reader.startSheet(unescaped(attribute(xml, u"name")),
                                !state.isEmpty() && state != "visible");
            if (const QString part = parts.value(attribute(xml, u"id")); !done.contains(part)) {
                done << part;
                readSheet(part);
            }
        });
    }

private:
    static constexpr auto attribute = WorkbookReader::attribute;

    /// The parts that one refers to, by their ids and by the last word of their types.
    QHash<QString, QString> relationsOf(const QString &part) const
    {
        const QString folder = part.left(part.lastIndexOf('/') + 1);
        QHash<QString, QString> parts;
        m_reader.forEachElement(
            folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](QXmlStreamReader &xml) {
                const QString target = attribute(xml, u"Target");
                const QString path =
                    QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target);
                parts[attribute(xml, u"Id")] = path;
                parts[attribute(xml, u"Type").section('/', -1)] = path;
            });
        return parts;
    }

    void readStyles(const QString &part)
    {
        QHash<int, QString> formats{{1, "0"},        {2, "0.00"}, {3, "#,##0"},
                                    {4, "#,##0.00"}, {9, "0%"},   {10, "0.00%"}};
        for (const int date :
             {14, 15, 16, 17, 18, 19, 20, 21, 22, 27, 30, 36, 45, 46, 47, 50, 56, 57, 58})
            formats[date] = "d";
        m_reader.forEachElement(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"numFmt")
                formats[attribute(xml, u"numFmtId").toInt()] = attribute(xml, u"formatCode");
            if (xml.name() != u"cellXfs")
                return;
            while (xml.readNextStartElement()) {
                CellStyle &style = m_styles.emplace_back(
                    styleOfFormat(formats.value(attribute(xml, u"numFmtId").toInt()).left(255)));
                for (; xml.readNextStartElement(); xml.skipCurrentElement())
                    style.indent = std::max(style.indent, attribute(xml, u"indent").toInt());
            }
        });
    }

    /// Of a string that may be in several runs, without its guide to pronunciation.
    static QString textWithin(QXmlStreamReader &xml)
    {
        QString text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::EndElement)
                --depth;
            else if (xml.isStartElement() && xml.name() == u"t")
                text += xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"rPh")
                xml.skipCurrentElement();
            else if (xml.isStartElement())
                ++depth;
        }
        return unescaped(text);
    }

    void readSheet(const QString &part)
    {
        qint64 row = -1;
        qint64 column = -1;
        m_reader.forEachElement(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"row") {
                row = xml.attributes().hasAttribute("r") ? attribute(xml, u"r").toInt() - qint64{1}
                                                         : row + 1;
                column = -1;
            } else if (xml.name() == u"c") {
                column = xml.attributes().hasAttribute("r") ? placeOf(attribute(xml, u"r")).second
                                                            : column + 1;
                const CellStyle style = m_styles.value(attribute(xml, u"s").toInt());
                m_reader.put(row, column, readCell(xml, style), style.indent);
            } else if (xml.name() == u"mergeCell") {
                const QString range = attribute(xml, u"ref");
                const auto [top, left] = placeOf(range.section(':', 0, 0));
                m_reader.fillDown(top, left, placeOf(range.section(':', -1)).first);
            }
        });
    }

    QString readCell(QXmlStreamReader &xml, const CellStyle &style) const
    {
        const QString type = attribute(xml, u"t");
        QString value;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula |= xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = textWithin(xml);
            else
                xml.skipCurrentElement();
        }
        if (value.isEmpty())
            return hasFormula && type != "str" ? Table::uncalculated : QString();
        if (type == "s") {
            if (const int number = value.toInt(); number >= 0 && number < m_strings.size())
                return m_strings[number];
            fail(WorkbookReader::tr("The workbook is damaged: a cell's text is missing"));
        }
        if (type == "b")
            return value == "0" ? "FALSE" : "TRUE";
        if (type == "str")
            return unescaped(value);
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && (type.isEmpty() || type == "n") ? shown(number, style) : value;
    }

    static QString shown(double number, const CellStyle &style)
    {
        if (style.isDate && number >= 0 && number < 3e6)
            return QDate(1899, 12, 30).addDays(static_cast<qint64>(number)).toString(Qt::ISODate);
        number *= style.isPercent ? 100 : 1;
        // A value that was typed is taken whole, however it is shown; a third, as it is shown.
        QString text = QString::number(number, 'g', 12);
        if (constexpr int mostTyped = 2;
            style.decimals >= 0 && text.section('.', 1).size() > mostTyped)
            text = QString::number(number, 'f', std::min(style.decimals, 12));
        return style.isPercent ? text + '%' : text;
    }

    WorkbookReader &m_reader;
    QStringList m_strings;
    QList<CellStyle> m_styles;
};

} // namespace

void readXlsx(WorkbookReader &reader)
{
    XlsxReader(reader).read();
}

} // namespace skillwright
