#pragma once

#include "models/figure_table.h"
#include "models/items/table_model.h"

#include <QTreeView>

#include <functional>

namespace skillwright {

/// Shows a table of figures. Ctrl+C copies it whole, for a spreadsheet.
class FigureView : public QTreeView
{
    Q_OBJECT

public:
    using Decorate = std::function<void(int row, TableModel::Row &cells)>;

    explicit FigureView(const QString &name, QWidget *parent = nullptr);
    void fill(const FigureTable &table, const Decorate &decorate = {});

    /// In place of scrolling sideways.
    void setElidesLastColumn() { m_elidesLast = true; }
    /// Makes it just tall enough for its rows, up to a dozen.
    void fitHeight();

Q_SIGNALS:
    /// By a double click or Enter.
    void rowActivated(int row);
    void currentRowChanged(int row);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    TableModel m_model;
    FigureTable m_table;
    bool m_elidesLast = false;
};

/// Tab-separated. A cell that a spreadsheet would take for a formula is marked as text.
void copyToClipboard(const FigureTable &table);

} // namespace skillwright
