#pragma once

#include "engine/replays/replay.h"
#include "models/editing/project.h"
#include "models/fights/fight_session.h"
#include "models/replays/replay_file.h"

#include <QPointer>

namespace skillwright {

/// A recorded fight beside what the engine makes of it now, under its own rules or a project's.
class ReplayReview : public QObject
{
    Q_OBJECT

public:
    explicit ReplayReview(Replay replay, QObject *parent = nullptr);

    const Replay &replay() const { return *m_replay; }
    SharedFight recorded() const { return {m_replay, &m_replay->fight}; }
    /// Null until it has run, and if it cannot; failure() says why.
    const SharedFight &rerun() const { return m_rerun; }
    const QString &failure() const { return m_failure; }
    const std::optional<Divergence> &divergence() const { return m_divergence; }

    /// Runs it under the project, again after each edit; with null, under its own rules.
    void runUnder(Project *project);

Q_SIGNALS:
    void changed();

private:
    void run();

    std::shared_ptr<const Replay> m_replay;
    QPointer<Project> m_project;
    SharedFight m_rerun;
    QString m_failure;
    std::optional<Divergence> m_divergence;
    BackgroundJob m_job;
};

} // namespace skillwright
