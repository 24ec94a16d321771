#pragma once

#include "widgets/debugger/transport.h"

#include <QWidget>

namespace skillwright {

class ChanceChart;

/// What a rule system adds to the timeline: perhaps a row under the charts, and tools beside the
/// slider.
struct TimelineExtras
{
    QWidget *(*makeRow)(FightSession &, Playback &);
    QWidget *(*makeTools)(FightSession &);
};

/// Health and the chance of winning along a fight, over a slider. Dragging any of them scrubs.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(FightSession &session, QWidget *parent = nullptr);

    Transport &transport() const { return *m_transport; }

protected:
    void showEvent(QShowEvent *) override { m_session.setWantsChances(true); }
    void hideEvent(QHideEvent *) override { m_session.setWantsChances(false); }

private:
    FightSession &m_session;

    ChanceChart *m_chances;
    Transport *m_transport;
};

} // namespace skillwright
