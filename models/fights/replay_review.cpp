#include "models/fights/replay_review.h"

#include "models/fights/cast.h"

namespace skillwright {

ReplayReview::ReplayReview(Replay replay, QObject *parent)
    : QObject(parent)
    , m_replay(std::make_shared<const Replay>(std::move(replay)))
{
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString &reason) {
        m_rerun.reset();
        m_divergence.reset();
        m_failure = reason;
        Q_EMIT changed();
    });
    run();
}

void ReplayReview::runUnder(Project *project)
{
    if (m_project)
        m_project->disconnect(this);
    m_project = project;
    if (project)
        connect(project, &Project::changed, this, &ReplayReview::run);
    run();
}

void ReplayReview::run()
{
    std::function<Encounter(const Encounter &)> bringUpToDate = std::identity();
    if (m_project) {
        const Content &today = m_project->content();
        bringUpToDate =
            [today, cast = Cast(m_project->roster(), today, {recorded()->encounter.scenario.id})](
                const Encounter &encounter) { return updated(encounter, today, cast); };
    }
    m_job.start(
        [bringUpToDate, fight = recorded()](const Progress &) {
            return std::make_shared<const LoggedFight>(
                logFight(bringUpToDate(fight->encounter), fight->script));
        },
        [this](const SharedFight &rerun) {
            m_rerun = rerun;
            m_divergence = firstDivergence(m_replay->fight, *rerun);
            m_failure.clear();
            Q_EMIT changed();
        });
}

} // namespace skillwright
