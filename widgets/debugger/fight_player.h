#pragma once

#include "models/fights/fight_session.h"
#include <QWidget>

namespace skillwright {

/// A view in which a session's fight can be stepped through and played.
class FightPlayer : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// How far a step goes is up to the view. From the end, it starts again.
    virtual void step(int direction) = 0;
    virtual void togglePlaying() = 0;
};

/// A view that a replay shows in front of its log.
struct ReplayView
{
    QString title;
    /// Null if it cannot show such a fight.
    FightPlayer *(*make)(const Encounter &, FightSession &);
};

} // namespace skillwright
