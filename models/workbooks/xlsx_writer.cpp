#include "models/workbooks/xlsx_writer.h"

#include "models/strings.h"
#include "models/tables/table.h"
#include "models/workbooks/zip_archive.h"
#include <QRegularExpression>

namespace skillwright {

namespace {

constexpr auto schemas = "http://schemas.openxmlformats.org/";
constexpr int longestCell = 32'767;

QByteArray xmlPart(const QString &root, const QString &space, const QString &body)
{
    return QString(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
                   "\n"
                   R"(<%1 xmlns="%2%3" xmlns:r="%2officeDocument/2006/relationships">%4</%1>)")
        .arg(root, schemas, space, body)
        .toUtf8();
}

QByteArray spreadsheetPart(const QString &root, const QString &body)
{
    return xmlPart(root, "spreadsheetml/2006/main", body);
}

QString relation(const QString &id, const QString &type, const QString &target)
{
    return QString(
               R"(<Relationship Id="%1" Type="%2officeDocument/2006/relationships/%3" Target="%4"/>)")
        .arg(id, schemas, type, target);
}

QString contentType(const QString &part, const QString &type)
{
    return QString(
               R"(<Override PartName="/xl/%1" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)")
        .arg(part, type);
}

QString escapedForXlsx(const QString &text)
{
    static const QRegularExpression special(
        R"([\x{0}-\x{8}\x{b}-\x{1f}\x{fffe}\x{ffff}]|_(?=x[0-9A-Fa-f]{4}_))");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : special.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done)
                  + QString::asprintf("_x%04X_", match.captured().front().unicode());
        done = match.capturedEnd();
    }
    return (result + text.mid(done)).toHtmlEscaped();
}

/// The styles are plain, bold, and text, in which a spreadsheet leaves what is typed alone.
QString cellXml(const QString &place, const QString &text, bool isHeader, bool isFigure)
{
    const QString number = QString::number(text.toDouble(), 'g', 12);
    if (text.isEmpty())
        return {};
    if (!isHeader && qIsFinite(text.toDouble())
        && (number == text || (isFigure && number + ".0" == text)))
        return QString(R"(<c r="%1"><v>%2</v></c>)").arg(place, number);
    if (text.size() > longestCell)
        fail(Table::tr("A spreadsheet's cell cannot hold the text that starts '%1'")
                 .arg(text.left(40)));
    return QString(R"(<c r="%1" s="%2" t="inlineStr"><is><t xml:space="preserve">%3</t></is></c>)")
        .arg(place, isHeader ? "1" : "2", escapedForXlsx(text));
}

QByteArray sheetXml(const FigureTable &table)
{
    const QList<QStringList> rows = QList<QStringList>{table.header} + table.rows;
    QList<qsizetype> widths(table.header.size());
    QString cells;
    for (int row = 0; row < rows.size(); ++row) {
        cells += QString(R"(<row r="%1">)").arg(row + 1);
        for (int column = 0; column < widths.size(); ++column) {
            const QString text = rows[row].value(column);
            widths[column] = std::max(widths[column], text.size());
            cells += cellXml(Table::columnLetters(column) + QString::number(row + 1), text,
                             row == 0, column >= table.textColumns);
        }
        cells += "</row>";
    }
    QString columns;
    for (int column = 0; column < widths.size(); ++column)
        columns += QString(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                       .arg(column + 1)
                       .arg(std::clamp<qsizetype>(widths[column] + 2, 8, 50));
    return spreadsheetPart(
        "worksheet",
        R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>)"
            + columns + "</cols><sheetData>" + cells + "</sheetData>");
}

} // namespace

std::string asXlsx(const QList<std::pair<QString, FigureTable>> &sheets)
{
    QString types =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        + contentType("workbook.xml", "sheet.main") + contentType("styles.xml", "styles");
    QString relations = relation("styles", "styles", "styles.xml");
    QString list;
    ZipArchive::Parts parts;
    for (const auto &[name, table] : sheets) {
        const QString number = QString::number(parts.size() + 1);
        const QString part = "worksheets/sheet" + number + ".xml";
        types += contentType(part, "worksheet");
        relations += relation("rId" + number, "worksheet", part);
        list += QString(R"(<sheet name="%1" sheetId="%2" r:id="rId%2"/>)")
                    .arg(escapedForXlsx(name), number);
        parts.emplace_back("xl/" + part, sheetXml(table));
    }
    const QString styles =
        R"(<fonts><font><sz val="11"/></font><font><b/><sz val="11"/></font></fonts>)"
        R"(<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>)"
        R"(<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>)"
        R"(<cellXfs><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs>)";
    const QString package = "package/2006/relationships";
    return ZipArchive::pack(
        ZipArchive::Parts{
            {"[Content_Types].xml", xmlPart("Types", "package/2006/content-types", types)},
            {"_rels/.rels", xmlPart("Relationships", package,
                                    relation("rId1", "officeDocument", "xl/workbook.xml"))},
            {"xl/workbook.xml", spreadsheetPart("workbook", "<sheets>" + list + "</sheets>")},
            {"xl/_rels/workbook.xml.rels", xmlPart("Relationships", package, relations)},
            {"xl/styles.xml", spreadsheetPart("styleSheet", styles)}}
        + parts);
}

} // namespace skillwright
