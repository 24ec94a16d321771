#include "widgets/dry_run/batch_tab.h"

#include "engine/combat/fight_mode.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/fights/fight_tables.h"
#include "models/strings.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace skillwright {
namespace {

enum Goal { Count, Margin };

template<Bounds FightCondition::*member>
Bounds &boundsAt(FightCondition &condition)
{
    return condition.*member;
}

} // namespace

BatchTab::BatchTab(LiveScenario &scenario, FightSession &session)
    : ScenarioTab(scenario, session)
    , m_goal(new QComboBox)
    , m_size(new QLineEdit("100,000"))
    , m_method(plainLabel({}, Tone::Muted))
    , m_summary(new FigureView(tr("Batch totals")))
    , m_measure(new QComboBox)
    , m_histogram(new HistogramChart)
    , m_moves(new FigureView(tr("Hits and damage")))
{
    m_goal->setAccessibleName(tr("When to stop"));
    m_goal->addItems({tr("Number of fights"), tr("Until the margin is \u00b1 (%)")});
    m_size->setAccessibleName(tr("Size of the batch"));
    m_size->setAlignment(Qt::AlignRight);
    m_size->setFixedWidth(fontMetrics().horizontalAdvance("0,000,000,000") + 10);
    m_method->setAccessibleName(tr("Method"));
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_measure->setMinimumContentsLength(16);
    auto *run = new QPushButton(iconFor(Glyph::Play), tr("Run Batch"));

    QLabel *hint = plainLabel(tr("Click a bar to open a fight from it."), Tone::Muted);
    QWidget *chart =
        box(QBoxLayout::TopToBottom,
            {box(QBoxLayout::LeftToRight, {labelFor(tr("Sh&ow"), m_measure), m_measure}, m_measure),
             m_histogram, hint},
            m_histogram);
    auto *across = new QSplitter;
    across->addWidget(m_summary);
    across->addWidget(chart);
    across->setSizes({4200, 5800});
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(across);
    splitter->addWidget(m_moves);
    splitter->setSizes({6000, 4000});
    arrange({m_goal, m_size, run}, box(QBoxLayout::TopToBottom, {m_method, splitter}, splitter));

    connect(m_goal, &QComboBox::activated, this, [this](int goal) {
        m_size->setText(goal == Count ? "100,000" : "0.1");
        invalidate();
    });
    connect(m_size, &QLineEdit::returnPressed, this, &BatchTab::invalidate);
    connect(run, &QPushButton::clicked, this, &BatchTab::invalidate);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &BatchTab::showMeasure);
    connect(m_histogram, &HistogramChart::barChosen, this, [this](Range values) {
        const Measure &measure = m_measures.at(m_measure->currentIndex());
        FightCondition condition = measure.condition;
        measure.bounds(condition) = {values.least, values.most};
        Q_EMIT logWanted();
        this->session().find(condition, m_measures.front().histogram.total());
    });
}

void BatchTab::toggle()
{
    if (job().isRunning())
        cancel();
    else
        invalidate();
}

BatchRequest BatchTab::request() const
{
    QString typed = m_size->text().remove(' ');
    if (m_goal->currentIndex() == Count)
        return {seed(), parseUnsigned(typed.remove(',').toStdString(),
                                      tr("The number of fights").toStdString(), 1, limits::fights)};
    const double margin = typed.remove('%').replace(',', '.').toDouble() / 100;
    if (!isUsableMargin(margin))
        fail(tr("A margin is a percentage such as 0.1, not '%1'").arg(m_size->text()));
    return {.seed = seed(), .fights = limits::fights, .margin = margin};
}

void BatchTab::recalculate()
{
    try {
        const SharedEncounter encounter = scenario().encounter();
        start([encounter, wanted = request()](
                  const Progress &progress) { return runBatch(*encounter, wanted, progress); },
              [this, encounter](const BatchTotals &totals) { showTotals(totals, *encounter); });
    } catch (const Error &error) {
        showFailure(error.what());
    }
}

void BatchTab::showTotals(const BatchTotals &totals, const Encounter &encounter)
{
    const Odds odds = oddsOf(totals);
    m_method->setText(tr("Seed %1. %2").arg(QString::number(seed()), FightTables::method(odds)));
    m_summary->fill(FightTables::odds(odds, encounter));
    m_moves->fill(FightTables::moves(totals, encounter));

    if (encounter.mode().traits().hasLives)
        m_measures = {{tr("Lives left"), totals.lives, {}, boundsAt<&FightCondition::lives>},
                      {tr("Seconds"), totals.rounds, {}, boundsAt<&FightCondition::rounds>}};
    else
        m_measures = {{tr("Rounds"), totals.rounds, {}, boundsAt<&FightCondition::rounds>}};
    for (int index = 0; index < countOf(totals.fighters); ++index) {
        const std::string &name = encounter.nameOf(index);
        m_measures.push_back({tr("%1's health left").arg(qs(name)),
                              totals.fighters[index].health,
                              {.healthOf = name},
                              boundsAt<&FightCondition::health>});
        for (const MoveTotals &move : totals.fighters[index].moves) {
            m_measures.push_back(
                {(move.heals ? tr("%1's healing with %2") : tr("%1's damage with %2"))
                     .arg(qs(name), qs(move.name)),
                 move.amounts,
                 {.event = {.kind = move.heals ? healKind : hitKind,
                            .fighter = name,
                            .move = move.name}},
                 [](FightCondition &condition) -> Bounds & { return condition.event.amount; }});
        }
    }
    QStringList titles;
    for (const Measure &measure : m_measures)
        titles << measure.title;
    setChoices(m_measure, titles);
    showMeasure();
}

void BatchTab::showMeasure()
{
    const Measure &measure = m_measures.at(m_measure->currentIndex());
    m_histogram->show(measure.histogram);
}

} // namespace skillwright
