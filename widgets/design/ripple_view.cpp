#include "widgets/design/ripple_view.h"

#include "models/editing/project_change.h"
#include "models/editing/roster.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"

#include <QTimer>

namespace skillwright {

RippleView::RippleView(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_summary(plainLabel())
    , m_table(new FigureView(tr("Rank ripple")))
{
    m_summary->setAccessibleName(tr("Summary of the ripple"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(2);
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);

    // It waits until the key has been painted, so as not to compete with that for a core.
    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(25));
    connect(pause, &QTimer::timeout, this, &RippleView::refresh);
    connect(&project, &Project::shownChanged, pause,
            when(&ProjectChange::touchesTrees, [pause] { pause->start(); }));
    connect(&project.roster(), &Roster::storedChanged, this, &RippleView::refresh);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &reason) {
        showReport({});
        showMessage(m_summary, reason, Tone::Error);
    });
    connect(m_table, &FigureView::rowActivated, this,
            [this](int row) { Q_EMIT openRequested(RecordKey(m_subjects.at(row))); });
    showReport({});
}

void RippleView::refresh()
{
    m_job.start(
        [before = m_project.saved(), after = m_project.shown(),
         path = m_project.path()](const Progress &progress) {
            CharacterStore store(path, progress); // a connection of this thread's own
            return RippleReport(before, after, store, progress);
        },
        [this](const RippleReport &report) { showReport(report); });
}

void RippleView::showReport(const RippleReport &report)
{
    const QString characters = report.characterSummary();
    showMessage(m_summary, tr("Since the last save: %1").arg(report.summary()),
                characters.isEmpty() ? Tone::Muted : Tone::Warning);
    m_subjects.clear();
    m_table->fill(report.table(&m_subjects));
    Q_EMIT rippled(report.entries().empty() ? QString()
                   : characters.isEmpty()   ? tr("Ranks move")
                                            : characters,
                   !characters.isEmpty());
}

} // namespace skillwright
