#pragma once

#include "models/fights/fight_session.h"
#include <QToolButton>

namespace skillwright::sequences {

/// Gives a fighter an order in some round of the session's fight, or takes one back. It shows only
/// for a fight in sequences.
class OrderButton : public QToolButton
{
    Q_OBJECT

public:
    explicit OrderButton(FightSession &session, QWidget *parent = nullptr);

private:
    void fillMenu();
    void askForOrder();

    FightSession &m_session;
};

} // namespace skillwright::sequences
