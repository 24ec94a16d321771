#include "widgets/charts/fight_charts.h"

#include "engine/combat/fight_mode.h"
#include "engine/combat/system_event_type.h"
#include "engine/core/lists.h"
#include "engine/replays/standings.h"
#include "models/fights/round_scale.h"
#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QToolTip>

namespace skillwright {

namespace {

/// "Round"; in a defence battle, "Second".
QString unitOf(const Encounter &encounter)
{
    return qs(asSentence(translated(encounter.mode().traits().unitOfTime)));
}

} // namespace

GaugeChart::GaugeChart(Gauge gauge, QWidget *parent)
    : ChartBox(tr("%1 by round").arg(gauge.title), parent)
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
        const RoundScale scale(log);
        const int events = countOf(log.events);
        std::vector<Standing> standings = standingsAfter(*fight, 0);
        std::vector<QList<QPointF>> lines;
        int most = 0;
        for (int fighter = 0; fighter < countOf(standings); ++fighter) {
            lines.push_back({QPointF(0, m_gauge.valueIn(standings[fighter]))});
            most = std::max(most, m_gauge.most(*fight, fighter));
        }
        // More corners than there are pixels would only slow the drawing.
        const double gap = scale.at(events) / 600;
        const auto extend = [&](QList<QPointF> &line, int index, int value) {
            if (value == line.last().y())
                return;
            if (line.size() > 1 && scale.at(index + 1) < line.last().x() + gap)
                line.last().setY(value);
            else
                line << QPointF(scale.at(index), line.last().y())
                     << QPointF(scale.at(index + 1), value);
        };
        for (int index = 0; index < events; ++index) {
            const Event &event = log.events[index];
            followEvent(standings, event, *fight, event.round);
            const auto *attack = std::get_if<AttackEvent>(&event.what);
            const std::optional<int> target = attack ? attack->target
                                              : event.systemType()
                                                  ? event.systemType()->targetOf(event)
                                                  : std::nullopt;
            for (const int fighter : {event.actor, target.value_or(event.actor)}) {
                if (fighter < countOf(lines))
                    extend(lines[fighter], index, m_gauge.valueIn(standings[fighter]));
            }
        }
        for (int fighter = 0; fighter < countOf(lines); ++fighter) {
            lines[fighter] << QPointF(scale.at(events), lines[fighter].last().y());
            addLine(qs(fight->encounter.nameOf(fighter)), lines[fighter],
                    fight->encounter.fighters[fighter].side, fighter);
        }
        setAcross(unitOf(fight->encounter), 0, scale.at(events));
        setUp(m_gauge.title, most * 1.05);
    });
}

ChanceChart::ChanceChart(const QString &name, QWidget *parent)
    : ChartBox(name, parent)
{}

void ChanceChart::show(const std::vector<WinChances> &chances, const LoggedFight &fight)
{
    Points points;
    for (const WinChances &point : chances)
        points[RoundScale(fight.log).at(point.events)] = point.win;
    plot(std::move(points), unitOf(fight.encounter), fight.encounter);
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
    QStringList lines{tr("At %1:").arg(std::ceil(value))};
    for (int side = 0; side < m_sides.size(); ++side)
        lines << tr("%1 wins %2").arg(m_sides[side], qs(showChance(win[side])));
    QToolTip::showText(onScreen, plainToolTip(lines.join('\n')), this);
}

} // namespace skillwright
