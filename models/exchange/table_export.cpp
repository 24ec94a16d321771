#include "models/exchange/table_export.h"

#include "engine/checks/checks.h"
#include "models/exchange/catalogue_table.h"
#include "models/strings.h"

namespace skillwright {

FigureTable recordTable(const Content &content, RecordKind kind,
                        const std::vector<std::string> &ids)
{
    if (!isTemplate(kind))
        return CatalogueTable(content, kind).written(ids);
    FigureTable table{.header = {qs(nounFor(kind)), "skill", "parent"}, .textColumns = 3};
    for (const Field field : templateFields)
        table.header << qs(keyFor(field));
    table.header << "held";
    for (const std::string &id : ids) {
        const Template &written = *content.templates(kind).find(id);
        if (written.skills.empty())
            table.rows.emplace_back(QStringList{qs(written.name)}).resize(table.header.size());
        for (const auto &[row, parent] : written.skills.links()) {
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
        if (!std::ranges::all_of(table.rows,
                                 [&](const QStringList &row) { return row[column].isEmpty(); }))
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
    for (const Problem &problem : content.unreadable) {
        if (problem.record.kind == kind || problem.record.kind == RecordKind::Skill)
            requireReadable(content, problem.record);
    }
    return asCsv(recordTable(content, kind, content.idsOf(kind)));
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
