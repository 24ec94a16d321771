#include "widgets/charts/fight_charts.h"

#include "engine/core/lists.h"
#include "engine/replays/standings.h"
#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QToolTip>

namespace skillwright {

GaugeChart::GaugeChart(Gauge gauge, QWidget *parent)
    : ChartBox(tr("%1 by event").arg(gauge.title), parent)
    , m_gauge(std::move(gauge))
{
    setHidden(!m_gauge.isOffered(Rules()));
}

void GaugeChart::show(const SharedFight &fight)
{
    if (fight)
        setVisible(m_gauge.isOffered(fight->encounter.rules));
    if (!fight || isHidden()) {
        clear();
        return;
    }
    draw([=, this] {
        const FightLog &log = fight->log;
        std::vector<QList<QPointF>> lines;
        int most = 0;
        for (int fighter = 0; fighter < countOf(log.maxHealth); ++fighter) {
            const int start = m_gauge.most(*fight, fighter);
            lines.push_back({QPointF(0, start)});
            most = std::max(most, start);
        }
        const int events = countOf(log.events);
        // More corners than there are pixels would only slow the drawing.
        const int gap = events / 600;
        const auto extend = [gap](QList<QPointF> &line, int index, int value) {
            if (value == line.last().y())
                return;
            if (line.size() > 1 && index < line.last().x() + gap)
                line.last().setY(value);
            else
                line << QPointF(index, line.last().y()) << QPointF(index + 1, value);
        };
        std::vector<Standing> standings = standingsAfter(*fight, 0);
        for (int index = 0; index < events; ++index) {
            const Event &event = log.events[index];
            followEvent(standings, event, *fight, event.round);
            const auto *attack = std::get_if<AttackEvent>(&event.what);
            for (const int fighter : {event.actor, attack ? attack->target : event.actor})
                extend(lines[fighter], index, m_gauge.valueIn(standings[fighter]));
        }
        for (int fighter = 0; fighter < countOf(lines); ++fighter) {
            lines[fighter] << QPointF(events, lines[fighter].last().y());
            addLine(qs(fight->encounter.nameOf(fighter)), lines[fighter],
                    fight->encounter.fighters[fighter].side, fighter);
        }
        setAcross({}, 0, events);
        setUp(m_gauge.title, most * 1.05);
    });
}

ChanceChart::ChanceChart(const QString &name, QWidget *parent)
    : ChartBox(name, parent)
{}

void ChanceChart::show(const std::vector<WinChances> &chances, const Encounter &encounter)
{
    Points points;
    for (const WinChances &point : chances)
        points[point.events] = point.win;
    plot(std::move(points), {}, encounter);
}

void ChanceChart::show(const std::vector<SweepPoint> &points, const QString &across,
                       const Encounter &encounter)
{
    Points byValue;
    for (const SweepPoint &point : points)
        byValue[point.value] = point.odds.win;
    plot(std::move(byValue), across, encounter);
}

void ChanceChart::plot(Points points, const QString &across, const Encounter &encounter)
{
    m_points = std::move(points);
    m_sides.clear();
    for (int side = 0; side < encounter.sideCount(); ++side)
        m_sides << qs(encounter.sideName(side));
    draw([this, across] {
        for (int side = 0; side < m_sides.size(); ++side) {
            QList<QPointF> line;
            QList<QPointF> upper;
            QList<QPointF> lower;
            for (const auto &[value, win] : m_points) {
                const double margin = win[side].margin.value_or(0);
                line << QPointF(value, 100 * win[side].value);
                upper << QPointF(value, 100 * (win[side].value + margin));
                lower << QPointF(value, 100 * (win[side].value - margin));
            }
            QColor band = theme::series(side);
            band.setAlphaF(0.25F);
            if (upper != lower)
                addArea(upper, lower, band);
            addLine(m_sides[side], line, side, side);
        }
        setAcross(across, m_points.begin()->first, m_points.rbegin()->first);
        setUp(tr("Wins %"), 101);
    });
}

void ChanceChart::hover(double across, const QPoint &onScreen)
{
    const auto &[value, win] = *std::ranges::min_element(
        m_points, {}, [&](const auto &point) { return std::abs(point.first - across); });
    QStringList lines{tr("At %1:").arg(value)};
    for (int side = 0; side < m_sides.size(); ++side)
        lines << tr("%1 wins %2").arg(m_sides[side], qs(showChance(win[side])));
    QToolTip::showText(onScreen, plainToolTip(lines.join('\n')), this);
}

} // namespace skillwright
