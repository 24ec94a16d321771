#include "widgets/charts/fight_charts.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "widgets/common/theme.h"

#include <QAreaSeries>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QVBoxLayout>
#include <QValueAxis>

namespace skillwright {
namespace {

/// From 0 to `most`, with about `ticks` round numbers on the way.
void setScale(QValueAxis *axis, double most, int ticks)
{
    const double rough = std::max(most / ticks, 1.0);
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    const double lead = rough / magnitude;
    const double step = magnitude * (lead > 5 ? 10 : lead > 2 ? 5 : std::ceil(lead));
    // A small step on a large range would make a great many ticks, so the order matters.
    axis->setTickType(QValueAxis::TicksFixed);
    axis->setRange(0, std::max(most, 1.0));
    axis->setTickInterval(step);
    axis->setTickType(QValueAxis::TicksDynamic);
}

} // namespace

ChartBox::ChartBox(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_chart(new QChart)
    , m_across(new QValueAxis)
    , m_up(new QValueAxis)
{
    m_chart->setTitle(title);
    m_chart->setMargins({4, 2, 8, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    m_chart->addAxis(m_across, Qt::AlignBottom);
    m_chart->addAxis(m_up, Qt::AlignLeft);
    m_chart->legend()->setAlignment(Qt::AlignRight);
    m_chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    m_across->setGridLineVisible(false);
    auto *view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setAccessibleName(title);
    view->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view);
    setMinimumSize(180, 130);
    redraw();
}

void ChartBox::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &ChartBox::redraw, Qt::QueuedConnection);
}

void ChartBox::clear()
{
    draw({});
}

void ChartBox::draw(std::function<void()> drawing)
{
    m_drawing = std::move(drawing);
    redraw();
}

void ChartBox::redraw()
{
    m_chart->removeAllSeries();
    m_chart->setBackgroundBrush(palette().base());
    m_chart->setTitleBrush(theme::muted());
    m_chart->legend()->setLabelColor(palette().color(QPalette::Text));
    for (QValueAxis *axis : {m_across, m_up}) {
        axis->setLabelFormat("%.0f");
        axis->setTruncateLabels(false);
        axis->setLabelsColor(theme::muted());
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
}

HealthChart::HealthChart(QWidget *parent)
    : ChartBox(tr("Health by round"), parent)
{}

void HealthChart::show(const std::shared_ptr<const LoggedFight> &fight, int events)
{
    draw([=, this] {
        const FightLog &log = fight->log;
        const int lastRound = events > 0 ? log.events[events - 1].round : 0;
        for (int fighter = 0; fighter < countOf(log.maxHealth); ++fighter) {
            QList<QPointF> points{{0, static_cast<double>(log.maxHealth[fighter])}};
            const auto carryTo = [&](int round) {
                if (points.last().x() < round && points.last().y() > 0)
                    points << QPointF(round, points.last().y());
            };
            for (int index = 0; index < events; ++index) {
                const auto *attack = std::get_if<AttackEvent>(&log.events[index].what);
                if (!attack || attack->target != fighter
                    || attack->healthAfter == points.last().y())
                    continue;
                carryTo(log.events[index].round - 1);
                carryTo(log.events[index].round);
                points.last().setY(attack->healthAfter);
            }
            carryTo(lastRound);
            auto *line = new QLineSeries;
            line->replace(points);
            line->setName(qs(fight->encounter.nameOf(fighter)).toHtmlEscaped());
            line->setPen(QPen(theme::series(fighter), 2,
                              fight->encounter.fighters[fighter].side % 2 == 0 ? Qt::SolidLine
                                                                               : Qt::DashLine));
            m_chart->addSeries(line);
        }
        setScale(m_across, log.outcome.rounds, 8);
        setScale(m_up, std::ranges::max(log.maxHealth) * 1.05, 4);
    });
}

RoundsChart::RoundsChart(QWidget *parent)
    : ChartBox(tr("Fights (%) by rounds"), parent)
{
    m_chart->legend()->hide();
}

void RoundsChart::show(const BatchTotals &totals)
{
    draw([=, this] {
        auto *outline = new QLineSeries;
        double tallest = 0;
        for (const auto &[rounds, count] : totals.fightsByRounds) {
            const double percent = 100 * totals.shareOf(count);
            tallest = std::max(tallest, percent);
            outline->append({{rounds - 0.45, 0},
                             {rounds - 0.45, percent},
                             {rounds + 0.45, percent},
                             {rounds + 0.45, 0}});
        }
        auto *bars = new QAreaSeries(outline);
        outline->setParent(bars);
        bars->setBrush(theme::accent());
        bars->setPen(QPen(Qt::NoPen));
        m_chart->addSeries(bars);
        setScale(m_across, totals.fightsByRounds.rbegin()->first + 1, 5);
        setScale(m_up, tallest * 1.1, 4);
    });
}

} // namespace skillwright
