#pragma once

#include "models/fights/fight_session.h"
#include "systems/speed/models/interventions.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace skillwright {

/// Menus for spending fate and switching the mode at the session's position. It shows only those
/// that the fight's rules have.
class InterventionBar : public QWidget
{
    Q_OBJECT

public:
    explicit InterventionBar(FightSession &session, QWidget *parent = nullptr);

private:
    using Fill = void (InterventionBar::*)(QMenu &, const LoggedFight &);

    QToolButton *makeButton(const QString &text, const QString &toolTip, bool isOfFate, Fill fill);
    void offerFate(QMenu &menu, const LoggedFight &fight);
    void offerModes(QMenu &menu, const LoggedFight &fight);
    void addOffers(QMenu &menu, const QList<Interventions::Offer> &offers);
    void addWithdrawals(QMenu &menu, const LoggedFight &fight, bool ofFate);

    FightSession &m_session;
};

} // namespace skillwright
