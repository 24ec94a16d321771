#pragma once

#include "engine/analysis/comparison.h"
#include "engine/replays/replay.h"
#include "models/fights/fight_session.h"
#include "widgets/dry_run/scenario_tab.h"

class QComboBox;
class QPushButton;

namespace skillwright {

class FigureView;

/// The scenario as it stands against how it was: when last saved, or when it was pinned.
class CompareTab : public ScenarioTab
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#before-and-after")

public:
    CompareTab(LiveScenario &scenario, FightSession &session);

protected:
    void recalculate() override;

private:
    struct Result
    {
        Comparison comparison;
        std::optional<Divergence> parting; ///< in the first fight that turned
    };

    void pin();
    void showResult(const Result &result, const Encounter &encounter, bool isUnchanged);

    SharedEncounter m_pinned;
    QComboBox *m_baseline;
    FigureView *m_table;
    QLabel *m_summary;
    QLabel *m_parting;
    QPushButton *m_open;
    Result m_result;
};

} // namespace skillwright
