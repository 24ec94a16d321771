#include "widgets/tree/skill_graph_view.h"

#include "models/items/roles.h"
#include "widgets/common/icons.h"
#include "widgets/common/pictures.h"
#include "widgets/common/theme.h"
#include "widgets/tree/skill_tree_view.h"

#include <QDrag>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace skillwright {
namespace {

using Column = SkillTreeModel::Column;
constexpr double zoomStep = 1.2;

} // namespace

SkillGraphView::SkillGraphView(SkillTreeView &table, QWidget *parent)
    : QAbstractItemView(parent)
    , m_table(table)
{
    setAccessibleName(tr("%1 as a graph").arg(table.accessibleName()));
    setModel(table.model());
    QItemSelectionModel *own = selectionModel();
    setSelectionModel(table.selectionModel());
    delete own;
    setItemDelegate(table.makeDelegate());
    setSelectionMode(ExtendedSelection);
    setSelectionBehavior(SelectRows);
    setEditTriggers(table.editTriggers());
    setTabKeyNavigation(true);
    setDragDropMode(table.dragDropMode());
    setDropIndicatorShown(false);
    setFrameShape(StyledPanel);
    // The table moves the shared cursor as soon as the model is reset, before reset() is called
    // here.
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, this, [this] { m_diagram.reset(); });
    offerPicture(this, [this] { return diagram().picture(); });
    connect(&table.treeModel().source(), &TreeSource::changed, this, &SkillGraphView::outdate);
}

void SkillGraphView::outdate()
{
    m_diagram.reset();
    if (isVisible()) {
        updateGeometries();
        viewport()->update();
    }
}

const TreeDiagram &SkillGraphView::diagram() const
{
    const SkillTreeModel &model = m_table.treeModel();
    if (!m_diagram) {
        const TreeSource &source = model.source();
        QList<Field> fields{Field::Curr, Field::St, Field::Max, Field::GoOn};
        fields.removeIf([&](Field field) { return !model.uses(SkillTreeModel::columnOf(field)); });
        m_diagram.emplace(model.tree(), source.project().shown().skills, fields, inkOf(this));
        if (source.kind() == TreeSource::Kind::Nodes)
            m_diagram->setWords(
                {[&](Field field) { return source.labelOf(field); },
                 [&](Field field, FieldValue value) { return source.textOf(field, value, {}); }});
    }
    return *m_diagram;
}

/// The table has put the shared selection back already, and it must not be cleared again.
void SkillGraphView::reset()
{
    const QItemSelection selection =
        selectionModel() ? selectionModel()->selection() : QItemSelection();
    const QModelIndex current = currentIndex();
    m_diagram.reset();
    QAbstractItemView::reset();
    if (current.isValid()) {
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    }
}

QTransform SkillGraphView::toViewport() const
{
    return QTransform::fromTranslate(-horizontalOffset(), -verticalOffset()).scale(m_zoom, m_zoom);
}

QRect SkillGraphView::cellRect(const QModelIndex &index) const
{
    const int position = SkillTreeModel::positionOf(index);
    if (position == SkillTree::none)
        return {};
    const std::optional<Field> field = SkillTreeModel::fieldOf(index.column());
    if (field)
        return diagram().fieldRect(position, *field);
    return index.column() == Column::Name ? diagram().nameRect(position) : QRect();
}

QRect SkillGraphView::visualRect(const QModelIndex &index) const
{
    return isVisible() ? toViewport().mapRect(cellRect(index)) : QRect();
}

QList<int> SkillGraphView::columnsOf(int position) const
{
    QList<int> columns{Column::Name};
    if (m_table.treeModel().tree()[position].depth > 0)
        columns.prepend(Column::OpensAt);
    for (const Field field : diagram().fields())
        columns << SkillTreeModel::columnOf(field);
    return columns;
}

QModelIndex SkillGraphView::indexAt(const QPoint &point) const
{
    const SkillTreeModel &model = m_table.treeModel();
    const QPoint at = toViewport().inverted().map(point);
    for (int position = 0; position < model.tree().size(); ++position) {
        // An edge shows its parent's GoOn, unless the branch has a point of its own.
        if (diagram().fieldRect(position, Field::OpensAt).contains(at))
            return model.tree()[position].values.opensAt
                       ? model.indexAt(position, Column::OpensAt)
                       : model.indexAt(model.tree().parentOf(position), Column::GoOn);
        if (!diagram().nodeRect(position).contains(at))
            continue;
        for (const Field field : diagram().fields()) {
            if (const QRect cell = diagram().fieldRect(position, field);
                cell.adjusted(0, -cell.height() / 2, 0, 2).contains(at))
                return model.indexAt(position, SkillTreeModel::columnOf(field));
        }
        return model.indexAt(position);
    }
    return {};
}

void SkillGraphView::scrollTo(const QModelIndex &index, ScrollHint /*hint*/)
{
    if (!index.isValid() || !isVisible())
        return;
    const QRect node = toViewport()
                           .mapRect(diagram().nodeRect(SkillTreeModel::positionOf(index)))
                           .adjusted(-8, -8, 8, 8);
    const auto reveal = [](QScrollBar *bar, int first, int last, int room) {
        bar->setValue(bar->value() + (first < 0 ? first : std::clamp(last - room, 0, first)));
    };
    reveal(horizontalScrollBar(), node.left(), node.right(), viewport()->width());
    reveal(verticalScrollBar(), node.top(), node.bottom(), viewport()->height());
}

/// The closest box above (-1) or below (1).
int SkillGraphView::nearest(int position, int direction) const
{
    int best = position;
    int least = INT_MAX;
    for (int other = 0; other < m_table.treeModel().tree().size(); ++other) {
        const QPoint away =
            diagram().nodeRect(other).topLeft() - diagram().nodeRect(position).topLeft();
        const int distance = std::abs(away.y()) + std::abs(away.x());
        if (away.y() * direction > 0 && distance < least) {
            least = distance;
            best = other;
        }
    }
    return best;
}

QModelIndex SkillGraphView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    const SkillTreeModel &model = m_table.treeModel();
    const int position = SkillTreeModel::positionOf(currentIndex());
    if (position == SkillTree::none || action == MoveHome)
        return model.indexAt(0);
    if (action == MoveEnd)
        return model.indexAt(model.tree().size() - 1);
    const QList<int> columns = columnsOf(position);
    const auto place = columns.indexOf(currentIndex().column());
    if (action == MoveUp || action == MoveDown || action == MovePageUp || action == MovePageDown) {
        const int next = nearest(position, action == MoveUp || action == MovePageUp ? -1 : 1);
        return model.indexAt(next, columnsOf(next).contains(currentIndex().column())
                                       ? currentIndex().column()
                                       : Column::Name);
    }
    if (action == MoveRight || action == MoveNext)
        return place + 1 < columns.size() ? model.indexAt(position, columns[place + 1])
                                          : model.indexAt(position + 1);
    if (place > 0)
        return model.indexAt(position, columns[place - 1]);
    const int parent = model.tree().parentOf(position);
    return model.indexAt(action == MoveLeft && parent != SkillTree::none ? parent : position - 1,
                         columns.last());
}

void SkillGraphView::keyboardSearch(const QString &search)
{
    m_table.keyboardSearch(search);
}

/// Typing on a name looks for a skill, as in the table.
bool SkillGraphView::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    return (trigger != AnyKeyPressed || index.column() != Column::Name) && !isIndexHidden(index)
           && QAbstractItemView::edit(index, trigger, event);
}

int SkillGraphView::horizontalOffset() const
{
    return horizontalScrollBar()->value();
}

int SkillGraphView::verticalOffset() const
{
    return verticalScrollBar()->value();
}

bool SkillGraphView::isIndexHidden(const QModelIndex &index) const
{
    return cellRect(index).isEmpty();
}

void SkillGraphView::setSelection(const QRect &rect, QItemSelectionModel::SelectionFlags command)
{
    const SkillTreeModel &model = m_table.treeModel();
    const QRect area = toViewport().inverted().mapRect(rect.normalized()).adjusted(-1, -1, 1, 1);
    QItemSelection selection;
    for (int position = 0; position < model.tree().size(); ++position) {
        if (diagram().nodeRect(position).intersects(area))
            selection.select(model.indexAt(position), model.indexAt(position));
    }
    if (const QModelIndex onEdge = indexAt(rect.center()); selection.isEmpty() && onEdge.isValid())
        selection.select(onEdge, onEdge);
    selectionModel()->select(selection, command | QItemSelectionModel::Rows);
}

QRegion SkillGraphView::visualRegionForSelection(const QItemSelection &) const
{
    return viewport()->rect();
}

void SkillGraphView::updateGeometries()
{
    const QSize size = isVisible() ? diagram().size() * m_zoom : QSize();
    const auto fit = [](QScrollBar *bar, int length, int room) {
        bar->setRange(0, std::max(length - room, 0));
        bar->setPageStep(room);
        bar->setSingleStep(24);
    };
    fit(horizontalScrollBar(), size.width(), viewport()->width());
    fit(verticalScrollBar(), size.height(), viewport()->height());
    QAbstractItemView::updateGeometries();
}

void SkillGraphView::zoomBy(double factor, QPoint about)
{
    const QPointF anchor = toViewport().inverted().map(QPointF(about));
    m_zoom = std::clamp(m_zoom * factor, 0.15, 3.0);
    updateGeometries();
    const QPoint offset = (anchor * m_zoom).toPoint() - about;
    horizontalScrollBar()->setValue(offset.x());
    verticalScrollBar()->setValue(offset.y());
    viewport()->update();
}

void SkillGraphView::zoomToFit()
{
    const QSizeF room = maximumViewportSize();
    const QSizeF size = diagram().size();
    zoomBy(std::min({room.width() / size.width(), room.height() / size.height(), 1.0}) / m_zoom,
           {});
}

void SkillGraphView::changeEvent(QEvent *event)
{
    QAbstractItemView::changeEvent(event);
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange)
        m_diagram.reset();
}

void SkillGraphView::underlay(QPainter &painter, int position) const
{
    const SkillTreeModel &model = m_table.treeModel();
    const QRectF node = diagram().nodeRect(position);
    if (selectionModel()->isSelected(model.indexAt(position)) || position == m_dropTarget) {
        painter.setPen(QPen(theme::accent(), position == m_dropTarget ? 2.5 : 1));
        painter.setBrush(palette().highlight());
        painter.drawRoundedRect(node.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    painter.setBrush(Qt::NoBrush);
    for (const int column : columnsOf(position)) {
        const QModelIndex cell = model.indexAt(position, column);
        if (const QVariant severity = cell.data(SeverityRole); severity.isValid())
            iconFor(severity.value<Severity>())
                .paint(&painter, QRect(node.toRect().topRight() + QPoint(-17, 3), QSize(14, 14)));
        if (cell == currentIndex() && hasFocus()) {
            painter.setPen(theme::accent());
            painter.drawRect(QRectF(cellRect(cell)).adjusted(-1.5, 0.5, -0.5, -0.5));
        }
    }
}

void SkillGraphView::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setTransform(toViewport());
    diagram().paint(painter, toViewport().inverted().mapRect(viewport()->rect()),
                    [&](int position) { underlay(painter, position); });
}

void SkillGraphView::keyPressEvent(QKeyEvent *event)
{
    const bool isIdle = state() != EditingState;
    const std::optional<Field> field = SkillTreeModel::fieldOf(currentIndex().column());
    SkillTreeModel &model = m_table.treeModel();
    if (event->matches(QKeySequence::ZoomIn)
        || event->keyCombination() == (Qt::CTRL | Qt::Key_Equal)) {
        zoomBy(zoomStep, viewport()->rect().center());
    } else if (event->matches(QKeySequence::ZoomOut)) {
        zoomBy(1 / zoomStep, viewport()->rect().center());
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_0)) {
        zoomToFit();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
               && model.isEditable()) {
        if (isIdle)
            Q_EMIT addRequested();
    } else if (event->key() == Qt::Key_Backspace && field && model.isEditable()) {
        model.editor().setValue(m_table.selectedPositions(), *field, {});
    } else {
        QAbstractItemView::keyPressEvent(event);
        viewport()->update();
    }
}

void SkillGraphView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position().toPoint());
    else
        QAbstractItemView::wheelEvent(event);
}

void SkillGraphView::mousePressEvent(QMouseEvent *event)
{
    const bool pans = event->button() == Qt::MiddleButton
                      || (event->button() == Qt::LeftButton && !indexAt(event->pos()).isValid());
    m_panFrom = pans ? std::optional(event->pos() + QPoint(horizontalOffset(), verticalOffset()))
                     : std::nullopt;
    if (!pans)
        QAbstractItemView::mousePressEvent(event);
    viewport()->update();
}

void SkillGraphView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_panFrom || event->buttons() == Qt::NoButton) {
        QAbstractItemView::mouseMoveEvent(event);
        return;
    }
    horizontalScrollBar()->setValue(m_panFrom->x() - event->pos().x());
    verticalScrollBar()->setValue(m_panFrom->y() - event->pos().y());
}

void SkillGraphView::startDrag(Qt::DropActions /*actions*/)
{
    auto *drag = new QDrag(this);
    drag->setMimeData(model()->mimeData(selectedIndexes()));
    drag->exec(Qt::MoveAction);
    m_dropTarget = SkillTree::none;
    viewport()->update();
}

void SkillGraphView::dragMoveEvent(QDragMoveEvent *event)
{
    QAbstractItemView::dragMoveEvent(event); // which scrolls at the edges
    m_dropTarget = SkillTreeModel::positionOf(indexAt(event->position().toPoint()));
    event->setAccepted(event->source() == this
                       && !m_table.selectedPositions().contains(m_dropTarget));
    viewport()->update();
}

/// On a box it becomes a branch of that; on the ground it goes to the top level.
void SkillGraphView::dropEvent(QDropEvent *event)
{
    stopAutoScroll();
    setState(NoState);
    model()->dropMimeData(event->mimeData(), Qt::MoveAction, -1, -1,
                          indexAt(event->position().toPoint()).siblingAtColumn(0));
    event->accept();
}

} // namespace skillwright
