#pragma once

#include "models/fights/live_scenario.h"

#include <QWidget>

class QLabel;

namespace skillwright {

/// A scenario's odds as words over a bar that the sides share, or why it cannot be fought.
class OddsBar : public QWidget
{
    Q_OBJECT

public:
    explicit OddsBar(LiveScenario &scenario, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    LiveScenario &m_scenario;
    QLabel *m_chances;
    QLabel *m_details;
    QWidget *m_strip;
};

} // namespace skillwright
