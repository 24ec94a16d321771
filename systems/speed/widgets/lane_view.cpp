#include "systems/speed/widgets/lane_view.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "models/strings.h"
#include "systems/speed/engine/speed_rules.h"
#include "widgets/common/theme.h"

#include <QEvent>
#include <QHelpEvent>
#include <QLineF>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QToolTip>

namespace skillwright {
namespace {

constexpr int margin = 6;
/// With more fighters than this, lanes grow thinner in place of the view taller.
constexpr int roomyLanes = 7;

} // namespace

LaneView::LaneView(FightSession &session, Playback &playback, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_playback(playback)
{
    setAccessibleName(tr("Actions in time"));
    hide();
    connect(&session, &FightSession::fightChanged, this, &LaneView::showFight);
    connect(&playback, &Playback::timeChanged, this, &LaneView::follow);
}

void LaneView::showFight()
{
    m_fight = m_session.fight();
    m_bars.clear();
    update();
    if (!m_fight)
        return;
    setVisible(m_fight->encounter.rules.has(speedSystem));
    if (isHidden())
        return;
    m_bars = Lanes::barsOf(*m_fight);
    const int fighters = countOf(m_fight->encounter.fighters);
    m_nameWidth = 0;
    for (int fighter = 0; fighter < fighters; ++fighter)
        m_nameWidth = std::max(
            m_nameWidth, fontMetrics().horizontalAdvance(qs(m_fight->encounter.nameOf(fighter))));
    m_nameWidth = std::min(m_nameWidth, fontMetrics().averageCharWidth() * 16) + 2 * margin;
    // Fighters who take turns share each round's width, so fewer rounds fit.
    const bool takesTurns =
        std::ranges::any_of(m_bars, [](const LaneBar &bar) { return bar.points > 0; });
    m_turns = std::min(takesTurns ? std::max(6 / fighters, 1) : 4, m_fight->log.outcome.rounds);
    setFixedHeight(fontMetrics().height() + margin + fighters * laneHeight());
}

void LaneView::follow()
{
    // It moves on only when it must, so that what was clicked stays under the pointer.
    if (const double time = m_playback.time(); m_fight) {
        if (time <= m_first || time > m_first + m_turns)
            m_first = std::ceil(time) - 1;
        m_first = std::max(std::min(m_first, m_fight->log.outcome.rounds - m_turns), 0.0);
    }
    update();
}

int LaneView::laneHeight() const
{
    const int roomy = fontMetrics().height() + 3;
    return std::clamp(roomy * roomyLanes / countOf(m_fight->encounter.fighters), 1, roomy);
}

QRectF LaneView::plot() const
{
    return QRectF(rect()).adjusted(m_nameWidth, fontMetrics().height() + 2, -margin, 0);
}

double LaneView::xOf(double time) const
{
    return plot().left() + plot().width() * (time - m_first) / m_turns;
}

double LaneView::timeAt(double x) const
{
    return m_first + m_turns * std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0);
}

QRectF LaneView::rectOf(const LaneBar &bar) const
{
    const double top = plot().top() + bar.fighter * laneHeight();
    const double left = xOf(std::max(bar.from, m_first - 1));
    return {QPointF(left + 0.5, top + 1),
            QPointF(std::max(xOf(std::min(bar.to, m_first + m_turns + 1)) - 1, left + 1),
                    top + laneHeight() - 1)};
}

const LaneBar *LaneView::barAt(const QPointF &point) const
{
    const auto found = std::ranges::find_if(
        m_bars, [&](const LaneBar &bar) { return rectOf(bar).contains(point); });
    return found != m_bars.end() && plot().contains(point) ? &*found : nullptr;
}

void LaneView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_fight)
        return;
    paintAxis(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(plot().adjusted(-1, 0, 1, 0));
    for (const LaneBar &bar : m_bars) {
        if (bar.to > m_first && bar.from < m_first + m_turns)
            paintBar(painter, bar);
    }
    painter.setOpacity(1);
    painter.setPen(QPen(palette().color(QPalette::Text), 1.5));
    const double now = xOf(m_playback.time());
    painter.drawLine(QLineF(now, plot().top(), now, plot().bottom()));
}

void LaneView::paintAxis(QPainter &painter) const
{
    const Encounter &encounter = m_fight->encounter;
    const int seconds = encounter.rules.combat.roundSeconds;
    for (auto turn = static_cast<int>(m_first); turn < m_first + m_turns; ++turn) {
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(xOf(turn), 0, xOf(turn), height()));
        painter.setPen(theme::muted());
        painter.drawText(QPointF(xOf(turn) + 4, fontMetrics().ascent() + 1),
                         seconds > 0 ? tr("Round %1, %2 s").arg(turn + 1).arg(1LL * turn * seconds)
                                     : tr("Round %1").arg(turn + 1));
    }
    painter.setPen(palette().color(QPalette::Text));
    for (int fighter = 0;
         laneHeight() >= fontMetrics().ascent() && fighter < countOf(encounter.fighters); ++fighter)
        painter.drawText(QRectF(margin, plot().top() + fighter * laneHeight(), m_nameWidth - margin,
                                laneHeight()),
                         Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(qs(encounter.nameOf(fighter)), Qt::ElideRight,
                                                  m_nameWidth - 2 * margin + 1));
}

void LaneView::paintBar(QPainter &painter, const LaneBar &bar) const
{
    using Kind = LaneBar::Kind;
    const QColor base = palette().color(QPalette::Base);
    const QColor side = theme::series(m_fight->encounter.fighters[bar.fighter].side);
    const QRectF area = rectOf(bar);
    const bool isIdle = bar.kind == Kind::Idles || bar.kind == Kind::Down;
    const QColor ink = isIdle || bar.kind == Kind::Unspent ? theme::muted() : side;
    painter.setOpacity(bar.event < m_session.position() ? 1 : 0.4);
    painter.setPen(bar.isCritical ? QPen(palette().color(QPalette::Text), 2)
                                  : QPen(ink, 1,
                                         bar.kind == Kind::Unspent || bar.kind == Kind::Moves
                                             ? Qt::DotLine
                                             : Qt::SolidLine));
    painter.setBrush(theme::mix(base, ink,
                                bar.kind == Kind::Lands ? 0.45F
                                : isIdle                ? 0.2F
                                                        : 0.06F));
    painter.drawRoundedRect(area, 2, 2);

    // A notch for each action point.
    painter.setPen(QPen(ink, 1));
    for (int point = 1; point < bar.points && area.width() > 3 * bar.points; ++point) {
        const double x = area.left() + area.width() * point / bar.points;
        painter.drawLine(QLineF(x, area.bottom() - 3, x, area.bottom()));
    }
    const QRectF room = area.intersected(plot());
    const QString label = bar.isCritical ? bar.label + '!' : bar.label;
    if (fontMetrics().horizontalAdvance(label) < room.width()
        && room.height() >= fontMetrics().ascent()) {
        painter.setPen(bar.kind == Kind::Lands ? palette().color(QPalette::Text) : theme::muted());
        painter.drawText(room, Qt::AlignCenter, label);
    }
}

bool LaneView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text;
    if (const LaneBar *bar = barAt(help->pos()))
        text = bar->kind == LaneBar::Kind::Unspent
                   ? tr("Points unspent, and so lost: %1").arg(bar->points)
                   : qs(joined(linesOf(m_fight->log.events[bar->event], *m_fight, std::nullopt),
                               "\n"));
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void LaneView::mousePressEvent(QMouseEvent *event)
{
    if (const LaneBar *bar = barAt(event->position()); bar && event->button() == Qt::LeftButton)
        m_session.moveTo(bar->event + 1);
    else
        mouseMoveEvent(event);
}

void LaneView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_fight && event->buttons().testFlag(Qt::LeftButton))
        m_session.moveTo(m_playback.positionAt(timeAt(event->position().x())));
}

} // namespace skillwright
