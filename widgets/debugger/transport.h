#pragma once

#include "models/fights/playback.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace skillwright {

/// The buttons and the slider that move a session through its fight.
class Transport : public QWidget
{
    Q_OBJECT

public:
    explicit Transport(FightSession &session, QWidget *parent = nullptr);

    Playback &playback() { return m_playback; }
    void togglePlaying() { m_playback.setPlaying(!m_playback.isPlaying()); }

Q_SIGNALS:
    /// How far a step goes is up to the view.
    void stepRequested(int direction);

protected:
    void hideEvent(QHideEvent *) override { m_playback.setPlaying(false); }

private:
    QWidget *makePlayer();
    void showPosition();

    FightSession &m_session;
    Playback m_playback;
    QSlider *m_slider;
    QLabel *m_place;
    QWidget *m_player;
};

} // namespace skillwright
