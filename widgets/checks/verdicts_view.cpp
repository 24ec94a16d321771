#include "widgets/checks/verdicts_view.h"

#include "models/fights/cast.h"
#include "models/fights/fight_tables.h"
#include "models/items/roles.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"

namespace skillwright {

VerdictsView::VerdictsView(Project &project, std::string scenarioId, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_scenarioId(std::move(scenarioId))
    , m_tally(heading({}))
    , m_table(new FigureView(tr("Results of the checks")))
{
    m_tally->setAccessibleName(tr("Tally"));
    auto *bar = new JobBar(m_job);
    m_controls = box(QBoxLayout::LeftToRight, {m_tally, bar}, m_tally);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_controls);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(bar, &JobBar::slow, this, [this] {
        showMessage(m_tally, tr("Running\u2026"), Tone::Muted);
        m_table->setEnabled(false);
    });
    connect(bar, &JobBar::cancelled, this,
            [this] { showMessage(m_tally, tr("Cancelled."), Tone::Muted); });
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString &reason) { showMessage(m_tally, reason, Tone::Error); });
    connect(&project, &Project::changed, this, &VerdictsView::run);
    connect(m_table, &FigureView::rowActivated, this, [this](int row) {
        if (m_verdicts)
            Q_EMIT activated(Verdict(m_verdicts->at(row)));
    });
}

void VerdictsView::addControl(QWidget *control)
{
    m_controls->layout()->addWidget(control);
}

void VerdictsView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!m_verdicts && !m_job.isRunning())
        run();
}

void VerdictsView::run()
{
    m_job.cancel();
    m_verdicts.reset();
    Q_EMIT verdictsChanged();
    if (!isVisible())
        return;
    const Content &content = m_project.content();
    const std::vector<std::string> ids =
        m_scenarioId.empty() ? allScenarioIds(content) : std::vector{m_scenarioId};
    m_job.start(
        [content, ids, cast = Cast(m_project.roster(), content, ids)](const Progress &progress) {
            return testScenarios(content, ids, cast, progress);
        },
        [this](const Verdicts &verdicts) { showVerdicts(verdicts); });
}

void VerdictsView::showVerdicts(const Verdicts &verdicts)
{
    m_verdicts = verdicts;
    showMessage(m_tally, FightTables::tally(verdicts),
                failuresAmong(verdicts) > 0 ? Tone::Error : Tone::Plain);
    m_table->setEnabled(true);
    m_table->fill(FightTables::verdicts(verdicts), [&](int row, TableModel::Row &cells) {
        if (verdicts[row].result == Verdict::Result::Passed)
            cells[0][Qt::DecorationRole] = iconFor(Glyph::Tick);
        else
            cells[0][SeverityRole] = QVariant::fromValue(Severity::Error);
        if (verdicts[row].witness && !m_scenarioId.empty())
            cells[0][Qt::ToolTipRole] = tr("Double-click to open the fight");
    });
    m_table->setColumnHidden(1, !m_scenarioId.empty());
    Q_EMIT verdictsChanged();
}

} // namespace skillwright
