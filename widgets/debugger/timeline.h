#pragma once

#include "models/fights/fight_session.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace skillwright {

class ChanceChart;
class HealthChart;

/// Health and the chance of winning along a fight, over a slider. Dragging any of them scrubs.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(FightSession &session, QWidget *parent = nullptr);

Q_SIGNALS:
    void stepRequested(int direction);

protected:
    void showEvent(QShowEvent *) override { m_session.setWantsChances(true); }
    void hideEvent(QHideEvent *) override { m_session.setWantsChances(false); }

private:
    void showPosition();

    FightSession &m_session;
    HealthChart *m_health;
    ChanceChart *m_chances;
    QSlider *m_slider;
    QLabel *m_place;
};

} // namespace skillwright
