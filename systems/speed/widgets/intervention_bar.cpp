#include "systems/speed/widgets/intervention_bar.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "systems/speed/engine/speed_records.h"
#include "systems/speed/engine/speed_rules.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QHBoxLayout>
#include <QMenu>

namespace skillwright {

InterventionBar::InterventionBar(FightSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
{
    QToolButton *fate = makeButton(tr("Fate"), tr("Spend a fate point at this step"), true,
                                   &InterventionBar::offerFate);
    QToolButton *mode = makeButton(tr("Mode"), tr("Switch the mode from the next round"), false,
                                   &InterventionBar::offerModes);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(fate);
    layout->addWidget(mode);
    hide();
    connect(&session, &FightSession::fightChanged, this, [=, this] {
        if (const SharedFight &fight = m_session.fight()) {
            fate->setVisible(fight->encounter.rules.has(fateSystem));
            mode->setVisible(fight->encounter.rules.has(speedSystem));
            setVisible(!fate->isHidden() || !mode->isHidden());
        }
    });
}

QToolButton *InterventionBar::makeButton(const QString &text, const QString &toolTip, bool isOfFate,
                                         Fill fill)
{
    QToolButton *button = textButton(iconFor(isOfFate ? Glyph::Star : Glyph::Clock), text, toolTip);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        const SharedFight fight = m_session.fight();
        if (!fight)
            return;
        if (Interventions::arePossible(*fight, m_session.position()))
            (this->*fill)(*menu, *fight);
        else
            menu->addAction(tr("The fight is over. Choose an earlier event first."))
                ->setEnabled(false);
        addWithdrawals(*menu, *fight, isOfFate);
    });
    return button;
}

void InterventionBar::offerFate(QMenu &menu, const LoggedFight &fight)
{
    for (int fighter = 0; fighter < countOf(fight.encounter.fighters); ++fighter) {
        const int points = Interventions::fatePoints(fight, m_session.position(), fighter);
        if (points == 0)
            continue;
        const QString name = withoutMnemonic(qs(fight.encounter.nameOf(fighter)));
        addOffers(*menu.addMenu(tr("%1 (fate %2)").arg(name, QString::number(points))),
                  Interventions::ofFate(fight, m_session.position(), fighter));
    }
    if (menu.isEmpty())
        menu.addAction(tr("Nobody has a fate point here. Give a fighter some in its form."))
            ->setEnabled(false);
}

void InterventionBar::offerModes(QMenu &menu, const LoggedFight &fight)
{
    menu.addAction(tr("From the next round:"))->setEnabled(false);
    addOffers(menu, Interventions::ofMode(fight, m_session.position()));
}

void InterventionBar::addOffers(QMenu &menu, const QList<Interventions::Offer> &offers)
{
    for (const Interventions::Offer &offer : offers) {
        const bool isOpen = offer.refusal.isEmpty();
        menu.addAction(isOpen ? offer.label : tr("%1 (%2)").arg(offer.label, offer.refusal), this,
                       [this, what = offer.what] {
                           if (const SharedFight &fight = m_session.fight())
                               m_session.intervene(
                                   what, Interventions::eventsBefore(fight->log, what.step) + 1);
                       })
            ->setEnabled(isOpen);
    }
}

void InterventionBar::addWithdrawals(QMenu &menu, const LoggedFight &fight, bool ofFate)
{
    menu.addSeparator();
    for (const Intervention &made : fight.script.interventions) {
        if (made.parts.get<SpeedIntervention>().fate.has_value() == ofFate)
            menu.addAction(
                iconFor(Glyph::Close),
                tr("Take back. %1").arg(withoutMnemonic(Interventions::describe(made, fight))),
                this, [this, step = made.step] { m_session.withdraw(step); });
    }
}

} // namespace skillwright
