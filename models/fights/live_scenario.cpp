#include "models/fights/live_scenario.h"

#include "models/editing/project_change.h"
#include "models/editing/roster.h"
#include "models/strings.h"

namespace skillwright {

LiveScenario::LiveScenario(Project &project, std::string id, QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_id(std::move(id))
{
    const auto concerns = [this](const ProjectChange &change) {
        return change.touchesScenario(m_id);
    };
    connect(&project, &Project::shownChanged, this, when(concerns, [this] { refresh(); }));
    connect(&project.roster(), &Roster::changed, this, &LiveScenario::refresh);
    connect(&m_job, &BackgroundJob::failed, this, &LiveScenario::giveUp);
}

void LiveScenario::setWatched(bool watched)
{
    m_isWatched = watched;
    refresh();
}

void LiveScenario::refresh()
{
    if (!m_isWatched)
        return;
    try {
        Encounter encounter = makeEncounter(m_project.shown(), m_id, [&](const std::string &name) {
            return m_project.roster().current(qs(name));
        });
        // Editing these changes no fight, and should start none again.
        encounter.scenario.expect = {};
        if (m_encounter && *m_encounter == encounter)
            return;
        m_encounter = std::make_shared<const Encounter>(std::move(encounter));
        m_failure.clear();
        solve(Effort::instant());
        Q_EMIT encounterChanged();
    } catch (const Error &error) {
        // Half of a number or a formula is no mistake yet.
        if (!m_project.isTrying() || !m_encounter)
            giveUp(error.what());
    }
}

void LiveScenario::solve(Effort effort)
{
    m_job.start(
        [effort, encounter = m_encounter](const Progress &progress) {
            return Figures{encounter, findOdds(*encounter, effort, progress)};
        },
        [this, effort](const Figures &figures) {
            m_figures = figures;
            if (!figures.odds.isExact() && effort != Effort::thorough())
                solve(Effort::thorough());
            Q_EMIT oddsChanged();
        });
}

void LiveScenario::giveUp(const QString &reason)
{
    m_job.cancel();
    m_encounter.reset();
    m_figures.reset();
    m_failure = reason;
    Q_EMIT encounterChanged();
    Q_EMIT oddsChanged();
}

Encounter LiveScenario::savedEncounter() const
{
    if (!m_project.saved().scenarios.contains(m_id))
        fail(tr("This scenario has not been saved yet"));
    Encounter encounter = makeEncounter(m_project.saved(), m_id, [&](const std::string &name) {
        return m_project.roster().store().load(qs(name));
    });
    encounter.scenario.expect = {};
    return encounter;
}

} // namespace skillwright
