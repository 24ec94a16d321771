#pragma once

#include <QWidget>

namespace skillwright {

class Transport;

/// Plays a session's battle on its map.
class MapPlayer : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual Transport &transport() const = 0;
    /// From the end, it starts again.
    virtual void step(int direction) = 0;
};

} // namespace skillwright
