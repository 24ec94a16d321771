#include "widgets/dry_run/battlefield_tab.h"

#include "engine/narration/narration.h"
#include "models/battles/battle_edits.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "widgets/battle/battle_view.h"
#include "widgets/battle/order_panel.h"
#include "widgets/battle/setup_view.h"
#include "widgets/battle/siege_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QToolButton>

namespace skillwright {

BattlefieldTab::BattlefieldTab(LiveScenario &scenario, FightSession &session)
    : m_scenario(scenario)
    , m_session(session)
    , m_modes(new QButtonGroup(this))
    , m_views(new QStackedWidget)
    , m_setup(new SetupView(scenario.project(), scenario.id()))
    , m_battle(new BattleView(session))
    , m_siege(new SiegeView(session, &scenario.project()))
{
    m_battle->addAboveStrip(
        new OrderPanel(scenario.project(), scenario.id(), session, m_battle->map()));
    m_views->addWidget(m_setup);
    m_views->addWidget(m_battle);
    m_views->addWidget(m_siege);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(makeControls());
    layout->addWidget(m_views, 1);
    setMode(Mode::SetUp);

    connect(&scenario, &LiveScenario::encounterChanged, this,
            [this] { setMode(static_cast<Mode>(m_modes->checkedId())); });
    connect(m_setup, &SetupView::unitChosen, this, &BattlefieldTab::unitChosen);
    connect(m_modes, &QButtonGroup::idClicked, this, [this](int mode) {
        // A battle that has only been run is there to be played, so it opens as it begins.
        if (const SharedFight &fight = m_session.fight();
            fight && mode == static_cast<int>(Mode::Play)
            && m_session.position() == m_session.length())
            m_session.moveTo(planningPosition(fight->log, 1).value_or(0));
        setMode(static_cast<Mode>(mode));
        setFocus();
    });
}

QWidget *BattlefieldTab::makeControls()
{
    QToolButton *setUp =
        textButton(iconFor(Glyph::Walls), tr("Set &Up"), tr("Paint walls, and place units"));
    QToolButton *play =
        textButton(iconFor(Glyph::Play), tr("&Play"), tr("Give orders, and watch the battle"));
    for (QToolButton *button : {setUp, play}) {
        button->setCheckable(true);
        m_modes->addButton(button, static_cast<int>(m_modes->buttons().size()));
    }
    QLabel *which = plainLabel({}, Tone::Muted);
    which->setWordWrap(false);
    which->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    which->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton *reroll = iconButton(iconFor(Glyph::Dice), tr("Take a new seed"));
    QToolButton *clear = textButton(iconFor(Glyph::Remove), tr("Clear All Orders"),
                                    tr("Take back every order that was given"));

    const auto refresh = [=, this] {
        const Scenario *scenario = m_scenario.project().content().scenarios.find(m_scenario.id());
        which->setText(qs(describeScript(m_session.script())));
        clear->setEnabled(scenario && hasOrders(*scenario));
    };
    refresh();
    connect(&m_session, &FightSession::scriptChanged, this, refresh);
    connect(&m_scenario.project(), &Project::changed, this, refresh);
    connect(reroll, &QToolButton::clicked, this, [this] {
        const SharedFight &fight = m_session.fight();
        m_session.reroll(fight ? planningPosition(fight->log, 1).value_or(0) : 0);
    });
    connect(clear, &QToolButton::clicked, this, [this] {
        attempt(this, tr("The scenario cannot be changed"), [this] {
            ScenarioEdits::change(m_scenario.project(), m_scenario.id(), tr("Clear All Orders"),
                                  clearOrders);
        });
    });
    return box(QBoxLayout::LeftToRight, {setUp, play, which, reroll, clear}, which);
}

void BattlefieldTab::setMode(Mode mode)
{
    m_modes->button(static_cast<int>(mode))->setChecked(true);
    m_views->setCurrentIndex(
        mode == Mode::SetUp
            ? 0
            : m_views->indexOf(isSiege() ? static_cast<QWidget *>(m_siege) : m_battle));
    setFocusProxy(m_views->currentWidget());
    Q_EMIT modeChanged();
}

bool BattlefieldTab::isPlaying() const
{
    return m_modes->checkedId() == static_cast<int>(Mode::Play);
}

bool BattlefieldTab::isSiege() const
{
    const Content &content = m_scenario.project().content();
    const Scenario *scenario = content.scenarios.find(m_scenario.id());
    return scenario && isInWaves(*scenario, content.rules());
}

MapPlayer &BattlefieldTab::battle()
{
    setMode(Mode::Play);
    return *static_cast<MapPlayer *>(m_views->currentWidget());
}

void BattlefieldTab::reveal(const std::string &pointer)
{
    const Scenario &scenario = *m_scenario.project().content().scenarios.find(m_scenario.id());
    const std::optional<int> unit = unitAt(scenario, pointer);
    const std::optional<int> round = roundAt(scenario, pointer);
    if (const SharedFight &fight = m_session.fight();
        fight && round && planningPosition(fight->log, *round)) {
        m_session.moveTo(planningPosition(fight->log, *round).value_or(0));
        setMode(Mode::Play);
        m_battle->findChild<OrderPanel *>()->desk().chooseUnit(unit);
    } else {
        setMode(Mode::SetUp);
        m_setup->chooseUnit(unit);
    }
    setFocus();
}

} // namespace skillwright
