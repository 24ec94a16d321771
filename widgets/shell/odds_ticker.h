#pragma once

#include "models/fights/live_scenario.h"

#include <QWidget>

class QToolButton;

namespace skillwright {

/// Keeps the odds of the scenario last looked at in view while something else is being edited.
class OddsTicker : public QWidget
{
    Q_OBJECT

public:
    explicit OddsTicker(Project &project, QWidget *parent = nullptr);

    /// Told of each page that comes to the front.
    void follow(const RecordKey &page);

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key);

private:
    void refresh();

    Project &m_project;
    std::unique_ptr<LiveScenario> m_scenario;
    bool m_isInFront = false;
    std::optional<Odds> m_first; ///< as they were when its page was left
    QToolButton *m_odds;
};

} // namespace skillwright
