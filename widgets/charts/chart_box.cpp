#include "widgets/charts/chart_box.h"

#include "widgets/charts/chart_legend.h"
#include "widgets/common/pictures.h"
#include "widgets/common/theme.h"

#include <QAreaSeries>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QVBoxLayout>
#include <QValueAxis>

#include <algorithm>

namespace skillwright {
namespace {

/// With about `ticks` round numbers on the way.
void setScale(QValueAxis *axis, const QString &title, double least, double most, int ticks)
{
    const double rough = std::max((most - least) / ticks, 1.0);
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    const double lead = rough / magnitude;
    const double step = magnitude * (lead > 5 ? 10 : lead > 2 ? 5 : std::ceil(lead));
    // A small step on a large range would make a great many ticks, so the order matters.
    axis->setTickType(QValueAxis::TicksFixed);
    axis->setRange(least, std::max(most, least + 1));
    axis->setTickAnchor(std::ceil(least / step) * step);
    axis->setTickInterval(step);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTitleText(title.toHtmlEscaped());
}

} // namespace

ChartBox::ChartBox(const QString &name, QWidget *parent)
    : QWidget(parent)
    , m_chart(new QChart)
    , m_view(new QChartView(m_chart))
    , m_legend(new ChartLegend)
    , m_across(new QValueAxis)
    , m_up(new QValueAxis)
    , m_marker(new QGraphicsLineItem(m_chart))
{
    setAccessibleName(name);
    m_chart->setMargins({0, 0, 8, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    m_chart->addAxis(m_across, Qt::AlignBottom);
    m_chart->addAxis(m_up, Qt::AlignLeft);
    m_chart->legend()->hide();
    m_across->setGridLineVisible(false);
    m_marker->setZValue(m_chart->zValue() + 10);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->setMouseTracking(true);
    m_view->viewport()->installEventFilter(this);
    connect(m_chart, &QChart::plotAreaChanged, this, &ChartBox::placeMarker);
    offerPicture(this, [this] {
        return Picture{size(), [this](QPainter &painter) {
                           m_legend->render(&painter);
                           m_view->render(&painter, m_view->geometry());
                       }};
    });
    m_view->setContextMenuPolicy(Qt::NoContextMenu);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_legend);
    layout->addWidget(m_view);
    setMinimumSize(180, 120);
    redraw();
}

void ChartBox::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &ChartBox::redraw, Qt::QueuedConnection);
}

void ChartBox::resizeEvent(QResizeEvent *)
{
    if (m_rescale)
        m_rescale();
}

bool ChartBox::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // An axis gets two fifths of the height at most, and a title that does not fit becomes dots.
    if (event->type() == QEvent::Resize)
        m_across->setTitleVisible(m_view->height() >= 6.5 * fontMetrics().height());
    const bool isPress = event->type() == QEvent::MouseButtonPress;
    if (!m_drawing || (!isPress && event->type() != QEvent::MouseMove))
        return false;
    const auto *mouse = static_cast<QMouseEvent *>(event);
    const QRectF plot = m_chart->plotArea();
    const double share =
        (m_view->mapToScene(mouse->pos()).x() - plot.left()) / std::max(plot.width(), 1.0);
    const double across = std::lerp(m_across->min(), m_across->max(), std::clamp(share, 0.0, 1.0));
    if (mouse->buttons().testFlag(Qt::LeftButton))
        Q_EMIT pointed(across);
    if (share < 0 || share > 1)
        return false;
    if (!isPress)
        hover(across, mouse->globalPosition().toPoint());
    else if (mouse->button() == Qt::LeftButton)
        click(across);
    return false;
}

void ChartBox::clear(const QString &words)
{
    draw({});
    m_chart->setTitle(words.toHtmlEscaped());
}

void ChartBox::setMarker(std::optional<double> across)
{
    m_markerAt = across;
    placeMarker();
}

void ChartBox::placeMarker()
{
    const QRectF plot = m_chart->plotArea();
    const double share =
        (m_markerAt.value_or(0) - m_across->min()) / (m_across->max() - m_across->min());
    m_marker->setVisible(m_drawing && m_markerAt && share >= 0 && share <= 1);
    if (m_marker->isVisible()) {
        const double x = std::lerp(plot.left(), plot.right(), share);
        m_marker->setLine(x, plot.top(), x, plot.bottom());
    }
}

void ChartBox::draw(std::function<void()> drawing)
{
    m_drawing = std::move(drawing);
    m_chart->setTitle({});
    redraw();
}

QLineSeries *ChartBox::addLine(const QString &name, const QList<QPointF> &points, int colour,
                               int dash)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    auto *line = new QLineSeries;
    line->replace(points);
    line->setPen(QPen(theme::series(colour), 2, dashes.at(dash % dashes.size())));
    m_chart->addSeries(line);
    m_legend->add(name, line->pen());
    return line;
}

void ChartBox::addArea(const QList<QPointF> &upper, const QList<QPointF> &lower,
                       const QColor &colour)
{
    auto *area = new QAreaSeries;
    const auto edge = [area](const QList<QPointF> &points) {
        auto *line = new QLineSeries(area);
        line->replace(points);
        return line;
    };
    area->setUpperSeries(edge(upper));
    if (!lower.isEmpty())
        area->setLowerSeries(edge(lower));
    area->setBrush(colour);
    area->setPen(QPen(Qt::NoPen));
    m_chart->addSeries(area);
}

void ChartBox::setAcross(const QString &title, double least, double most)
{
    m_rescale = [=, this] {
        setScale(m_across, title, least, most,
                 std::clamp(width() / (4 * fontMetrics().height()), 3, 8));
    };
    m_rescale();
}

void ChartBox::setUp(const QString &title, double most)
{
    setScale(m_up, title, 0, most, height() > 220 ? 5 : 3);
}

void ChartBox::redraw()
{
    m_chart->removeAllSeries();
    m_chart->setBackgroundBrush(palette().base());
    m_legend->clear();
    m_chart->setTitleBrush(theme::muted());
    m_marker->setPen(QPen(palette().color(QPalette::Text), 1));
    for (QValueAxis *axis : {m_across, m_up}) {
        axis->setLabelFormat("%.0f");
        axis->setTruncateLabels(false);
        axis->setLabelsColor(theme::muted());
        axis->setTitleBrush(theme::muted());
        axis->setTitleFont(font());
        axis->setLinePenColor(palette().color(QPalette::Mid));
        axis->setGridLineColor(palette().color(QPalette::Mid));
        axis->setVisible(m_drawing != nullptr);
    }
    if (m_drawing)
        m_drawing();
    for (QAbstractSeries *series : m_chart->series()) {
        series->attachAxis(m_across);
        series->attachAxis(m_up);
    }
    placeMarker();
}

} // namespace skillwright
