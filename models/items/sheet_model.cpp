#include "models/items/sheet_model.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "models/strings.h"
#include "models/tables/table.h"
#include <map>
#include <set>

namespace skillwright {

SheetModel::Entries SheetModel::entriesFor(const QModelIndexList &cells, const QString &text)
{
    Entries entries;
    for (const QModelIndex &cell : cells)
        entries << Entry{cell.row(), cell.column(), text};
    return entries;
}

bool SheetModel::attempt(const std::function<void()> &act)
{
    try {
        act();
        return true;
    } catch (const Error &error) {
        abandonTrial();
        Q_EMIT refused(error.what());
        return false;
    }
}

bool SheetModel::setCells(const QString &label, const Entries &entries)
{
    return attempt([&] { write(label, entries); });
}

QString SheetModel::copy(const QModelIndexList &cells, bool withHeadings) const
{
    std::map<int, std::map<int, QString>> rows;
    std::set<int> columns;
    for (const QModelIndex &cell : cells) {
        rows[cell.row()][cell.column()] = cell.data(Qt::EditRole).toString();
        columns.insert(cell.column());
    }
    const bool namesRows = withHeadings && headerData(0, Qt::Vertical, Qt::EditRole).isValid();
    QString text;
    const auto addLine = [&](const QString &heading, const auto &textAt) {
        QStringList line = namesRows ? QStringList{Table::textCell(heading)} : QStringList();
        for (const int column : columns)
            line << (Table::isFigure(textAt(column)) ? textAt(column)
                                                     : Table::textCell(textAt(column)));
        text += line.join('\t') + '\n';
    };
    if (withHeadings)
        addLine("skill", [this](int column) {
            return headerData(column, Qt::Horizontal, Qt::EditRole).toString();
        });
    for (auto &row : rows)
        addLine(headerData(row.first, Qt::Vertical, Qt::EditRole).toString(),
                [&](int column) { return row.second[column]; });
    return text;
}

QItemSelection SheetModel::paste(const QString &text, const QModelIndexList &selection)
{
    Entries entries;
    const bool isPasted = attempt([&] {
        if (text.isEmpty() || selection.isEmpty())
            fail(text.isEmpty() ? tr("There is nothing to paste")
                                : tr("Choose the cell at which to start"));
        // A blank line is a blank cell, and keeps the rest in their rows.
        QStringList lines = Table::linesOf(text);
        if (lines.size() > 1 && lines.last().isEmpty())
            lines.removeLast();
        QList<QStringList> block;
        qsizetype width = 0;
        for (qsizetype next = 0; next < lines.size();)
            width = std::max(width,
                             block.emplace_back(Table::parseRow(lines, next, '\t').cells).size());

        const int top = std::ranges::min(selection, {}, &QModelIndex::row).row();
        const int left = std::ranges::min(selection, {}, &QModelIndex::column).column();
        if (left + width > columnCount())
            fail(tr("The cells run past the last column"));
        std::set<int> rows{top};
        std::set<int> columns{left};
        for (const QModelIndex &cell : selection) {
            rows.insert(cell.row());
            columns.insert(cell.column());
        }
        if (block.size() == 1 && width == 1)
            entries = entriesFor(selection, block[0][0]);
        for (int down = 0; (block.size() > 1 || width > 1) && down < block.size(); ++down) {
            for (int across = 0; across < width; ++across) {
                for (const int row : block.size() == 1 ? rows : std::set{top + down}) {
                    for (const int column : width == 1 ? columns : std::set{left + across})
                        entries << Entry{row, column, block[down].value(across)};
                }
            }
        }
        write(tr("Paste"), entries);
    });
    QItemSelection pasted;
    if (isPasted && entries.size() == selection.size()
        && text.trimmed().count('\t') + text.trimmed().count('\n') == 0)
        return pasted; // the selection is right as it is
    if (isPasted) {
        const auto [top, bottom] = std::ranges::minmax(entries, {}, &Entry::row);
        const auto [left, right] = std::ranges::minmax(entries, {}, &Entry::column);
        pasted.select(index(top.row, left.column),
                      index(std::min(bottom.row, rowCount() - 1), right.column));
    }
    return pasted;
}

bool SheetModel::fill(const QModelIndexList &selection, Qt::Orientation direction)
{
    QModelIndexList cells = selection;
    std::ranges::sort(cells, std::less());
    std::map<int, QString> firsts;
    Entries entries;
    for (const QModelIndex &cell : std::as_const(cells)) {
        const auto [first, isFirst] =
            firsts.try_emplace(direction == Qt::Vertical ? cell.column() : cell.row(),
                               cell.data(Qt::EditRole).toString());
        if (!isFirst)
            entries << Entry{cell.row(), cell.column(), first->second};
    }
    return attempt([&] {
        if (entries.isEmpty())
            fail(tr("Select the cell to copy together with those to fill"));
        write(direction == Qt::Vertical ? tr("Fill Down") : tr("Fill Right"), entries);
    });
}

} // namespace skillwright
