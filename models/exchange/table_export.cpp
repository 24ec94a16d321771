#include "models/exchange/table_export.h"

#include "engine/checks/checks.h"

#include "engine/records/codec.h"
#include "engine/skills/bases.h"
#include "models/strings.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/records/record_columns.h"
#include "models/tables/table.h"
#include "models/workbooks/xlsx_writer.h"

namespace skillwright {

namespace {

void requireExportable(const Content &content, RecordKind kind)
{
    for (const Problem &problem : content.unreadable) {
        if (problem.record.kind == kind || problem.record.kind == RecordKind::Skill)
            requireReadable(content, problem.record);
    }
}

} // namespace

FigureTable detailsTable(const Content &content, RecordKind kind,
                         const std::vector<std::string> &ids)
{
    const RecordColumns columns(content, kind);
    FigureTable table{.textColumns = countOf(columns.all())};
    std::ranges::transform(columns.all(), std::back_inserter(table.header),
                           &RecordColumns::Column::header);
    for (const std::string &id : ids) {
        Json record = recordToJson(content, {kind, id}, Detail::Complete);
        record["id"] = id;
        QStringList &row = table.rows.emplace_back();
        for (const RecordColumns::Column &column : columns.all())
            row << RecordColumns::textOf(record, column, content);
    }
    return table;
}

FigureTable recordTable(const Content &content, RecordKind kind,
                        const std::vector<std::string> &ids)
{
    if (!isTemplate(kind))
        return detailsTable(content, kind, ids);
    FigureTable table{.header = {qs(nounFor(kind)), "skill", "parent"}, .textColumns = 3};
    for (const Field field : templateFields)
        table.header << qs(keyFor(field));
    table.header << "held";
    for (const std::string &id : ids) {
        const Template &written = *content.templates(kind).find(id);
        if (written.skills.empty())
            table.rows.emplace_back(QStringList{qs(written.name)}).resize(table.header.size());
        for (const auto &[row, parent] : ownRows(written)) {
            QStringList &cells = table.rows.emplace_back(
                QStringList{qs(written.name), qs(content.skills.nameOf(row.skill)),
                            qs(content.skills.nameOf(parent))});
            for (const Field field : templateFields)
                cells << qs(showValue(field, row.get(field), ""));
            cells << (row.held ? "yes" : "");
        }
    }
    return table;
}

FigureTable withoutEmptyColumns(FigureTable table)
{
    for (qsizetype column = table.header.size() - 1; column >= 0; --column) {
        if (!std::ranges::all_of(table.rows, [&](const QStringList &row) {
                return row[column].isEmpty() || row[column] == "0" || table.header[column] == "id";
            }))
            continue;
        table.header.removeAt(column);
        for (QStringList &row : table.rows)
            row.removeAt(column);
        table.textColumns -= column < table.textColumns ? 1 : 0;
    }
    return table;
}

std::string exportCsv(const Content &content, RecordKind kind)
{
    requireExportable(content, kind);
    return asCsv(recordTable(content, kind, content.idsOf(kind)));
}

std::string exportWorkbook(const Content &content, std::span<const RecordKind> kinds)
{
    QList<std::pair<QString, FigureTable>> sheets;
    for (const RecordKind kind : kinds) {
        requireExportable(content, kind);
        const std::vector<std::string> ids = content.idsOf(kind);
        if (ids.empty() && kinds.size() > 1)
            continue;
        // These names are read again, so they are not translated.
        const QString noun = qs(asSentence(std::string(nounFor(kind))));
        sheets.emplace_back(noun + (noun.endsWith('s') ? "es" : "s"),
                            detailsTable(content, kind, ids));
        if (isTemplate(kind))
            sheets.emplace_back(noun + " skills", recordTable(content, kind, ids));
    }
    if (sheets.isEmpty())
        fail(Table::tr("The project has no templates, skills or items yet"));
    return asXlsx(sheets);
}

FigureTable previewOf(const Content &content, const std::vector<RecordKey> &records)
{
    std::vector<std::string> ids;
    const RecordKind kind = records.empty() ? RecordKind::Class : records.front().kind;
    bool hasTrees = false;
    for (const RecordKey &key : records) {
        if (key.kind != kind)
            continue;
        ids.push_back(key.id);
        hasTrees |= isTemplate(kind) && !content.templates(kind).find(key.id)->skills.empty();
    }
    return withoutEmptyColumns(hasTrees ? recordTable(content, kind, ids)
                                        : detailsTable(content, kind, ids));
}

std::string asCsv(const FigureTable &table)
{
    return (QChar(QChar::ByteOrderMark) + delimited(table, ',', "\r\n")).toStdString();
}

QString delimited(const FigureTable &table, char separator, const QString &lineEnd)
{
    QString text;
    for (const QStringList &row : QList<QStringList>{table.header} + table.rows) {
        QStringList cells;
        for (const QString &cell : row)
            cells << Table::textCell(cell, separator);
        text += cells.join(separator) + lineEnd;
    }
    return text;
}

} // namespace skillwright
