#pragma once

#include "engine/batches/search.h"
#include "models/fights/fight_session.h"
#include "widgets/dry_run/scenario_tab.h"

class QComboBox;
class QLineEdit;

namespace skillwright {

class FigureView;
class HistogramChart;

/// Many fights of one seed, and what they come to.
class BatchTab : public ScenarioTab
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#batch")

public:
    BatchTab(LiveScenario &scenario, FightSession &session);

    /// Runs the batch, or cancels it if it is running.
    void toggle();

protected:
    void recalculate() override;

private:
    /// Something that the histogram can show, and how to find a fight from one of its bars.
    struct Measure
    {
        QString title;
        Histogram histogram;
        FightCondition condition;
        Bounds &(*bounds)(FightCondition &);
    };

    BatchRequest request() const;
    void showTotals(const BatchTotals &totals, const Encounter &encounter);
    void showMeasure();

    QComboBox *m_goal;
    QLineEdit *m_size;
    QLabel *m_method;
    FigureView *m_summary;
    QComboBox *m_measure;
    HistogramChart *m_histogram;
    FigureView *m_moves;
    std::vector<Measure> m_measures;
};

} // namespace skillwright
