#include "systems/experience/widgets/level_chart.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"

#include <QToolTip>

#include <cmath>

namespace skillwright {

LevelChart::LevelChart(QWidget *parent)
    : ChartBox(tr("Level curves"), parent)
{}

void LevelChart::show(const ExperienceRules &rules)
{
    m_curves = {{tr("The project's"), rules.levels}};
    for (const Category &category : rules.categories) {
        if (!category.levels.empty())
            m_curves.push_back({qs(category.title()), category.levels});
    }
    draw([this] {
        int lastLevel = 3;
        double highest = 1;
        for (int index = 0; index < countOf(m_curves); ++index) {
            const LevelTable &levels = m_curves[index].levels;
            QList<QPointF> points;
            for (int level = 2; level <= countOf(levels); ++level) {
                points << QPointF(
                    level, std::log10(std::max<double>(static_cast<double>(levels[level - 1]), 1)));
                highest = std::max(highest, points.last().y());
            }
            lastLevel = std::max(lastLevel, countOf(levels));
            addLine(m_curves[index].name, points, index, index);
        }
        setAcross(tr("Level"), 2, lastLevel);
        setUp(tr("Experience, as a power of ten"), std::ceil(highest));
    });
}

void LevelChart::hover(double across, const QPoint &onScreen)
{
    const int level = std::max(qRound(across), 1);
    QStringList lines{tr("Level %1").arg(level)};
    for (const Curve &curve : m_curves) {
        if (level <= countOf(curve.levels))
            lines << tr("%1: %2").arg(curve.name, qs(showCount(curve.levels[level - 1])));
    }
    QToolTip::showText(onScreen, plainToolTip(lines.join('\n')), this);
}

} // namespace skillwright
