#include "systems/waves/widgets/siege_view.h"

#include "engine/core/lists.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "systems/battlefield/widgets/map_view.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/transport.h"

#include <QAction>
#include <QComboBox>
#include <QShortcut>
#include <QShowEvent>
#include <QSizePolicy>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWidget>

namespace skillwright {

SiegeView::SiegeView(FightSession &session, Project *project, QWidget *parent)
    : MapPlayer(parent)
    , m_session(session)
    , m_project(project)
    , m_map(new MapView(tr("Defence map")))
    , m_status(heading({}))
    , m_caption(plainLabel())
    , m_hint(plainLabel())
    , m_defenders(new FigureView(tr("Defenders")))
    , m_plan(new FigureView(tr("Plan")))
    , m_orders(new QToolBar)
    , m_spells(new QToolBar)
    , m_spending(new QComboBox)
    , m_transport(new Transport(session))
{
    m_caption->setAccessibleName(tr("What happens"));
    m_caption->setWordWrap(false);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_map);
    splitter->addWidget(makePanel());
    splitter->setSizes({6400, 3600});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter, 1);
    layout->addWidget(m_caption);
    layout->addWidget(m_transport);
    setFocusProxy(m_map);

    connect(m_transport, &Transport::stepRequested, this, &SiegeView::step);
    connect(&m_transport->playback(), &Playback::timeChanged, this, &SiegeView::showMoment);
    connect(&session, &FightSession::fightChanged, this, [this] {
        // An order changes only what is to come, so the battle goes on from the same moment.
        Playback &playback = m_transport->playback();
        const std::pair fight(m_session.script().seed, m_session.script().index);
        if (std::exchange(m_shown, fight) == fight && isVisible()
            && m_session.position() < m_session.length())
            QMetaObject::invokeMethod(
                this,
                [&playback, time = playback.time(), plays = playback.isPlaying()] {
                    playback.seek(time);
                    playback.setPlaying(plays);
                },
                Qt::QueuedConnection);
        showFight();
    });
    m_shown = {session.script().seed, session.script().index};
    if (project)
        addOrders();
}

QWidget *SiegeView::makePanel()
{
    m_status->setAccessibleName(tr("Energy and lives"));
    m_status->setWordWrap(false);
    m_hint->setAccessibleName(tr("Hint"));
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setFixedHeight(fontMetrics().lineSpacing() * 2 + 2);
    m_plan->setElidesLastColumn();
    m_spending->addItems(
        {tr("is kept, for my orders"), tr("summons all, then boosts"), tr("boosts each in turn")});
    QWidget *spending = box(QBoxLayout::LeftToRight,
                            {labelFor(tr("Spare &energy"), m_spending), m_spending}, m_spending);
    QWidget *panel =
        box(QBoxLayout::TopToBottom,
            {m_status, spending, m_defenders, m_orders, m_spells, m_hint, m_plan}, m_defenders);
    static_cast<QBoxLayout *>(panel->layout())->setStretchFactor(m_defenders, 3);
    static_cast<QBoxLayout *>(panel->layout())->setStretchFactor(m_plan, 2);
    for (QWidget *part : std::initializer_list<QWidget *>{spending, m_orders, m_spells, m_hint}) {
        if (!m_project)
            part->hide();
    }
    connect(m_defenders, &FigureView::currentRowChanged, this, &SiegeView::showMoment);
    return panel;
}

void SiegeView::addOrders()
{
    for (const auto &[kind, text, key] :
         {std::tuple(DirectiveKind::Summon, tr("Summon"), Qt::Key_S),
          {DirectiveKind::Boost, tr("Boost"), Qt::Key_B},
          {DirectiveKind::Recall, tr("Recall"), Qt::Key_R}}) {
        QAction *action =
            m_orders->addAction(text, key, this, [this, what = kind] { order(what); });
        action->setToolTip(
            tr("%1 the chosen defender now (%2)").arg(text, QKeySequence(key).toString()));
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
    }
    connect(m_defenders, &FigureView::rowActivated, this, [this](int row) {
        order(desk() && desk()->isOnMap(row) ? DirectiveKind::Boost : DirectiveKind::Summon);
    });
    connect(m_map, &MapView::pressed, this, &SiegeView::point);
    connect(m_map, &MapView::activated, this, &SiegeView::point);
    connect(m_map, &MapView::cancelled, this, &SiegeView::showFight);
    connect(m_spending, &QComboBox::activated, this, [this](int index) {
        editPlan(tr("Set the Spending"),
                 [=](Siege &siege) { siege.spending = static_cast<Spending>(index); });
    });
    m_plan->setToolTip(tr("Delete takes an order back"));
    new QShortcut(
        QKeySequence::Delete, m_plan, this,
        [this] {
            editPlan(tr("Take an Order Back"), [row = m_plan->currentIndex().row()](Siege &siege) {
                if (row >= 0 && row < countOf(siege.plan))
                    siege.plan.erase(siege.plan.begin() + row);
            });
        },
        Qt::WidgetShortcut);
}

std::optional<SiegeDesk> SiegeView::desk() const
{
    const SharedFight &fight = m_session.fight();
    if (!fight || !isInWaves(fight->encounter.scenario, fight->encounter.rules))
        return std::nullopt;
    return SiegeDesk(*fight, m_session.position(), m_transport->playback().time());
}

void SiegeView::step(int direction)
{
    Playback &playback = m_transport->playback();
    playback.setPlaying(false);
    playback.seek(direction > 0 && m_session.position() == m_session.length()
                      ? 0
                      : std::round(playback.time()) + direction);
}

void SiegeView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showFight();
    showMoment();
}

void SiegeView::showFight()
{
    const std::optional<SiegeDesk> now = isVisible() ? desk() : std::nullopt;
    for (QAction *button : m_spells->actions())
        button->deleteLater(); // clear() only takes them off
    m_spells->clear();
    if (m_project)
        aim({});
    m_plan->fill(now ? now->plan() : FigureTable());
    m_lastDue = -1;
    if (!now || !m_project)
        return;
    const Encounter &encounter = m_session.fight()->encounter;
    m_spending->setCurrentIndex(static_cast<int>(encounter.scenario.parts.get<Siege>().spending));
    for (const WaveSpell &spell : encounter.rules.parts.get<WaveRules>().spells) {
        QAction *button = m_spells->addAction(
            tr("%1 (%2)").arg(withoutMnemonic(qs(spell.name)), QString::number(spell.cost)), this,
            [this, spell](bool isPressed) {
                if (spell.isAimed())
                    aim(isPressed ? std::optional(spell.name) : std::nullopt);
                else
                    give({.kind = DirectiveKind::Cast, .spell = spell.name});
            });
        button->setCheckable(spell.isAimed());
        button->setData(qs(spell.name));
    }
}

void SiegeView::aim(std::optional<std::string> spell)
{
    m_spell = std::move(spell);
    for (QAction *button : m_spells->actions())
        button->setChecked(m_spell && button->data() == qs(*m_spell));
    if (m_spell)
        showMessage(m_hint, tr("Click the square at which to cast %1.").arg(qs(*m_spell)),
                    Tone::Notice);
    else
        showMessage(m_hint,
                    tr("Choose a defender, and click a square to summon it there. Orders can be "
                       "given while it plays."),
                    Tone::Muted);
}

void SiegeView::showMoment()
{
    const std::optional<SiegeDesk> now = isVisible() ? desk() : std::nullopt;
    m_map->setEnabled(now.has_value());
    if (!now)
        return;
    const int chosen = m_defenders->currentIndex().row();
    m_map->setScene(now->scene());
    m_map->setEmphasis(chosen < 0 ? std::nullopt : std::optional(chosen));
    m_status->setText(now->status());
    m_caption->setText(now->caption());
    m_defenders->fill(now->defenders());
    if (const int due = now->lastOrderDue(); std::exchange(m_lastDue, due) != due)
        m_plan->scrollTo(m_plan->model()->index(due, 0));
}

void SiegeView::editPlan(const QString &label, const std::function<void(Siege &)> &change)
{
    if (const SharedFight fight = m_session.fight())
        attempt(this, tr("The scenario cannot be changed"), [&] {
            ScenarioEdits::change(*m_project, fight->encounter.scenario.id, label,
                                  [&](Scenario &scenario) { change(scenario.parts.get<Siege>()); });
        });
}

void SiegeView::point(Square square)
{
    const Token *token = m_map->scene().tokenAt(square);
    const int chosen = m_defenders->currentIndex().row();
    if (m_spell)
        give({.kind = DirectiveKind::Cast, .spell = *m_spell, .at = square});
    else if (token && token->side == 0 && (token->unit != chosen || !token->isAbsent))
        m_defenders->setCurrentIndex(m_defenders->model()->index(token->unit, 0));
    else
        order(DirectiveKind::Summon, square);
}

void SiegeView::order(DirectiveKind kind, std::optional<Square> at)
{
    const int chosen = m_defenders->currentIndex().row();
    if (const SharedFight &fight = m_session.fight();
        fight && chosen >= 0 && chosen < countOf(fight->encounter.fighters))
        give({.kind = kind, .defender = fight->encounter.fighters[chosen].listedName, .at = at});
    else
        showMessage(m_hint, tr("Choose a defender first."), Tone::Notice);
}

void SiegeView::give(const Directive &order)
{
    const SharedFight kept = m_session.fight(); // the desk refers to it
    aim({});
    try {
        if (const std::optional<SiegeDesk> now = desk())
            now->give(*m_project, order);
    } catch (const Error &error) {
        showMessage(m_hint, tr("Your last order was not taken: %1").arg(error.what()),
                    Tone::Warning);
    }
}

} // namespace skillwright
