#include "systems/waves/widgets/power_chart.h"

#include "engine/core/lists.h"
#include "models/strings.h"

#include <QToolTip>

namespace skillwright {

PowerChart::PowerChart(QWidget *parent)
    : ChartBox(tr("Power by level"), parent)
{}

void PowerChart::show(const std::vector<PowerAtLevel> &curve)
{
    m_curve = curve;
    if (curve.size() < 2) {
        clear(tr("No class has a point-buy tree yet."));
        return;
    }
    draw([this] {
        QList<QPointF> heroes;
        QList<QPointF> monsters;
        double highest = 0;
        for (int level = 1; const PowerAtLevel &power : m_curve) {
            heroes << QPointF(level, power.heroes);
            monsters << QPointF(level++, power.monsters);
            highest = std::max({highest, power.heroes, power.monsters});
        }
        addLine(tr("Heroes"), heroes, 0, 0);
        addLine(tr("Monsters"), monsters, 1, 1);
        setAcross(tr("Level"), 1, countOf(m_curve));
        setUp(tr("% of level 1"), highest * 1.05);
    });
}

void PowerChart::hover(double across, const QPoint &onScreen)
{
    if (const int level = qRound(across); level >= 1 && level <= countOf(m_curve))
        QToolTip::showText(onScreen,
                           plainToolTip(tr("Level %1\nHeroes %2%\nMonsters %3%")
                                            .arg(level)
                                            .arg(qRound(m_curve[level - 1].heroes))
                                            .arg(qRound(m_curve[level - 1].monsters))),
                           this);
}

} // namespace skillwright
