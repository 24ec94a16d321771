#pragma once

#include "systems/battlefield/widgets/map_painter.h"

#include <QWidget>

namespace skillwright {

/// Shows a scene, and tells which squares are pointed at, by the mouse or by the arrow keys.
/// What that means is up to its owner.
class MapView : public QWidget
{
    Q_OBJECT

public:
    explicit MapView(const QString &name, QWidget *parent = nullptr);

    const BattleScene &scene() const { return m_scene; }
    void setScene(BattleScene scene);
    void setEmphasis(std::optional<int> chosenUnit, std::vector<Square> targets = {}, int area = 0);
    /// Whatever is dragged from that widget can be dropped on a square.
    void acceptDropsFrom(const QWidget *source);
    QPoint centreOf(Square square) const { return mapLayout().centreOf(square).toPoint(); }

    QSize minimumSizeHint() const override { return {200, 160}; }

Q_SIGNALS:
    /// The square may be just off the map, where units that do not fit are shown.
    void pressed(skillwright::Square square);
    /// For each square of the map that the pointer crosses while the button is down.
    void dragged(skillwright::Square square);
    void released();
    /// By Space or Enter, at the cursor.
    void activated(skillwright::Square square);
    /// By Escape or the right button.
    void cancelled();
    void dropped(skillwright::Square square);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    MapLayout mapLayout() const;
    void moveCursor(Square square);

    BattleScene m_scene;
    MapEmphasis m_emphasis;
    Square m_cursor;
    bool m_showsCursor = false;
    bool m_isDragging = false;
    const QWidget *m_dropSource = nullptr;
};

} // namespace skillwright
