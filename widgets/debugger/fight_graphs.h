#pragma once

#include "models/fights/fight_session.h"

#include <QWidget>

namespace skillwright {

/// Health and the chance of winning, round by round. Dragging on any of them scrubs.
class FightGraphs : public QWidget
{
    Q_OBJECT

public:
    explicit FightGraphs(FightSession &session, QWidget *parent = nullptr);

    void setStacked(bool isStacked);
};

} // namespace skillwright
