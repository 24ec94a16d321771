#include "systems/battlefield/widgets/battlefield_tab.h"

#include "engine/narration/narration.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "systems/battlefield/models/battle_edits.h"
#include "systems/battlefield/models/battle_scene.h"
#include "systems/battlefield/widgets/map_player.h"
#include "systems/battlefield/widgets/setup_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"

#include <QButtonGroup>
#include <QSizePolicy>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace skillwright {

BattlefieldTab::BattlefieldTab(LiveScenario &scenario, FightSession &session)
    : ScenarioSection(scenario, session)
    , m_modes(new QButtonGroup(this))
    , m_views(new QStackedWidget)
    , m_setup(new SetupView(scenario.project(), scenario.id()))
{
    m_views->addWidget(m_setup);
    for (const MapViews &views : systemWidgets().all<MapViews>())
        m_views->addWidget(m_players[views.mode] = views.makePlayer(session, &scenario));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(makeControls());
    layout->addWidget(m_views, 1);
    setMode(Mode::SetUp);

    connect(&scenario, &LiveScenario::encounterChanged, this,
            [this] { setMode(static_cast<Mode>(m_modes->checkedId())); });
    connect(m_setup, &SetupView::unitChosen, this, &ScenarioSection::fighterChosen);
    connect(m_modes, &QButtonGroup::idClicked, this, [this, &session](int mode) {
        // A battle that has only been run is there to be played, so it opens as it begins.
        if (mode == static_cast<int>(Mode::Play) && session.position() == session.length())
            session.moveTo(openingPosition());
        setMode(static_cast<Mode>(mode));
        setFocus();
    });
}

QWidget *BattlefieldTab::makeControls()
{
    QToolButton *setUp =
        textButton(iconFor(Glyph::Walls), tr("Lay O&ut"), tr("Paint walls, and place units"));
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
        which->setText(qs(describeScript(session().script())));
        clear->setEnabled(
            scenarioIs([](const Scenario &each, const Rules &) { return hasOrders(each); }));
    };
    refresh();
    connect(&session(), &FightSession::scriptChanged, this, refresh);
    connect(&scenario().project(), &Project::changed, this, refresh);
    connect(reroll, &QToolButton::clicked, this, [this] { session().reroll(openingPosition()); });
    connect(clear, &QToolButton::clicked, this, [this] {
        attempt(this, tr("The scenario cannot be changed"), [this] {
            ScenarioEdits::change(scenario().project(), scenario().id(), tr("Clear All Orders"),
                                  clearOrders);
        });
    });
    return box(QBoxLayout::LeftToRight, {setUp, play, which, reroll, clear}, which);
}

void BattlefieldTab::setMode(Mode mode)
{
    m_modes->button(static_cast<int>(mode))->setChecked(true);
    m_views->setCurrentWidget(mode == Mode::Play && battle() ? static_cast<QWidget *>(battle())
                                                             : m_setup);
    setFocusProxy(m_views->currentWidget());
    Q_EMIT needsRoomChanged();
}

bool BattlefieldTab::needsRoom() const
{
    return m_modes->checkedId() == static_cast<int>(Mode::Play);
}

MapPlayer *BattlefieldTab::battle() const
{
    const Content &content = scenario().project().content();
    const Scenario *found = content.scenarios.find(scenario().id());
    return applies() ? m_players.at(modeOf(*found, content.rules())) : nullptr;
}

int BattlefieldTab::openingPosition() const
{
    return battle() ? battle()->openingPosition() : 0;
}

FightPlayer *BattlefieldTab::player()
{
    setMode(Mode::Play);
    return battle();
}

bool BattlefieldTab::reveal(const Location &location)
{
    if (!isOfBattlefield(location)) {
        setMode(Mode::SetUp); // which brings back the scenario's form
        return false;
    }
    const Scenario &shown = *scenario().project().content().scenarios.find(scenario().id());
    const bool isInPlay = battle()->reveal(shown, location.pointer);
    setMode(isInPlay ? Mode::Play : Mode::SetUp);
    if (!isInPlay)
        m_setup->chooseUnit(unitAt(shown, location.pointer));
    setFocus();
    return true;
}

} // namespace skillwright
