#pragma once

#include "models/fights/live_scenario.h"
#include "systems/sequences/engine/odds/sequence_solver.h"

namespace skillwright::sequences {

/// What each step of one sequence does in a scenario, kept up with every keystroke.
class LiveProfile : public QObject
{
    Q_OBJECT

public:
    struct Result
    {
        std::optional<MeasuredProfile> measured; ///< none if the fight cannot be run
        bool isSupposed =
            false; ///< the attacker was ordered to do it, since it otherwise never would
        QString failure;
        RecordKey faultyRecord; ///< with the step that is to blame, if one is
        int faultyStep = 0;
    };

    LiveProfile(LiveScenario &scenario, std::string sequence, QObject *parent = nullptr);

    void choose(std::optional<int> attacker, std::optional<int> defender);
    const Result &result() const { return m_result; }
    /// How the figures were come by, or why there are none.
    QString remark() const;

Q_SIGNALS:
    void changed();

private:
    void refresh(Effort effort);

    LiveScenario &m_scenario;
    Profile m_wanted;
    Result m_result;
    BackgroundJob m_job;
};

} // namespace skillwright::sequences
