#pragma once

#include "models/fights/fight_session.h"
#include "models/fights/live_scenario.h"
#include "widgets/dry_run/scenario_section.h"

#include <QWidget>

class QLabel;

namespace skillwright {

/// A tab of a scenario's page whose figures are worked out in the background. It works them out
/// again when the scenario has changed, but only while it is in view.
class ScenarioTab : public ScenarioSection
{
    Q_OBJECT

public:
    ScenarioTab(LiveScenario &scenario, FightSession &session);

    /// Asks for recalculate(), now or when the tab next comes into view.
    void invalidate();

protected:
    /// It is called only if there is an encounter.
    virtual void recalculate() = 0;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    /// Puts the controls in a row with the job's progress, over a place for errors, over the
    /// results. Those are greyed while they are out of date.
    void arrange(QList<QWidget *> controls, QWidget *results);
    void cancel();
    /// Shows why there are no results.
    void showFailure(const QString &reason);

    /// The session's. Once a tab has asked for it, another seed outdates its figures too.
    std::uint64_t seed() const { return m_seed.emplace(session().script().seed); }
    BackgroundJob &job() { return m_job; }
    template<class Work, class Deliver>
    void start(Work work, Deliver deliver)
    {
        m_job.start(std::move(work), [this, deliver](const auto &result) {
            showFresh();
            deliver(result);
        });
    }

private:
    void showFresh();

    mutable std::optional<std::uint64_t> m_seed;
    BackgroundJob m_job;
    QLabel *m_failure;
    QWidget *m_results = nullptr;
    bool m_isStale = true;
};

} // namespace skillwright
