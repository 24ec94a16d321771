#include "systems/grid/widgets/order_chart.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "systems/grid/engine/timing.h"

#include <QToolTip>

namespace skillwright {

OrderChart::OrderChart(QWidget *parent)
    : ChartBox(tr("Chance of landing first, by speed"), parent)
{}

double OrderChart::chanceWith(int lead, int die) const
{
    GridRules rules = m_rules;
    rules.orderDie = die;
    return chanceOfBeingFirst({m_one.action, m_one.actions, lead}, m_other, rules);
}

void OrderChart::show(Pace one, Pace other, const GridRules &rules)
{
    m_one = one;
    m_other = other;
    m_rules = rules;
    m_dice = {rules.orderDie, std::max(rules.orderDie / 2, 1), rules.orderDie * 2};
    draw([this] {
        const int even = baseTime(m_one.action, m_one.actions, m_rules)
                         - baseTime(m_other.action, m_other.actions, m_rules);
        const int reach = m_rules.orderDie + 5;
        const int stride = 1 + reach / 100;
        for (int line = 0; line < countOf(m_dice); ++line) {
            QList<QPointF> points;
            for (int lead = even - reach; lead <= even + reach; lead += stride)
                points << QPointF(lead, 100 * chanceWith(lead, m_dice[line]));
            addLine(
                (line == 0 ? tr("d%1, as in the rules") : tr("If it were a d%1")).arg(m_dice[line]),
                points, line + 1, line);
        }
        setAcross(tr("Its speed, less the other's"), even - reach, even + reach);
        setUp(tr("Lands first %"), 101);
    });
}

void OrderChart::hover(double across, const QPoint &onScreen)
{
    const int lead = qRound(across);
    QStringList lines{tr("With a lead of %1:").arg(lead)};
    for (const int die : m_dice)
        lines << tr("d%1: %2").arg(QString::number(die), qs(showPercent(chanceWith(lead, die))));
    QToolTip::showText(onScreen, plainToolTip(lines.join('\n')), this);
}

} // namespace skillwright
