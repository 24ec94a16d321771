#include "widgets/charts/chart_legend.h"

#include <QPainter>

#include <algorithm>

namespace skillwright {
namespace {

constexpr int gap = 8;
constexpr int lineLength = 16;
constexpr int nameIndent = lineLength + gap / 2;
/// A crowd must leave room for the plot.
constexpr int mostRows = 3;

} // namespace

ChartLegend::ChartLegend(QWidget *parent)
    : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    arrange();
}

void ChartLegend::add(const QString &name, const QPen &pen)
{
    m_entries.push_back({name, pen});
    arrange();
}

void ChartLegend::clear()
{
    m_entries.clear();
    arrange();
}

void ChartLegend::arrange()
{
    const int rowHeight = fontMetrics().height();
    QPoint next(gap, gap / 2);
    for (Entry &entry : m_entries) {
        const int needed = nameIndent + fontMetrics().horizontalAdvance(entry.name);
        if (next.x() > gap && next.x() + needed > width())
            next = {gap, next.y() + rowHeight};
        entry.place = {next, QSize(needed, rowHeight)};
        next.rx() += needed + gap;
    }
    setFixedHeight(
        m_entries.empty() ? 0 : std::min(next.y() + rowHeight, gap / 2 + mostRows * rowHeight));
    update();
}

void ChartLegend::resizeEvent(QResizeEvent *)
{
    arrange();
}

void ChartLegend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (const auto &[name, pen, place] : m_entries) {
        const QPoint start(place.left(), place.center().y() + 1);
        painter.setPen(pen);
        painter.drawLine(start, start + QPoint(lineLength, 0));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(place.adjusted(nameIndent, 0, gap, 0), Qt::TextSingleLine, name);
    }
}

} // namespace skillwright
