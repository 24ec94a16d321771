#include "models/workbooks/workbook_reader.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "models/tables/headed_table.h"
#include <QStringEncoder>

namespace skillwright {

namespace {

constexpr std::string_view zipMark = "PK\x03\x04";
constexpr std::string_view compoundFileMark = "\xd0\xcf\x11\xe0";

} // namespace

bool WorkbookReader::recognises(const std::string &bytes)
{
    return bytes.starts_with(zipMark) || bytes.starts_with(compoundFileMark);
}

std::vector<Worksheet> WorkbookReader::read(const std::string &bytes)
{
    const QString locked = tr("The workbook is protected by a password. Save a copy without one");
    if (bytes.starts_with(compoundFileMark)) {
        const QByteArray mark = QStringEncoder(QStringEncoder::Utf16LE)(u"EncryptedPackage");
        fail(bytes.find(mark.toStdString()) != std::string::npos
                 ? locked
                 : tr("This is in Excel's old format, .xls, or is no workbook. Save it as .xlsx"));
    }
    const ZipArchive zip(bytes);
    WorkbookReader reader(zip);
    if (const QString manifest = "META-INF/manifest.xml";
        zip.has(manifest) && zip.part(manifest).contains("encryption-data"))
        fail(locked);
    if (zip.has("content.xml"))
        readOds(reader);
    else if (zip.has("_rels/.rels"))
        readXlsx(reader);
    reader.finishSheet();
    if (reader.m_sheets.empty())
        fail(tr("This is no .xlsx or .ods workbook. Save it as one of those"));
    return std::move(reader.m_sheets);
}

void WorkbookReader::forEachElement(const QString &part,
                                    const std::function<void(QXmlStreamReader &)> &visit) const
{
    QXmlStreamReader xml(m_zip.part(part));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            visit(xml);
    }
    if (xml.hasError())
        fail(tr("The workbook is damaged, in its part %1: %2").arg(part, xml.errorString()));
}

QString WorkbookReader::attribute(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &each : xml.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

void WorkbookReader::startSheet(const QString &name, bool isHidden)
{
    finishSheet();
    if (countOf(m_sheets) == mostSheets)
        fail(tr("The workbook has more than %1 sheets").arg(mostSheets));
    m_sheets.push_back(
        {.name = name.trimmed().isEmpty() ? tr("Sheet%1").arg(m_sheets.size() + 1) : name.trimmed(),
         .isHidden = isHidden});
}

void WorkbookReader::finishSheet()
{
    for (auto &[number, row] : std::exchange(m_rows, {})) {
        std::vector<Table::Row> &rows = m_sheets.back().rows;
        row.followsGap = !rows.empty() && rows.back().line < row.line - 1;
        rows.push_back(std::move(row));
    }
}

void WorkbookReader::put(qint64 row, qint64 column, const QString &text, int indent)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty() || m_sheets.empty())
        return;
    if (row < 0 || column < 0 || row >= HeadedTable::mostRows || column >= HeadedTable::mostColumns)
        fail(tr("Sheet %1 has a cell beyond row %2 or column %3")
                 .arg(m_sheets.back().name, qs(showCount(HeadedTable::mostRows)),
                      qs(showCount(HeadedTable::mostColumns))));
    Table::Row &cells = m_rows[row];
    cells.line = static_cast<int>(row) + 1;
    m_cells += std::max<qint64>(column + 1 - cells.cells.size(), 1);
    if (m_cells > mostCells)
        fail(tr("The workbook has more than %1 cells").arg(qs(showCount(mostCells))));
    if (column >= cells.cells.size()) {
        cells.cells.resize(column + 1);
        cells.indents.resize(column + 1);
    }
    cells.cells[column] = trimmed;
    cells.indents[column] =
        static_cast<int>(text.indexOf(trimmed.front())) + 2 * std::clamp(indent, 0, 250);
}

void WorkbookReader::fillDown(qint64 row, qint64 column, qint64 lastRow)
{
    const auto first = m_rows.find(row);
    const QString text = first == m_rows.end() ? QString() : first->second.cells.value(column);
    // Only into rows that have something else: a tall title is still one title.
    for (auto next = m_rows.upper_bound(row);
         !text.isEmpty() && next != m_rows.end() && next->first <= lastRow; ++next)
        put(next->first, column, text);
}

} // namespace skillwright
