#include "systems/battlefield/widgets/map_painter.h"

#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QLineF>
#include <QPolygonF>
#include <QSizeF>

#include <cmath>

namespace skillwright {

namespace {

constexpr int largestSide = 64;
/// As shares of a square's side.
constexpr double tokenRadius = 0.38;
constexpr double walkerRadius = 0.3;
constexpr double lineWidth = 0.06;

QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

QColor colourOfLabel(Mark::Kind kind)
{
    if (kind == Mark::Kind::FriendlyFire || kind == Mark::Kind::Hindrance)
        return theme::of(Severity::Warning);
    if (kind == Mark::Kind::Harm)
        return theme::of(Severity::Error);
    return kind == Mark::Kind::Help ? theme::series(2) : theme::muted();
}

} // namespace

MapLayout::MapLayout(const BattleScene &scene, const QSize &room, int labelSize)
{
    QSize squares(scene.map.width(), scene.map.height());
    for (const Token &token : scene.tokens)
        squares = squares.expandedTo({token.square.x + 1, token.square.y + 1});
    const QSize inner = room.shrunkBy({labelSize, labelSize, 2, 2});
    m_side =
        std::clamp(std::min(inner.width() / squares.width(), inner.height() / squares.height()), 1,
                   largestSide);
    m_origin = {labelSize + (inner.width() - m_side * squares.width()) / 2,
                labelSize + (inner.height() - m_side * squares.height()) / 2};
}

QRectF MapLayout::rectOf(Square square) const
{
    return {m_origin + QPoint(square.x, square.y) * m_side, QSize(m_side, m_side)};
}

Square MapLayout::squareAt(const QPointF &point) const
{
    const QPointF squares = (point - m_origin) / m_side;
    return {static_cast<int>(std::floor(squares.x())), static_cast<int>(std::floor(squares.y()))};
}

MapPainter::MapPainter(QPainter &painter, const MapLayout &layout, QPalette palette)
    : m_painter(painter)
    , m_layout(layout)
    , m_palette(std::move(palette))
    , m_font(painter.font())
    , m_side(layout.side())
{}

void MapPainter::paint(const BattleScene &scene, const MapEmphasis &emphasis)
{
    paintGround(scene.map);
    for (const Square square : emphasis.targets)
        m_painter.fillRect(m_layout.rectOf(square).adjusted(1, 1, 0, 0),
                           withAlpha(theme::accent(), 0.16F));
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark &mark : scene.marks)
        paintMark(mark, mark.isPlanned && emphasis.chosenUnit.value_or(mark.unit) != mark.unit);
    for (const Token &token : scene.tokens) {
        if (token.hasFallen())
            paintToken(token, false, 0);
    }
    std::map<Square, int> piles;
    for (const Token &token : scene.tokens) {
        if (!token.hasFallen())
            paintToken(token, token.unit == emphasis.chosenUnit,
                       token.shift || token.isAbsent ? 0 : piles[token.square]++);
    }
    QList<QRectF> taken;
    for (const Mark &mark : scene.marks) {
        if (!mark.label.isEmpty())
            paintLabel(mark, taken);
    }
    if (emphasis.cursor) {
        m_painter.setPen(QPen(theme::accent(), 2));
        m_painter.setBrush(Qt::NoBrush);
        const double around = emphasis.area * m_side;
        m_painter.drawRect(
            m_layout.rectOf(*emphasis.cursor).adjusted(1 - around, 1 - around, around, around));
    }
}

void MapPainter::paintGround(const Battlefield &map)
{
    const QColor floor = m_palette.color(QPalette::Base);
    const QColor ink = m_palette.color(QPalette::Text);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const QColor ground = map.isWall({x, y}) ? theme::mix(floor, ink, 0.55F) : floor;
            m_painter.setPen(theme::mix(floor, ink, 0.14F));
            m_painter.setBrush(ground);
            m_painter.drawRect(m_layout.rectOf({x, y}));
        }
    }
    QFont small = m_font;
    small.setPointSizeF(m_font.pointSizeF() * 0.85);
    m_painter.setFont(small);
    m_painter.setPen(theme::muted());
    const double height = m_painter.fontMetrics().height();
    const int gap = static_cast<int>(std::ceil(height / m_side));
    for (int x = 0; x < map.width(); x += gap)
        m_painter.drawText(m_layout.rectOf({x, -1}),
                           Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip,
                           qs(columnName(x)));
    for (int y = 0; y < map.height(); y += gap)
        m_painter.drawText(m_layout.rectOf({-1, y}).adjusted(0, 0, -3, 0),
                           Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                           QString::number(y + 1));
}

/// The first side is round and the others square, so that colour is not all that tells them apart.
void MapPainter::paintToken(const Token &token, bool isChosen, int under)
{
    const QRectF square = m_layout.rectOf(token.square)
                              .translated(token.shift.value_or(QPointF(under, under) / 5) * m_side);
    const double inset = m_side * (0.5 - (token.shift ? walkerRadius : tokenRadius));
    const bool isFaint = token.hasFallen() || token.isAbsent;
    const QRectF body = square.adjusted(inset, inset, -inset, -inset);
    const double corner = token.side == 0 ? 100 : 35;
    const QColor colour = theme::series(token.side);
    const auto outline = [&](double grown) {
        m_painter.drawRoundedRect(body.adjusted(-grown, -grown, grown, grown), corner, corner,
                                  Qt::RelativeSize);
    };

    if (isChosen && token.reach) {
        m_painter.setPen(QPen(withAlpha(colour, 0.6F), 1, Qt::DashLine));
        m_painter.setBrush(withAlpha(colour, 0.05F));
        m_painter.drawEllipse(square.center(), *token.reach * m_side, *token.reach * m_side);
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(isFaint ? withAlpha(colour, 0.14F) : colour);
    outline(0);
    if (isChosen || token.hasProblem) {
        m_painter.setPen(
            QPen(token.hasProblem ? theme::of(Severity::Warning) : m_palette.color(QPalette::Text),
                 std::max(2.0, m_side * lineWidth)));
        m_painter.setBrush(Qt::NoBrush);
        outline(inset * 0.8);
    }
    QFont letters = m_font;
    letters.setPixelSize(std::max(qRound(m_side * (token.shift ? 0.28 : 0.36)), 1));
    letters.setBold(true);
    letters.setStrikeOut(token.hasFallen());
    m_painter.setFont(letters);
    m_painter.setPen(isFaint ? withAlpha(colour, 0.6F) : m_palette.color(QPalette::Base));
    m_painter.drawText(body, Qt::AlignCenter | Qt::TextDontClip, token.letters);
    if (!isFaint)
        paintCondition(token, token.shift ? body.adjusted(-2, 0, 2, 3) : square);
}

/// Its health as a bar, and a dot for each action that it holds back.
void MapPainter::paintCondition(const Token &token, const QRectF &square)
{
    const QColor ink = m_palette.color(QPalette::Text);
    const double thickness = std::max(m_side / 11, 2.0);
    if (token.health) {
        QRectF bar(square.left() + 2, square.bottom() - thickness, square.width() - 3, thickness);
        m_painter.fillRect(bar, theme::mix(m_palette.color(QPalette::Base), ink, 0.22F));
        bar.setWidth(bar.width() * std::min(*token.health, 1.0));
        m_painter.fillRect(bar, theme::series(2));
    }
    m_painter.setPen(m_palette.color(QPalette::Base));
    m_painter.setBrush(ink);
    for (int dot = 0; dot < token.spare; ++dot)
        m_painter.drawEllipse(square.topRight() + QPointF(-1.5 - 2.2 * dot, 1.6) * thickness,
                              thickness, thickness);
}

void MapPainter::paintMark(const Mark &mark, bool isFaint)
{
    const QColor colour = withAlpha(theme::series(mark.side), isFaint ? 0.35F : 0.95F);
    const QPointF from = m_layout.centreOf(mark.from);
    const QPointF at = m_layout.centreOf(mark.at);
    const QPen pen(colour, std::max(1.5, m_side * lineWidth), Qt::SolidLine, Qt::RoundCap);
    QPen broken = pen;
    broken.setStyle(mark.kind == Mark::Kind::Dodge ? Qt::DotLine : Qt::DashLine);
    broken.setWidthF(pen.widthF() * 0.7);

    if (mark.kind == Mark::Kind::Path)
        paintPath(mark);
    else if (mark.kind == Mark::Kind::Shot)
        paintArrow(from, at, QPen(colour, 1.5), walkerRadius);
    else if (mark.kind == Mark::Kind::Area)
        m_painter.fillRect(m_layout.rectOf(mark.at),
                           withAlpha(colour, mark.isPlanned ? 0.12F : 0.3F));
    else if (mark.kind == Mark::Kind::Step)
        paintArrow(from, at, pen, mark.isPlanned ? 0 : tokenRadius);
    else if (mark.kind == Mark::Kind::Dodge || mark.kind == Mark::Kind::Aim)
        paintArrow(from, at, broken, tokenRadius);
    if (mark.kind == Mark::Kind::Aim || mark.kind == Mark::Kind::Target)
        paintSights(mark.at, mark.kind == Mark::Kind::Aim ? colour : withAlpha(colour, 0.4F));
}

/// One step of it. The last has an arrow.
void MapPainter::paintPath(const Mark &mark)
{
    const QColor earth = theme::series(3);
    const QLineF step(m_layout.centreOf(mark.from), m_layout.centreOf(mark.at));
    m_painter.setPen(QPen(theme::mix(m_palette.color(QPalette::Base), earth, 0.28F), m_side * 0.72,
                          Qt::SolidLine, Qt::RoundCap));
    step.isNull() ? m_painter.drawPoint(step.p1()) : m_painter.drawLine(step);
    if (!mark.isPlanned)
        paintArrow(step.p1(), step.p2(), QPen(earth, 2), -0.2);
}

void MapPainter::paintArrow(QPointF from, QPointF to, const QPen &pen, double shortBy)
{
    QLineF line(from, to);
    if (line.isNull())
        return;
    line.setLength(line.length() - m_side * shortBy);
    m_painter.setPen(pen);
    m_painter.drawLine(line);
    const auto barb = [&](double angle) {
        return line.p2() + QLineF::fromPolar(m_side / 4.5, line.angle() + angle).p2();
    };
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(pen.color());
    m_painter.drawPolygon(QPolygonF({line.p2(), barb(150), barb(-150)}));
}

/// The corners of a square, which show round whoever stands in it.
void MapPainter::paintSights(Square square, const QColor &colour)
{
    const QRectF rect = m_layout.rectOf(square).adjusted(2, 2, -1, -1);
    m_painter.setPen(QPen(colour, 2));
    for (const QPointF &corner :
         {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        const QPointF inward = (rect.center() - corner) * 0.45;
        m_painter.drawPolyline(
            QPolygonF({corner + QPointF(inward.x(), 0), corner, corner + QPointF(0, inward.y())}));
    }
}

void MapPainter::paintLabel(const Mark &mark, QList<QRectF> &taken)
{
    QFont font = m_font;
    font.setBold(true);
    m_painter.setFont(font);
    const QRectF room = m_painter.window();
    const QRectF square = m_layout.rectOf(mark.at);
    QRectF pill({}, QSizeF(m_painter.fontMetrics().size(Qt::TextSingleLine, mark.label))
                        + QSizeF(10, 1));
    pill.moveCenter({square.center().x(), square.top() - pill.height() / 2 + 3});
    pill.moveLeft(std::max(std::min(pill.left(), room.right() - pill.width()), 0.0));
    pill.moveTop(std::max(pill.top(), 0.0));
    while (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(pill); }))
        pill.translate(0, pill.height() / 2);
    taken << pill;
    m_painter.setPen(m_palette.color(QPalette::Base));
    m_painter.setBrush(colourOfLabel(mark.kind));
    m_painter.drawRoundedRect(pill, 5, 5);
    m_painter.drawText(pill, Qt::AlignCenter, mark.label);
}

} // namespace skillwright
