#pragma once

#include "widgets/debugger/transport.h"

#include <QWidget>

namespace skillwright {

class ChanceChart;
class HealthChart;

/// Health and the chance of winning along a fight, over a slider. Dragging any of them scrubs.
/// Speed combat adds Fatigue, the lanes and their playback.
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
    void showFight();
    void showPosition();

    FightSession &m_session;

    HealthChart *m_health;
    HealthChart *m_fatigue;
    ChanceChart *m_chances;
    Transport *m_transport;
};

} // namespace skillwright
