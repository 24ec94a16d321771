#pragma once

#include "widgets/debugger/transport.h"

#include <QWidget>

namespace skillwright {

/// What a rule system adds to the timeline: perhaps a row over it, and tools beside the
/// slider.
struct TimelineExtras
{
    QWidget *(*makeRow)(FightSession &, Playback &);
    QWidget *(*makeTools)(FightSession &);
};

/// The slider along a fight, with what rule systems add to it.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(FightSession &session, QWidget *parent = nullptr);

    Transport &transport() const { return *m_transport; }

private:
    Transport *m_transport;
};

} // namespace skillwright
