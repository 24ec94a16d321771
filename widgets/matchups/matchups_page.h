#pragma once

#include "engine/analysis/matchups.h"
#include "widgets/common/page.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace skillwright {

class HeatMap;
class TemplateCombo;

/// How every class fares against every other, on equal terms. It follows each edit.
class MatchupsPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#matchups")

public:
    MatchupsPage(Project &project, const RecordKey &key);

protected:
    void showEvent(QShowEvent *event) override;

private:
    MatchupTerms terms() const;
    void refresh();
    void showMatchups(const Matchups &matchups);
    /// The classes of the current cell, by position; none in the column of means.
    std::optional<std::pair<int, int>> chosenPair() const;
    void showChosen();
    void makeScenario();

    BackgroundJob m_job;
    QSpinBox *m_growth;
    TemplateCombo *m_subclass;
    TemplateCombo *m_race;
    QCheckBox *m_rowsOnly;
    QLabel *m_message;
    HeatMap *m_map;
    QLabel *m_chosen;
    QPushButton *m_makeScenario;
    OddsCache::Shared m_cache;
    Matchups m_matchups;
    bool m_isStale = true;
};

} // namespace skillwright
