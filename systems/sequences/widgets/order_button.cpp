#include "systems/sequences/widgets/order_button.h"

#include "models/strings.h"
#include "systems/sequences/engine/content/steps.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>

namespace skillwright::sequences {

OrderButton::OrderButton(FightSession &session, QWidget *parent)
    : QToolButton(parent)
    , m_session(session)
{
    setText(tr("Order"));
    setToolTip(
        tr("Have a fighter do a sequence in some round, as if its player had typed the command"));
    setIcon(iconFor(sequenceKind));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setAutoRaise(true);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    hide();
    connect(menu(), &QMenu::aboutToShow, this, &OrderButton::fillMenu);
    connect(&session, &FightSession::fightChanged, this, [this] {
        if (const SharedFight &fight = m_session.fight())
            setVisible(isInSequences(fight->encounter.scenario, fight->encounter.rules));
    });
}

/// It goes by the script, so that an order which keeps the fight from running can be taken back.
void OrderButton::fillMenu()
{
    const SharedFight &fight = m_session.fight();
    menu()->clear();
    menu()
        ->addAction(tr("&Give an Order\u2026"), this, &OrderButton::askForOrder)
        ->setEnabled(fight != nullptr);
    menu()->addSeparator();
    for (const Intervention &given : m_session.script().interventions) {
        const auto &order = given.parts.get<GivenOrder>();
        const std::string sequence = order.sequence.value_or("");
        const bool isKnown =
            fight && given.fighter >= 0 && given.fighter < countOf(fight->encounter.fighters);
        const QString what =
            isKnown ? tr("%1: %2").arg(
                          qs(fight->encounter.nameOf(given.fighter)),
                          qs(fight->encounter.systemRecords[sequenceKind].nameOf(sequence)))
                    : qs(sequence);
        menu()->addAction(iconFor(Glyph::Close),
                          tr("Take back. %1, in round %2")
                              .arg(withoutMnemonic(what), QString::number(order.round.value_or(0))),
                          this, [this, step = given.step] { m_session.withdraw(step); });
    }
}

void OrderButton::askForOrder()
{
    const SharedFight fight = m_session.fight();
    const std::vector<Event> &events = fight->log.events;
    const int position = m_session.position();
    FormDialog dialog(tr("Give an Order"), tr("Give"), this);
    QComboBox *fighter = dialog.addChoice(tr("&To"));
    for (const Combatant &each : fight->encounter.fighters)
        fighter->addItem(qs(each.character.name));
    QComboBox *sequence = dialog.addChoice(tr("&Do"));
    for (const SystemRecord &record : fight->encounter.systemRecords[sequenceKind])
        sequence->addItem(qs(record.name), qs(record.id));
    sequence->model()->sort(0);
    sequence->setCurrentIndex(0);
    auto *round = new QSpinBox;
    round->setRange(1, fight->log.outcome.rounds);
    round->setValue(position > 0 && position < countOf(events) ? events[position - 1].round + 1
                                                               : 1);
    dialog.form()->addRow(labelFor(tr("In &round"), round), box(QBoxLayout::LeftToRight, {round}));
    const QCheckBox *instead = dialog.addSwitch(tr("&Instead of its turn"), false);
    dialog.run([&] {
        const std::vector<Intervention> &given = m_session.script().interventions;
        const auto first = std::ranges::lower_bound(events, round->value(), {}, &Event::round);
        m_session.intervene(
            {given.empty() ? 0 : given.back().step + 1, fighter->currentIndex(),
             Parts::of(GivenOrder{round->value(), chosenId(sequence), instead->isChecked()})},
            static_cast<int>(first - events.begin()) + 1);
    });
}

} // namespace skillwright::sequences
