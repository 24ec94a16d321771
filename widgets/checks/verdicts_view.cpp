#include "widgets/checks/verdicts_view.h"

#include "models/fights/cast.h"
#include "models/fights/fight_tables.h"
#include "models/items/roles.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/job_bar.h"
#include "widgets/common/parts.h"

#include <QUrl>

#include "engine/balance/goals.h"
#include <utility>

namespace skillwright {

VerdictsView::VerdictsView(Project &project, std::string scenarioId, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_scenarioId(std::move(scenarioId))
    , m_tally(heading({}))
    , m_table(new FigureView(tr("Results of the checks")))
    , m_details(plainLabel())
    , m_link(new QLabel)
{
    m_tally->setAccessibleName(tr("Tally"));
    auto *bar = new JobBar(m_job);
    m_controls = box(QBoxLayout::LeftToRight, {m_tally, bar}, m_tally);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_controls);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_details);
    layout->addWidget(m_link);
    m_details->setAccessibleName(tr("The chosen check"));
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_link->setAccessibleName(tr("Link to the report"));
    m_link->setTextFormat(Qt::RichText);
    m_link->setWordWrap(true);
    m_link->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_link->setOpenExternalLinks(true);
    m_table->setElidesLastColumn();
    connect(m_table, &FigureView::currentRowChanged, this, &VerdictsView::showChosen);
    connect(this, &VerdictsView::verdictsChanged, this, &VerdictsView::showChosen);
    showChosen();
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
        [content, ids, withGoals = m_scenarioId.empty(),
         cast = Cast(m_project.roster(), content, ids)](const Progress &progress) {
            Verdicts verdicts = testScenarios(content, ids, cast, progress.between(0, 0.8));
            if (withGoals)
                appendAll(verdicts, testGoals(content, cast, progress.between(0.8, 1)));
            return verdicts;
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
    choose(std::exchange(m_wanted, {}));
    Q_EMIT verdictsChanged();
}

const Verdict *VerdictsView::chosen() const
{
    const int row = m_table->currentIndex().row();
    return m_verdicts && row >= 0 && row < countOf(*m_verdicts) ? &(*m_verdicts)[row] : nullptr;
}

void VerdictsView::choose(const std::string &pointer)
{
    m_wanted = m_verdicts ? "" : pointer;
    for (int row = 0; m_verdicts && !pointer.empty() && row < countOf(*m_verdicts); ++row) {
        if ((pointer + '/').starts_with((*m_verdicts)[row].pointer + '/'))
            m_table->setCurrentIndex(m_table->model()->index(row, 0));
    }
}

void VerdictsView::showChosen()
{
    const Verdict *verdict = chosen();
    QStringList lines;
    if (verdict)
        lines = {tr("Expected: %1").arg(qs(verdict->expected)),
                 tr("Found: %1").arg(qs(verdict->found)), qs(verdict->label.note)};
    showMessage(m_details, lines.join('\n').trimmed(), Tone::Plain);

    // A project may come from anyone, so nothing but a web page is opened.
    const QString link = verdict ? qs(verdict->label.link) : QString();
    const QUrl url(link, QUrl::StrictMode);
    const bool isWeb = url.isValid() && (url.scheme() == "https" || url.scheme() == "http");
    m_link->setText(
        isWeb ? QString("<a href=\"%1\">%2</a>")
                    .arg(url.toString(QUrl::FullyEncoded).toHtmlEscaped(), link.toHtmlEscaped())
              : link.toHtmlEscaped());
    m_link->setVisible(!link.isEmpty());
    Q_EMIT chosenChanged();
}

} // namespace skillwright
