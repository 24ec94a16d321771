#include "widgets/dry_run/what_if_tab.h"

#include "models/fights/fight_tables.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "widgets/charts/fight_charts.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"

#include <QSpinBox>
#include <QSplitter>

namespace skillwright {

WhatIfTab::WhatIfTab(LiveScenario &scenario, FightSession &session)
    : ScenarioTab(scenario, session)
    , m_fighter(new QComboBox)
    , m_table(new FigureView(tr("What a point is worth")))
    , m_title(plainLabel({}, Tone::Muted))
    , m_from(new QSpinBox)
    , m_to(new QSpinBox)
    , m_curve(new ChanceChart(tr("Chance of winning by value")))
{
    m_fighter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_fighter->setMinimumContentsLength(12);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(makeCurve());
    splitter->setSizes({4500, 5500});
    arrange({labelFor(tr("F&ighter"), m_fighter), m_fighter}, splitter);

    connect(m_fighter, &QComboBox::activated, this, &WhatIfTab::invalidate);
    connect(&scenario, &LiveScenario::encounterChanged, &m_sweep, &BackgroundJob::cancel);
    connect(m_table, &FigureView::currentRowChanged, this, &WhatIfTab::choose);
    connect(&m_sweep, &BackgroundJob::failed, this, [this](const QString &reason) {
        showMessage(m_title, reason, Tone::Error);
        m_curve->clear();
    });
}

QWidget *WhatIfTab::makeCurve()
{
    m_title->setAccessibleName(tr("Curve"));
    for (QSpinBox *end : {m_from, m_to}) {
        end->setRange(-limits::number, limits::number);
        end->setKeyboardTracking(false);
        end->setFixedWidth(fontMetrics().horizontalAdvance("0000000000"));
        connect(end, &QSpinBox::valueChanged, this, &WhatIfTab::runSweep);
    }
    QWidget *controls = box(QBoxLayout::LeftToRight,
                            {m_title, new JobBar(m_sweep), labelFor(tr("Fro&m"), m_from), m_from,
                             labelFor(tr("&To"), m_to), m_to},
                            m_title);
    return box(QBoxLayout::TopToBottom, {controls, m_curve}, m_curve);
}

void WhatIfTab::hideEvent(QHideEvent *event)
{
    ScenarioTab::hideEvent(event);
    if (m_sweep.isRunning() && !isVisible()) {
        m_sweep.cancel();
        invalidate();
    }
}

void WhatIfTab::recalculate()
{
    m_sweep.cancel();
    showMessage(m_title, tr("Working out what each point is worth\u2026"), Tone::Muted);
    const SharedEncounter encounter = scenario().encounter();
    QStringList names;
    for (const Combatant &fighter : encounter->fighters)
        names << qs(fighter.character.name);
    setChoices(m_fighter, names);
    start([encounter, fighter = m_fighter->currentIndex()](
              const Progress &progress) { return worthOfAPoint(*encounter, fighter, progress); },
          [this, encounter](const std::vector<Worth> &worths) { showWorths(worths, encounter); });
}

void WhatIfTab::showWorths(const std::vector<Worth> &worths, const SharedEncounter &encounter)
{
    m_worths = worths;
    m_encounter = encounter;
    const auto kept = std::ranges::find(worths, m_knob, &Worth::knob);
    const int row = kept == worths.end() ? 0 : static_cast<int>(kept - worths.begin());
    {
        const QSignalBlocker quiet(m_table);
        m_table->fill(FightTables::worth(worths, *encounter),
                      [&](int index, TableModel::Row &cells) {
                          for (TableModel::Cell &cell : cells)
                              cell[DimmedRole] = worths[index].change == Estimate();
                      });
        m_table->setCurrentIndex(m_table->model()->index(row, 0));
    }
    choose(row);
}

void WhatIfTab::choose(int row)
{
    const Worth &worth = m_worths.at(row);
    if (std::exchange(m_knob, worth.knob) != worth.knob) {
        const QSignalBlocker quietFrom(m_from);
        const QSignalBlocker quietTo(m_to);
        const KnobRange range = usualRange(worth.knob, *m_encounter);
        m_from->setValue(range.least);
        m_to->setValue(range.most);
    }
    m_curve->setMarker(worth.value);
    runSweep();
}

void WhatIfTab::runSweep()
{
    if (!m_knob)
        return;
    const QString name = qs(nameOf(*m_knob, *m_encounter));
    showMessage(m_title, tr("Working out the curve of %1\u2026").arg(name), Tone::Muted);
    m_curve->clear();
    m_sweep.start(
        [encounter = m_encounter, knob = *m_knob,
         range = KnobRange{m_from->value(), m_to->value()}](const Progress &progress) {
            return sweep(*encounter, knob, range, progress);
        },
        [this, name, encounter = m_encounter](const std::vector<SweepPoint> &points) {
            double margin = 0;
            for (const SweepPoint &point : points)
                margin = std::max(margin, point.odds.margin());
            m_title->setText(margin == 0 ? tr("Every point of the curve is exact.")
                                         : tr("Sampled, with 95% margins of up to %1 points.")
                                               .arg(100 * margin, 0, 'f', 1));
            m_curve->show(points, name, *encounter);
        });
}

} // namespace skillwright
