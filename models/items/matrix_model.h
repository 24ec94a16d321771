#pragma once

#include "engine/design/matrix.h"
#include "models/figure_table.h"

#include <QAbstractTableModel>

namespace skillwright {

/// Classes down, subclasses across. Cells that fail the requirements are faded.
class MatrixModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(Matrix matrix, MatrixQuery query, Content content);
    Lineage lineageAt(const QModelIndex &index) const;
    /// "7 of 88 meet it."; empty with no requirements.
    QString summary() const;
    FigureTable table() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Matrix::Cell &cell) const;
    QString toolTipOf(const QModelIndex &index) const;

    Matrix m_matrix;
    MatrixQuery m_query;
    Content m_content;
    double m_most = 1;
};

} // namespace skillwright
