#pragma once

#include <QAbstractTableModel>
#include <QMap>

namespace skillwright {

/// A read-only table that is filled whole from time to time. If its size stays the same, views
/// keep their selection and their place.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// A cell's data, by role.
    using Cell = QMap<int, QVariant>;
    using Row = QList<Cell>;

    using QAbstractTableModel::QAbstractTableModel;

    /// With the same text as a tooltip, for when it is cut off.
    static Cell textCell(const QString &text);
    static Cell numberCell(const QString &text, double value = 0);
    void fill(const Row &header, const QList<Row> &rows);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Row m_header;
    QList<Row> m_rows;
};

} // namespace skillwright
