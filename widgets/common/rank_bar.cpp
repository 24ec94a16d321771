#include "widgets/common/rank_bar.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QPainter>

namespace skillwright {

RankBar::RankBar(RankBarData data, const QRectF &area, double least)
    : m_data(std::move(data))
    , m_area(area)
    , m_extent(std::max({least, 1.0, m_data.ladder.ceiling.toDouble(), m_data.curr.toDouble(),
                         m_data.values ? m_data.values->max.toDouble() : 0}))
{}

double RankBar::xOf(double value) const
{
    return m_area.left() + m_area.width() * std::clamp(value / m_extent, 0.0, 1.0);
}

double RankBar::valueAt(double x) const
{
    return std::clamp((x - m_area.left()) / m_area.width(), 0.0, 1.0) * m_extent;
}

void RankBar::paintBands(QPainter &painter) const
{
    const auto span = [&](double from, double to) {
        return QRectF(QPointF(std::round(xOf(from)), m_area.top()),
                      QPointF(std::round(xOf(to)) - 1, m_area.bottom()));
    };
    const std::vector<int> &starts = m_data.ladder.starts;
    const double ceiling = m_data.ladder.ceiling.toDouble();
    const QColor base = QApplication::palette().color(QPalette::Base);
    for (size_t rank = 0; rank < starts.size(); ++rank) {
        const double end = rank + 1 < starts.size() ? starts[rank + 1] : ceiling;
        const float depth =
            0.1F + 0.36F * static_cast<float>(rank) / static_cast<float>(starts.size());
        if (end > starts[rank])
            painter.fillRect(span(starts[rank], end), theme::mix(base, theme::accent(), depth));
    }
    const double reach =
        std::max(m_data.curr.toDouble(), m_data.values ? m_data.values->max.toDouble() : 0);
    if (reach > ceiling)
        painter.fillRect(span(ceiling, reach),
                         QBrush(theme::of(Severity::Warning), Qt::BDiagPattern));
}

void RankBar::paint(QPainter &painter) const
{
    painter.save();
    paintBands(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPalette palette = QApplication::palette();
    const double middle = m_area.center().y();
    if (const std::optional<SkillValues> &values = m_data.values) {
        painter.setPen(QPen(theme::accent(), 3.5, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(xOf(values->st.toDouble()), middle),
                         QPointF(xOf(values->max.toDouble()), middle));
        if (values->goOn) {
            const double x = xOf(values->goOn->toDouble());
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette.text());
            painter.drawPolygon(QPolygonF{
                {x - 4, m_area.top() - 2}, {x + 4, m_area.top() - 2}, {x, m_area.top() + 5}});
        }
    }
    if (m_data.curr.isPositive()) {
        painter.setPen(QPen(palette.base(), 1.5));
        painter.setBrush(palette.text());
        painter.drawEllipse(QPointF(xOf(m_data.curr.toDouble()), middle), 4.2, 4.2);
    }
    painter.restore();
}

} // namespace skillwright
