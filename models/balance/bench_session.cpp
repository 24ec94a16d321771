#include "models/balance/bench_session.h"

#include "engine/core/error.h"
#include "models/fights/cast.h"

namespace skillwright {

BenchSession::BenchSession(Project &project, QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_proposals(Proposals::of(project))
    , m_shown(project.shown())
    , m_baseline(project.saved())
    , m_cache(OddsCache::serving(m_shown))
{
    connect(&project, &Project::shownChanged, this, &BenchSession::refresh);
    connect(&m_proposals, &Proposals::changed, this, &BenchSession::refresh);
    connect(&m_proposals, &Proposals::failed, this, &BenchSession::failed);
    connect(&m_job, &BackgroundJob::failed, this, &BenchSession::failed);
}

void BenchSession::show(const QString &version)
{
    // One who has chosen a proposal to compare with is switching between others.
    if (!m_proposals.find(m_baselineVersion))
        m_baselineVersion = version == live ? saved : live;
    else if (m_baselineVersion == version)
        m_baselineVersion = m_shownVersion;
    m_shownVersion = version;
    refresh();
}

void BenchSession::setBaseline(const QString &version)
{
    m_baselineVersion = version;
    refresh();
}

void BenchSession::setInView(bool isInView)
{
    m_isInView = isInView;
    isInView ? m_proposals.readAgain() : m_job.cancel();
}

void BenchSession::edit(const QString &label, const Project::Edit &change)
{
    endTrial();
    m_shownVersion == live ? m_project.edit(label, change)
                           : m_proposals.edit(m_shownVersion, label, change);
}

void BenchSession::tryOut(const Project::Edit &change)
{
    if (m_shownVersion == live) {
        m_project.tryOut(change);
        return;
    }
    Content trial = contentOf(m_shownVersion);
    change(trial);
    m_trial = change;
    refresh();
}

void BenchSession::endTrial()
{
    m_project.endTrial();
    if (std::exchange(m_trial, std::nullopt))
        refresh();
}

void BenchSession::editBalance(const QString &label, const std::function<void(Balance &)> &change)
{
    m_project.edit(label, [&](Content &content) { change(content.project.design.balance); });
}

void BenchSession::putGoal(const Goal &goal, int position)
{
    const bool isNew = position >= countOf(balance().goals);
    const std::vector<std::string> onBench = benchOf(m_project.content()).classes;
    std::vector<std::string> wanted = onBench;
    for (const std::string &id : goal.classes) {
        if ((goal.kind == Goal::Kind::Even || goal.kind == Goal::Kind::Beats)
            && countOf(wanted) < Bench::mostClasses)
            appendOnce(wanted, id);
    }
    editBalance(isNew ? tr("Add a Goal") : tr("Change a Goal"), [&](Balance &edited) {
        (isNew ? edited.goals.emplace_back() : edited.goals.at(position)) = goal;
        if (wanted != onBench)
            edited.bench.classes = wanted;
    });
}

Content BenchSession::contentOf(const QString &version) const
{
    if (const Proposal *proposal = m_proposals.find(version))
        return proposal->appliedTo(m_project.content()).content;
    return version == saved ? m_project.saved() : m_project.shown();
}

void BenchSession::refresh()
{
    if (!m_isInView)
        return;
    if (m_shownVersion != live && !m_proposals.find(m_shownVersion)) {
        m_shownVersion = live;
        m_baselineVersion = saved;
    }
    if (m_baselineVersion != live && !m_proposals.find(m_baselineVersion))
        m_baselineVersion = saved;
    try {
        Content shown = contentOf(m_shownVersion);
        if (m_trial)
            (*m_trial)(shown);
        m_baseline = contentOf(m_baselineVersion);
        m_shown = std::move(shown);
    } catch (const Error &error) {
        m_job.cancel();
        Q_EMIT designChanged();
        Q_EMIT failed(error.what());
        return;
    }
    m_cache = OddsCache::serving(m_shown, {m_cache, m_baselineCache});
    m_baselineCache = OddsCache::serving(m_baseline, {m_cache, m_baselineCache});
    Q_EMIT designChanged();
    workOut(true);
}

void BenchSession::workOut(bool atAGlance)
{
    const auto find = [atAGlance, shown = m_shown, baseline = m_baseline, cache = m_cache,
                       baselineCache = m_baselineCache,
                       cast = Cast(m_project.roster(), m_shown, scenariosOfGoals(m_shown))](
                          const Progress &progress) {
        const auto matchmakerFor = [&](const Content &content, OddsCache &odds) {
            return atAGlance ? Matchmaker::atAGlance(content, odds) : Matchmaker(content, odds);
        };
        const Bench bench = benchOf(shown);
        const Matchmaker matchmaker = matchmakerFor(shown, *cache);
        Figures figures{bench.stages, benchMatchups(bench, matchmaker, progress.part(0, 3))};
        try {
            figures.before =
                benchMatchups(bench, matchmakerFor(baseline, *baselineCache), progress.part(1, 3));
        } catch (const Error &) {
            figures.before.resize(bench.stages.size()); // the edit may be what mended the rules
        }
        return std::pair(figures,
                         atAGlance ? Verdicts() : testGoals(matchmaker, cast, progress.part(2, 3)));
    };
    m_job.start(find, [this, atAGlance](const std::pair<Figures, Verdicts> &found) {
        Q_EMIT figuresFound(found.first);
        if (atAGlance)
            workOut(false);
        else
            Q_EMIT goalsJudged(found.second);
    });
}

} // namespace skillwright
