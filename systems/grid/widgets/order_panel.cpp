#include "systems/grid/widgets/order_panel.h"

#include "models/strings.h"
#include "systems/battlefield/widgets/map_view.h"
#include "widgets/common/parts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QShortcut>
#include <QToolButton>

namespace skillwright {

OrderPanel::OrderPanel(Project &project, const std::string &scenarioId, FightSession &session,
                       MapView &map)
    : m_session(session)
    , m_map(map)
    , m_desk(project, scenarioId, session)
    , m_title(heading({}))
    , m_unit(new QComboBox)
    , m_action(new QComboBox)
    , m_summary(plainLabel())
    , m_takeBack(makeButton(tr("Take Back"), tr("Take the last order back (Backspace)"),
                            &OrderDesk::takeBack))
    , m_hold(makeButton(tr("Only Defend"), tr("Hold every action back, to defend with"),
                        &OrderDesk::hold))
    , m_policy(makeButton(tr("Follow Policy"),
                          tr("Take all of its orders for this round back (Delete)"),
                          &OrderDesk::followPolicy))
{
    m_title->setWordWrap(false);
    m_unit->setAccessibleName(tr("Unit"));
    m_action->setAccessibleName(tr("Action"));
    m_action->setToolTip(tr("What the next click on the map orders (1 to 9)"));
    m_summary->setAccessibleName(tr("Orders"));
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedHeight(fontMetrics().lineSpacing() * 4 + 2);
    for (QComboBox *combo : {m_unit, m_action}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->setMinimumContentsLength(8);
    }
    auto *gap = new QWidget;
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title, 0, 0, 1, 2);
    layout->addWidget(m_unit, 1, 0);
    layout->addWidget(m_action, 1, 1);
    layout->addWidget(m_summary, 2, 0, 1, 2);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_takeBack, m_hold, m_policy, gap}, gap), 3, 0,
                      1, 2);

    const auto point = [this](Square square) { tryTo([&] { m_desk.point(square); }); };
    const auto choose = [this](int choice) { tryTo([&] { m_desk.chooseAction(choice); }); };
    connect(&map, &MapView::pressed, this, point);
    connect(&map, &MapView::activated, this, point);
    connect(&map, &MapView::cancelled, this,
            [this] { m_desk.choice() > 0 ? m_desk.chooseAction(0) : m_desk.chooseUnit({}); });
    connect(m_unit, &QComboBox::activated, this, [this](int index) {
        m_desk.chooseUnit(index > 0 ? std::optional(index - 1) : std::nullopt);
    });
    connect(m_action, &QComboBox::activated, this, choose);
    connect(&m_desk, &OrderDesk::changed, this, &OrderPanel::refresh);
    for (int key = Qt::Key_1; key <= Qt::Key_9; ++key)
        new QShortcut(key, &map, this, [=] { choose(key - Qt::Key_1); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Backspace, &map, m_takeBack, &QToolButton::click, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Delete, &map, m_policy, &QToolButton::click, Qt::WidgetShortcut);
    refresh();
}

QToolButton *OrderPanel::makeButton(const QString &text, const QString &toolTip,
                                    void (OrderDesk::*act)())
{
    QToolButton *button = textButton({}, text, toolTip);
    connect(button, &QToolButton::clicked, this, [=, this] { tryTo([&] { (m_desk.*act)(); }); });
    return button;
}

void OrderPanel::tryTo(const std::function<void()> &act)
{
    try {
        act();
    } catch (const Error &error) {
        refresh();
        showMessage(m_summary, QString(error.what()) + ".\n" + m_desk.summary(), Tone::Warning);
    }
}

void OrderPanel::refresh()
{
    const std::optional<int> unit = m_desk.unit();
    QStringList units{tr("Choose a unit")};
    if (const SharedFight &fight = m_session.fight()) {
        for (const Combatant &fighter : fight->encounter.fighters)
            units << qs(fighter.character.name);
    }
    QStringList actions;
    for (const OrderChoice &choice : m_desk.choices())
        actions << tr("%1  %2").arg(QString::number(actions.size() + 1),
                                    choice.kind == OrderKind::Move ? tr("Move or attack")
                                                                   : qs(choice.name));
    setChoices(m_unit, units);
    setChoices(m_action, actions);
    m_unit->setCurrentIndex(unit.value_or(-1) + 1);
    m_action->setCurrentIndex(m_desk.choice());

    const bool hasOrders = m_desk.given().has_value();
    m_title->setText(tr("Orders for round %1").arg(m_desk.round()));
    showMessage(m_summary, m_desk.summary(),
                m_desk.hasHinderedOrders() ? Tone::Warning
                : hasOrders                ? Tone::Plain
                                           : Tone::Muted);
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    m_action->setEnabled(unit.has_value());
    m_hold->setEnabled(unit.has_value());
    m_takeBack->setEnabled(hasOrders);
    m_policy->setEnabled(hasOrders);
    m_map.setEmphasis(unit, m_desk.targets(), unit ? m_desk.choices().at(m_desk.choice()).area : 0);
}

} // namespace skillwright
