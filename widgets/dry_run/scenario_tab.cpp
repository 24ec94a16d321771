#include "widgets/dry_run/scenario_tab.h"

#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"

namespace skillwright {

ScenarioTab::ScenarioTab(LiveScenario &scenario, FightSession &session)
    : ScenarioSection(scenario, session)
    , m_failure(plainLabel())
{
    m_failure->setAccessibleName(tr("Error"));
    m_failure->hide();
    connect(&scenario, &LiveScenario::encounterChanged, this, &ScenarioTab::invalidate);
    connect(&session, &FightSession::scriptChanged, this, [this, &session] {
        if (m_seed && *m_seed != session.script().seed)
            invalidate();
    });
    connect(&m_job, &BackgroundJob::failed, this, &ScenarioTab::showFailure);
}

void ScenarioTab::arrange(QList<QWidget *> controls, QWidget *results)
{
    m_results = results;
    results->setEnabled(false); // greying them later would take the cursor away
    auto *gap = new QWidget;
    auto *bar = new JobBar(m_job);
    connect(bar, &JobBar::slow, this, [this] { m_results->setEnabled(false); });
    connect(bar, &JobBar::cancelled, this, &ScenarioTab::cancel);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(box(QBoxLayout::LeftToRight, controls << gap << bar, gap));
    layout->addWidget(m_failure);
    layout->addWidget(results, 1);
    const auto first = std::ranges::find_if(
        controls, [](const QWidget *control) { return control->focusPolicy() != Qt::NoFocus; });
    setFocusProxy(first != controls.end() ? *first : results);
}

void ScenarioTab::invalidate()
{
    m_job.cancel();
    m_isStale = !isVisible();
    if (!scenario().encounter())
        showFailure({});
    else if (!m_isStale)
        recalculate();
}

void ScenarioTab::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_isStale)
        invalidate();
}

void ScenarioTab::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    // A batch that was asked for goes on while the window is only minimised.
    if (m_job.isRunning() && !isVisible())
        invalidate();
}

void ScenarioTab::cancel()
{
    showFailure({});
    showMessage(m_failure, tr("Cancelled."), Tone::Muted);
}

void ScenarioTab::showFailure(const QString &reason)
{
    m_job.cancel();
    showMessage(m_failure, reason, Tone::Error);
    m_results->setEnabled(false);
}

void ScenarioTab::showFresh()
{
    m_failure->hide();
    m_results->setEnabled(true);
}

} // namespace skillwright
