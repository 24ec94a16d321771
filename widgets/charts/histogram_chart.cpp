#include "widgets/charts/histogram_chart.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QToolTip>

namespace skillwright {

HistogramChart::HistogramChart(QWidget *parent)
    : ChartBox(tr("Histogram"), parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void HistogramChart::show(const Histogram &histogram)
{
    constexpr int mostBars = 70;
    m_bars.clear();
    m_total = histogram.total();
    m_current = 0;
    setMarker(std::nullopt);
    if (m_total == 0) {
        clear();
        return;
    }
    const int width = (histogram.highest() - histogram.counts().begin()->first) / mostBars + 1;
    for (const auto &[value, count] : histogram.counts()) {
        if (m_bars.empty() || !m_bars.back().values.holds(value))
            m_bars.push_back({{value - value % width, value - value % width + width - 1}});
        m_bars.back().count += count;
    }
    draw([=, this] {
        const double tallest =
            100 * shareOf(std::ranges::max(m_bars, {}, &Bar::count).count, m_total).value;
        QList<QPointF> outline;
        for (const Bar &bar : m_bars) {
            // The rare fights are the ones worth opening, so their bars must be seen.
            const double height = std::max(100 * shareOf(bar.count, m_total).value, tallest / 100);
            const double left = bar.middle() - 0.43 * width;
            const double right = bar.middle() + 0.43 * width;
            outline << QPointF(left, 0) << QPointF(left, height) << QPointF(right, height)
                    << QPointF(right, 0);
        }
        addArea(outline, {}, theme::accent());
        setAcross({}, m_bars.front().middle() - 0.9 * width, m_bars.back().middle() + 0.9 * width);
        setUp(tr("Share, %"), tallest * 1.08);
    });
}

int HistogramChart::barNearest(double across) const
{
    const auto nearest = std::ranges::min_element(
        m_bars, {}, [&](const Bar &bar) { return std::abs(bar.middle() - across); });
    return static_cast<int>(nearest - m_bars.begin());
}

void HistogramChart::pointAt(int bar, const QPoint &onScreen)
{
    m_current = std::clamp(bar, 0, countOf(m_bars) - 1);
    const auto &[values, count] = m_bars[m_current];
    setMarker(m_bars[m_current].middle());
    const QString name = values.least == values.most
                             ? QString::number(values.least)
                             : tr("%1 to %2").arg(values.least).arg(values.most);
    QToolTip::showText(
        onScreen,
        tr("%1: %2 times, %3")
            .arg(name, qs(showCount(count)), qs(showChance(shareOf(count, m_total)))),
        this);
}

void HistogramChart::hover(double across, const QPoint &onScreen)
{
    pointAt(barNearest(across), onScreen);
}

void HistogramChart::click(double across)
{
    Q_EMIT barChosen(m_bars[barNearest(across)].values);
}

void HistogramChart::keyPressEvent(QKeyEvent *event)
{
    const int key = m_bars.empty() ? 0 : event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        pointAt(m_current + (key == Qt::Key_Left ? -1 : 1), mapToGlobal(QPoint(width() / 2, 0)));
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        Q_EMIT barChosen(m_bars[m_current].values);
    else
        ChartBox::keyPressEvent(event);
}

} // namespace skillwright
