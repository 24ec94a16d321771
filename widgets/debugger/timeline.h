#pragma once

#include "models/fights/playback.h"

#include <QWidget>

class QLabel;
class QSlider;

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

    void togglePlaying() { m_playback.setPlaying(!m_playback.isPlaying()); }

Q_SIGNALS:
    void stepRequested(int direction);

protected:
    void showEvent(QShowEvent *) override { m_session.setWantsChances(true); }
    void hideEvent(QHideEvent *) override;

private:
    QWidget *makePlayer();
    void showFight();
    void showPosition();

    FightSession &m_session;
    Playback m_playback;
    HealthChart *m_health;
    HealthChart *m_fatigue;
    ChanceChart *m_chances;
    QSlider *m_slider;
    QLabel *m_place;
    QWidget *m_player;
};

} // namespace skillwright
