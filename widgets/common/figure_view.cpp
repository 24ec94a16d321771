#include "widgets/common/figure_view.h"

#include "models/exchange/table_export.h"
#include "widgets/common/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace skillwright {

FigureView::FigureView(const QString &name, QWidget *parent)
    : QTreeView(parent)
{
    styleAsTable(this, name);
    setModel(&m_model);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    connect(this, &QTreeView::doubleClicked, this,
            [this](const QModelIndex &index) { Q_EMIT rowActivated(index.row()); });
}

void FigureView::fill(const FigureTable &table, const Decorate &decorate)
{
    m_table = table;
    const auto cellsOf = [&](const QStringList &texts) {
        TableModel::Row cells;
        for (const QString &text : texts)
            cells << (cells.size() < table.textColumns ? TableModel::textCell(text)
                                                       : TableModel::numberCell(text));
        return cells;
    };
    QList<TableModel::Row> rows;
    for (const QStringList &texts : table.rows) {
        rows << cellsOf(texts);
        if (decorate)
            decorate(static_cast<int>(rows.size()) - 1, rows.last());
    }
    m_model.fill(cellsOf(table.header), rows);
    header()->setStretchLastSection(table.textColumns == table.header.size());
    if (m_elidesLast)
        fitColumns(this);
    else
        header()->resizeSections(QHeaderView::ResizeToContents);
}

void FigureView::fitHeight()
{
    setFixedHeight(header()->sizeHint().height()
                   + std::min(m_model.rowCount() + 1, 12) * sizeHintForRow(0));
}

void FigureView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copyToClipboard(m_table);
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
             && currentIndex().isValid())
        Q_EMIT rowActivated(currentIndex().row());
    else
        QTreeView::keyPressEvent(event);
}

void FigureView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && current.row() != previous.row())
        Q_EMIT currentRowChanged(current.row());
}

void copyToClipboard(const FigureTable &table)
{
    QApplication::clipboard()->setText(delimited(table, '\t', "\n"));
}

} // namespace skillwright
