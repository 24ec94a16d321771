#pragma once

#include "engine/odds/odds.h"
#include "models/editing/project.h"

namespace skillwright {

using SharedEncounter = std::shared_ptr<const Encounter>;

/// One scenario's encounter and odds, kept up with every keystroke anywhere in the project.
class LiveScenario : public QObject
{
    Q_OBJECT

public:
    LiveScenario(Project &project, std::string id, QObject *parent = nullptr);

    Project &project() const { return m_project; }
    const std::string &id() const { return m_id; }
    /// It does no work unless someone is looking.
    void setWatched(bool watched);

    /// Null if it cannot be fought; failure() says why.
    const SharedEncounter &encounter() const { return m_encounter; }
    const QString &failure() const { return m_failure; }
    /// As last saved. Throws an Error if it could not be fought then, or did not exist.
    Encounter savedEncounter() const;

    struct Figures
    {
        SharedEncounter of;
        Odds odds;
    };
    /// A rough answer comes first if the best one is slow. They may lag behind encounter().
    const std::optional<Figures> &figures() const { return m_figures; }
    /// Whether they are the best there will be, and are of encounter().
    bool isSettled() const { return m_figures && !m_job.isRunning(); }

Q_SIGNALS:
    void encounterChanged();
    void oddsChanged();

private:
    void refresh();
    void solve(Effort effort);
    void giveUp(const QString &reason);

    Project &m_project;
    std::string m_id;
    bool m_isWatched = false;
    SharedEncounter m_encounter;
    QString m_failure;
    std::optional<Figures> m_figures;
    BackgroundJob m_job;
};

} // namespace skillwright
