#include "models/items/table_model.h"

#include "models/items/roles.h"
#include "models/strings.h"

namespace skillwright {

TableModel::Cell TableModel::textCell(const QString &text)
{
    return {{Qt::DisplayRole, text},
            {Qt::ToolTipRole, plainToolTip(text)},
            {SortRole, text.toCaseFolded()}};
}

TableModel::Cell TableModel::numberCell(const QString &text, double value)
{
    return {{Qt::DisplayRole, text},
            {Qt::TextAlignmentRole, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter)},
            {SortRole, value}};
}

void TableModel::fill(const Row &header, const QList<Row> &rows)
{
    const bool keepsShape = header == m_header && rows.size() == m_rows.size() && !rows.isEmpty();
    if (!keepsShape)
        beginResetModel();
    m_header = header;
    m_rows = rows;
    if (keepsShape)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_header.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    return m_rows.value(index.row()).value(index.column()).value(role);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal ? m_header.value(section).value(role) : QVariant();
}

} // namespace skillwright
