#include "models/editing/dry_run.h"

#include "engine/combat/fight.h"
#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/strings.h"

namespace skillwright {

DryRun::DryRun(Project &project, std::string scenarioId, QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_scenarioId(std::move(scenarioId))
{
    connect(&m_fight, &BackgroundJob::failed, this, &DryRun::failed);
    connect(&m_batch, &BackgroundJob::failed, this, &DryRun::failed);
    connect(this, &DryRun::failed, this, [this] {
        m_fight.cancel();
        cancelBatch();
    });
}

Encounter DryRun::encounter()
{
    return makeEncounter(m_project.content(), m_scenarioId, [&](const std::string &name) {
        return m_project.roster().current(qs(name));
    });
}

void DryRun::runFight(const QString &seed, const QString &index)
{
    try {
        m_fight.start([this, encounter = encounter(),
                       seed = parseUnsigned(seed.toStdString(), tr("The seed").toStdString()),
                       index = parseUnsigned(index.toStdString(),
                                             tr("The fight's number").toStdString())](auto &) {
            auto fight = std::make_shared<const LoggedFight>(
                LoggedFight{encounter, skillwright::runFight(encounter, seed, index)});
            return [this, fight] { Q_EMIT fought(fight); };
        });
    } catch (const Error &error) {
        Q_EMIT failed(error.what());
    }
}

void DryRun::runBatch(const QString &seed, std::uint64_t fights)
{
    try {
        m_batchSize = fights;
        m_batch.start([this, fights, encounter = encounter(),
                       seed = parseUnsigned(seed.toStdString(), tr("The seed").toStdString())](
                          BackgroundJob::Control &control) {
            const auto progress = [&](std::uint64_t done) {
                control.progress = done;
                return !control.cancelled;
            };
            const BatchTotals totals = skillwright::runBatch(
                encounter, {.seed = seed, .fights = fights, .progress = progress});
            QStringList sides;
            for (int side = 0; side < countOf(totals.wins); ++side)
                sides << qs(encounter.sideName(side));
            return [this, totals, sides] {
                Q_EMIT batchStateChanged();
                Q_EMIT batchDone(totals, sides);
            };
        });
        Q_EMIT batchStateChanged();
    } catch (const Error &error) {
        Q_EMIT failed(error.what());
    }
}

void DryRun::cancelBatch()
{
    m_batch.cancel();
    Q_EMIT batchStateChanged();
}

} // namespace skillwright
