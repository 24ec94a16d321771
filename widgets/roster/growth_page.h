#pragma once

#include "models/editing/background_job.h"
#include "models/roster/players_growth.h"
#include "widgets/common/page.h"

class QComboBox;
class QLabel;

namespace skillwright {

class FigureView;
class GrowthChart;

/// Who has gained how much, one character's skills over time, and what the rules cannot explain.
class GrowthPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "team.md#growth-over-time")
public:
    GrowthPage(Project &project, const RecordKey &key);

    void chart(const std::string &id);

private:
    Instant since() const;
    void workOut();

    std::string m_charted;
    CharacterTable m_fastest;
    CharacterTable m_findings;
    BackgroundJob m_job;
    BackgroundJob m_charting;
    QComboBox *m_period;
    FigureView *m_fastestView;
    FigureView *m_findingsView;
    QLabel *m_name;
    QLabel *m_summary;
    GrowthChart *m_chart;
};

} // namespace skillwright
