#pragma once

#include "engine/analysis/verdicts.h"
#include "models/editing/background_job.h"
#include "models/editing/project.h"
#include "models/fights/cast.h"

#include <array>

namespace skillwright {

struct PlayersRequest;

/// What in an open project waits for somebody.
class Attention : public QObject
{
    Q_OBJECT

public:
    enum class Topic { Requests, Unsent, Problems, Checks, Goals };
    static constexpr std::array topics{Topic::Requests, Topic::Unsent, Topic::Problems,
                                       Topic::Checks, Topic::Goals};

    struct Finding
    {
        enum class State { Pending, Unused, Fine, Waiting, Wrong };

        State state = State::Pending;
        QString headline; ///< "Checks that fail: 2 of 14"
        QString detail;   ///< which they are
    };

    explicit Attention(Project &project, QObject *parent = nullptr);

    const Finding &about(Topic topic) const { return m_findings.at(static_cast<size_t>(topic)); }

    /// It looks, and follows every change, only while it is watched. Checks can take long.
    void setWatched(bool watched);

Q_SIGNALS:
    void changed();

private:
    using State = Finding::State;

    void set(Topic topic, State state, const QString &headline, const QString &detail = {});
    void findProblems();
    void findUnsent();
    void fetchRequests();
    void showRequests(const std::vector<PlayersRequest> &requests);
    void runChecks();
    void showChecks(const Verdicts &verdicts);
    void showGoals(const Verdicts &verdicts);

    Project &m_project;
    bool m_isWatched = false;
    std::optional<Cast> m_cast; ///< with which the checks were last run
    std::array<Finding, topics.size()> m_findings;
    BackgroundJob m_requests;
    BackgroundJob m_checks;
    BackgroundJob m_goals;
};

} // namespace skillwright
