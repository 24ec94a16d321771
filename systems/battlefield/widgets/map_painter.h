#pragma once

#include "systems/battlefield/models/battle_scene.h"

#include <QPainter>
#include <QPalette>

namespace skillwright {

/// Where a scene's squares lie in a widget.
class MapLayout
{
public:
    /// It leaves room for the squares' names, and for units that are off the map.
    MapLayout(const BattleScene &scene, const QSize &room, int labelSize);

    int side() const { return m_side; }
    QRectF rectOf(Square square) const;
    QPointF centreOf(Square square) const { return rectOf(square).center(); }
    /// It may be off the map.
    Square squareAt(const QPointF &point) const;

private:
    int m_side;
    QPoint m_origin;
};

/// What the user has picked out on a map.
struct MapEmphasis
{
    std::optional<int> chosenUnit;
    std::vector<Square> targets;
    int area = 0; ///< that a click would catch around the cursor
    std::optional<Square> cursor;
};

class MapPainter
{
public:
    MapPainter(QPainter &painter, const MapLayout &layout, QPalette palette);

    void paint(const BattleScene &scene, const MapEmphasis &emphasis);

private:
    void paintGround(const Battlefield &map);
    void paintToken(const Token &token, bool isChosen, int under);
    void paintCondition(const Token &token, const QRectF &square);
    void paintMark(const Mark &mark, bool isFaint);
    void paintPath(const Mark &mark);
    void paintArrow(QPointF from, QPointF to, const QPen &pen, double shortBy);
    void paintSights(Square square, const QColor &colour);
    void paintLabel(const Mark &mark, QList<QRectF> &taken);

    QPainter &m_painter;
    const MapLayout &m_layout;
    const QPalette m_palette;
    const QFont m_font;
    const double m_side;
};

} // namespace skillwright
