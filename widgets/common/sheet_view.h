#pragma once

#include "models/items/sheet_model.h"
#include <QTableView>

namespace skillwright {

/// A table that behaves as a spreadsheet does: type over many cells, copy, paste and fill.
class SheetView : public QTableView
{
    Q_OBJECT

public:
    SheetView(SheetModel &model, const QString &name);

    /// Adds an entry to its menu, which is on while some cell is selected.
    QAction *addCellAction(const QString &text, const QKeySequence &keys,
                           const std::function<void()> &act);
    QModelIndexList selection() const { return selectionModel()->selectedIndexes(); }
    /// Selects the cells, and brings them into view.
    void show(const QItemSelection &cells);

    void keyboardSearch(const QString &search) override;

Q_SIGNALS:
    /// What was pasted names its own rows or columns.
    void importRequested(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void paste();
    /// For Ctrl and an arrow. Returns false for any other key.
    bool goToEdge(const QKeyEvent &event);
    QAction *actionFor(const QKeyEvent &event) const;

    SheetModel &m_model;
};

} // namespace skillwright
