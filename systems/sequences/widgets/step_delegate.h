#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace skillwright::sequences {

/// Draws a StepModel's rows: a sentence that wraps, with its note and its fault under it; and its
/// figures, with a bar for a share or the bars of a spread.
class StepDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit StepDelegate(QTreeView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

private:
    QTreeView *m_view;
};

} // namespace skillwright::sequences
