#include "systems/battlefield/widgets/map_view.h"

#include "models/strings.h"

#include <QDragEnterEvent>
#include <QDragMoveEvent>
#include <QDropEvent>
#include <QEvent>
#include <QFocusEvent>
#include <QHash>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QSizePolicy>
#include <QToolTip>

namespace skillwright {

MapView::MapView(const QString &name, QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MapView::setScene(BattleScene scene)
{
    m_scene = std::move(scene);
    moveCursor(m_cursor);
}

void MapView::setEmphasis(std::optional<int> chosenUnit, std::vector<Square> targets, int area)
{
    m_emphasis = {chosenUnit, std::move(targets), area};
    update();
}

void MapView::acceptDropsFrom(const QWidget *source)
{
    m_dropSource = source;
    setAcceptDrops(true);
}

MapLayout MapView::mapLayout() const
{
    return {m_scene, size(), fontMetrics().height() + 4};
}

void MapView::moveCursor(Square square)
{
    m_cursor = {std::clamp(square.x, 0, m_scene.map.width() - 1),
                std::clamp(square.y, 0, m_scene.map.height() - 1)};
    setAccessibleDescription(m_scene.describe(m_cursor));
    update();
}

bool MapView::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const Square square = mapLayout().squareAt(help->pos());
        if (m_scene.map.contains(square) || m_scene.tokenAt(square))
            QToolTip::showText(help->globalPos(), plainToolTip(m_scene.describe(square)), this,
                               mapLayout().rectOf(square).toRect());
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::DragLeave
        || event->type() == QEvent::FocusOut || event->type() == QEvent::FocusIn) {
        m_showsCursor = event->type() == QEvent::FocusIn
                        && static_cast<QFocusEvent *>(event)->reason() != Qt::OtherFocusReason;
        update();
    }
    return QWidget::event(event);
}

void MapView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    m_emphasis.cursor = m_showsCursor ? std::optional(m_cursor) : std::nullopt;
    const MapLayout layout = mapLayout();
    MapPainter(painter, layout, palette()).paint(m_scene, m_emphasis);
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    const Square square = mapLayout().squareAt(event->position());
    if (event->button() == Qt::RightButton) {
        m_isDragging = false;
        Q_EMIT cancelled();
    } else if (event->button() == Qt::LeftButton
               && (m_scene.map.contains(square) || m_scene.tokenAt(square))) {
        m_isDragging = true;
        moveCursor(square);
        Q_EMIT pressed(square);
    }
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    const Square goal = mapLayout().squareAt(event->position());
    m_showsCursor = m_scene.map.contains(goal);
    // A quick stroke skips squares, which would leave gaps in a wall.
    const Square from = m_cursor;
    const int steps = m_isDragging && m_showsCursor ? stepsBetween(from, goal) : 0;
    for (int step = 1; step <= steps; ++step) {
        const QPoint between = QPoint(from.x, from.y)
                               + QPoint(goal.x - from.x, goal.y - from.y) * (1.0 * step / steps);
        Q_EMIT dragged({between.x(), between.y()});
    }
    moveCursor(m_showsCursor ? goal : m_cursor);
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_isDragging, false))
        Q_EMIT released();
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, Square> arrows{{Qt::Key_Left, {-1, 0}},
                                           {Qt::Key_Right, {1, 0}},
                                           {Qt::Key_Up, {0, -1}},
                                           {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (arrows.contains(key)) {
        m_showsCursor = true;
        moveCursor({m_cursor.x + arrows[key].x, m_cursor.y + arrows[key].y});
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_showsCursor = true;
        Q_EMIT activated(m_cursor);
    } else if (key == Qt::Key_Escape) {
        m_isDragging = false;
        Q_EMIT cancelled();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MapView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->source() == m_dropSource);
}

void MapView::dragMoveEvent(QDragMoveEvent *event)
{
    const Square square = mapLayout().squareAt(event->position());
    m_showsCursor = m_scene.map.contains(square);
    moveCursor(square);
    event->setAccepted(m_showsCursor);
}

void MapView::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    Q_EMIT dropped(m_cursor);
}

} // namespace skillwright
