#include "systems/grid/widgets/battle_view.h"

#include "models/items/roles.h"
#include "models/strings.h"
#include "systems/battlefield/models/battle_edits.h"
#include "systems/battlefield/widgets/map_view.h"
#include "systems/grid/models/action_strip.h"
#include "systems/grid/models/grid_scene.h"
#include "systems/grid/models/unit_orders.h"
#include "systems/grid/widgets/order_panel.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"
#include "widgets/debugger/transport.h"

#include <QPushButton>
#include <QShowEvent>
#include <QSplitter>
#include <QVBoxLayout>

namespace skillwright {

namespace {

enum Column { At, Why, Who, What };

} // namespace

BattleView::BattleView(FightSession &session, LiveScenario *scenario, QWidget *parent)
    : MapPlayer(parent)
    , m_session(session)
    , m_map(new MapView(tr("Battle map")))
    , m_strip(new FigureView(tr("Order of actions")))
    , m_caption(plainLabel())
    , m_transport(new Transport(session))
{
    m_strip->setElidesLastColumn();
    m_caption->setAccessibleName(tr("What happens"));
    m_caption->setAlignment(Qt::AlignTop);
    // Of a fixed height, so that the map stays still as the battle plays.
    m_caption->setFixedHeight(fontMetrics().lineSpacing() * 3 + 2);

    auto *playRound = new QPushButton(iconFor(Glyph::Play), tr("Play Rou&nd"));
    playRound->setToolTip(tr("Play until the next round has been planned"));
    QWidget *side = box(QBoxLayout::TopToBottom, {m_strip}, m_strip);
    m_side = static_cast<QBoxLayout *>(side->layout());
    auto *splitter = new QSplitter;
    splitter->addWidget(m_map);
    splitter->addWidget(side);
    splitter->setSizes({5400, 4600});

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter, 1);
    layout->addWidget(m_caption);
    layout->addWidget(box(QBoxLayout::LeftToRight, {playRound, m_transport}, m_transport));
    setFocusProxy(m_map);

    if (scenario) {
        m_orders = new OrderPanel(scenario->project(), scenario->id(), session, *m_map);
        m_side->insertWidget(0, m_orders);
    }

    connect(playRound, &QPushButton::clicked, this, [this] {
        m_transport->playback().setPlaying(true);
        if (const SharedFight &fight = m_session.fight()) {
            const ActionStrip strip(*fight, m_session.position());
            m_transport->playback().stopAt(
                m_session.position() < strip.planned() ? strip.planned() : strip.nextPlanned());
        }
    });
    connect(m_transport, &Transport::stepRequested, this, &BattleView::step);
    connect(&session, &FightSession::positionChanged, this, &BattleView::refresh);
    connect(m_strip, &FigureView::currentRowChanged, this, [this](int row) {
        if (const SharedFight fight = m_session.fight())
            m_session.moveTo(ActionStrip(*fight, m_session.position()).slots().at(row).end);
    });
}

int BattleView::openingPosition() const
{
    return m_session.fight() ? planningPosition(m_session.fight()->log, 1).value_or(0) : 0;
}

bool BattleView::reveal(const Scenario &scenario, const std::string &pointer)
{
    const std::optional<int> round = roundAt(scenario, pointer);
    const SharedFight &fight = m_session.fight();
    const std::optional<int> position =
        fight && round ? planningPosition(fight->log, *round) : std::nullopt;
    if (position) {
        m_session.moveTo(*position);
        m_orders->desk().chooseUnit(unitAt(scenario, pointer));
    }
    return position.has_value();
}

void BattleView::step(int direction)
{
    const int position =
        direction > 0 && m_session.position() == m_session.length() ? 0 : m_session.position();
    if (const SharedFight fight = m_session.fight())
        m_session.moveTo(ActionStrip::stopFrom(*fight, position, direction));
}

void BattleView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void BattleView::refresh()
{
    if (!isVisible())
        return;
    const SharedFight fight = m_session.fight();
    const QSignalBlocker quiet(m_strip);
    m_map->setEnabled(fight && isOnGrid(fight->encounter.scenario, fight->encounter.rules));
    if (!fight || !isOnGrid(fight->encounter.scenario, fight->encounter.rules)) {
        m_strip->fill({});
        m_caption->clear();
        return;
    }
    const int position = m_session.position();
    const ActionStrip strip(*fight, position);
    m_map->setScene(sceneOf(*fight, position));
    m_caption->setText(strip.caption(position));
    m_caption->setToolTip(plainToolTip(m_caption->text()));
    m_strip->fill(strip.table(), [&](int row, TableModel::Row &cells) {
        const ActionStrip::Slot &slot = strip.slots()[row];
        const bool hasHappened = position > strip.planned() && position >= slot.end;
        cells[At][Qt::ToolTipRole] = cells[Why][Qt::ToolTipRole] =
            plainToolTip(strip.reasonFor(slot));
        cells[Why][DimmedRole] = true;
        cells[Who][Qt::DecorationRole] =
            dotIcon(theme::series(fight->encounter.fighters[slot.unit].side));
        cells[What][CustomisedRole] = slot.plan->isByHand;
        cells[What][BadgeRole] = hasHappened ? strip.outcomeOf(slot) : QString();
        if ((hasHappened && slot.isFriendlyFire) || (slot.hindrance && slot.plan->isByHand))
            cells[What][SeverityRole] = QVariant::fromValue(Severity::Warning);
    });
    // A row with no events of its own stays current, so that the arrow keys can pass over it.
    const int row = m_strip->currentIndex().row();
    if (row < 0 || strip.slots()[row].end != position || position == strip.planned())
        m_strip->setCurrentIndex(m_strip->model()->index(strip.slotAt(position).value_or(-1), At));
}

} // namespace skillwright
