#pragma once

#include "engine/combat/batch.h"
#include "engine/combat/events.h"
#include "models/editing/project.h"

namespace skillwright {

struct LoggedFight
{
    Encounter encounter;
    FightLog log;
};

/// Runs one scenario off the GUI thread, on the project as it stands, unsaved edits and all.
class DryRun : public QObject
{
    Q_OBJECT

public:
    DryRun(Project &project, std::string scenarioId, QObject *parent = nullptr);

    void runFight(const QString &seed, const QString &index);
    void runBatch(const QString &seed, std::uint64_t fights);
    void cancelBatch();

    bool isBatchRunning() const { return m_batch.isRunning(); }
    /// From 0 to 1.
    double batchProgress() const
    {
        return static_cast<double>(m_batch.progress()) / static_cast<double>(m_batchSize);
    }

Q_SIGNALS:
    void fought(const std::shared_ptr<const skillwright::LoggedFight> &fight);
    void batchDone(const skillwright::BatchTotals &totals, const QStringList &sides);
    void batchStateChanged();
    void failed(const QString &reason);

private:
    Encounter encounter();

    Project &m_project;
    std::string m_scenarioId;
    BackgroundJob m_fight;
    BackgroundJob m_batch;
    std::uint64_t m_batchSize = 1;
};

} // namespace skillwright
