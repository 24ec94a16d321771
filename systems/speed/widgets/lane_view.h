#pragma once

#include "models/fights/playback.h"
#include "systems/speed/models/lanes.h"

#include <QPainter>
#include <QWidget>

namespace skillwright {

/// A lane for each fighter on a time axis, with a bar for each action. It shows a few turns at a
/// time, and follows the playback. Clicking goes to an action, and dragging scrubs.
class LaneView : public QWidget
{
    Q_OBJECT

public:
    LaneView(FightSession &session, Playback &playback, QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void showFight();
    void follow();
    int laneHeight() const;
    QRectF plot() const;
    double xOf(double time) const;
    double timeAt(double x) const;
    QRectF rectOf(const LaneBar &bar) const;
    const LaneBar *barAt(const QPointF &point) const;
    void paintAxis(QPainter &painter) const;
    void paintBar(QPainter &painter, const LaneBar &bar) const;

    FightSession &m_session;
    Playback &m_playback;
    SharedFight m_fight;
    std::vector<LaneBar> m_bars;
    int m_nameWidth = 0;
    double m_first = 0; ///< the time at the left edge
    double m_turns = 1; ///< in view
};

} // namespace skillwright
