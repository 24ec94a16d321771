#pragma once

#include "models/pictures/tree_diagram.h"

#include <QAbstractItemView>

namespace skillwright {

class SkillTreeView;

/// A table's tree as a graph. It has the table's model and selection, and edits as the table does.
class SkillGraphView : public QAbstractItemView
{
    Q_OBJECT
    Q_CLASSINFO("manual", "design.md#the-graph")

public:
    explicit SkillGraphView(SkillTreeView &table, QWidget *parent = nullptr);

    QRect visualRect(const QModelIndex &index) const override;
    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint &point) const override;
    void reset() override;
    void keyboardSearch(const QString &search) override;

    /// Keeps the point of the viewport where it is.
    void zoomBy(double factor, QPoint about);
    void zoomToFit();

Q_SIGNALS:
    void addRequested();

protected:
    using QAbstractItemView::edit;
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override;
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex &index) const override;
    void setSelection(const QRect &rect, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection &selection) const override;
    void updateGeometries() override;
    void startDrag(Qt::DropActions actions) override;

    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void outdate();
    /// Laid out again when it is next needed, which for a graph out of sight is never.
    const TreeDiagram &diagram() const;
    QTransform toViewport() const;
    QRect cellRect(const QModelIndex &index) const;
    void underlay(QPainter &painter, int position) const;
    /// The cells of a box, from left to right.
    QList<int> columnsOf(int position) const;
    int nearest(int position, int direction) const;

    SkillTreeView &m_table;
    mutable std::optional<TreeDiagram> m_diagram;
    double m_zoom = 1;
    std::optional<QPoint> m_panFrom;
    int m_dropTarget = SkillTree::none;
};

} // namespace skillwright
