#pragma once

#include "widgets/common/page.h"
#include "widgets/common/when_visible.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace skillwright {

class FigureView;

/// What the design checks find. Each finding leads to its cause, and can be silenced.
class ReviewPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "design.md#design-review")

public:
    ReviewPage(Project &project, const RecordKey &key);

private:
    void refresh();
    void showFindings();
    const Problem *chosen() const;
    void showChosen();
    void toggleSilence();

    QLabel *m_tally;
    QCheckBox *m_showsSilenced;
    FigureView *m_table;
    QLabel *m_detail;
    QPushButton *m_silence;
    Problems m_all;
    Problems m_listed;
    BackgroundJob m_job;
    WhenVisible m_refresh;
};

} // namespace skillwright
