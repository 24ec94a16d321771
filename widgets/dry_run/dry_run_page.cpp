#include "widgets/dry_run/dry_run_page.h"

#include "models/battles/battle_scene.h"
#include "models/strings.h"
#include "widgets/battle/map_player.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/fight_debugger.h"
#include "widgets/debugger/transport.h"
#include "widgets/dry_run/balance_tab.h"
#include "widgets/dry_run/batch_tab.h"
#include "widgets/dry_run/battlefield_tab.h"
#include "widgets/dry_run/checks_tab.h"
#include "widgets/dry_run/compare_tab.h"
#include "widgets/dry_run/fight_tab.h"
#include "widgets/dry_run/odds_bar.h"
#include "widgets/dry_run/scenario_composer.h"
#include "widgets/dry_run/spending_tab.h"
#include "widgets/dry_run/tactics_tab.h"
#include "widgets/dry_run/what_if_tab.h"

#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace skillwright {

DryRunPage::DryRunPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_scenario(project, key.id)
    , m_composer(new ScenarioComposer(project, key))
    , m_sections(new QTabWidget)
    , m_fight(new FightTab(m_scenario, m_session))
    , m_batch(new BatchTab(m_scenario))
    , m_checks(new ChecksTab(m_scenario))
    , m_battlefield(new BattlefieldTab(m_scenario, m_session))
{
    auto *compare = new CompareTab(m_scenario);
    m_sections->setDocumentMode(true);
    m_sections->tabBar()->setAccessibleName(tr("Ways to look at the scenario"));
    m_sections->tabBar()->setExpanding(false);
    m_sections->tabBar()->setDrawBase(false);
    m_sections->addTab(m_fight, tr("Fight"));
    m_sections->addTab(m_batch, tr("Batch"));
    m_sections->addTab(compare, tr("Before and After"));
    m_sections->addTab(new WhatIfTab(m_scenario), tr("What If"));
    m_sections->addTab(m_checks, tr("Checks"));
    auto *balance = new BalanceTab(m_scenario);
    m_sections->addTab(balance, tr("Mode Balance"));
    auto *tactics = new TacticsTab(m_scenario);
    m_sections->addTab(m_battlefield, tr("Battlefield"));
    m_sections->addTab(tactics, tr("Tactics"));
    auto *spending = new SpendingTab(m_scenario);
    m_sections->addTab(spending, tr("Few or Many"));
    offerSections();
    connect(&project, &Project::changed, m_sections, [this] { offerSections(); });
    const bool hasMap = m_sections->isTabVisible(static_cast<int>(Section::Battlefield));
    m_sections->setCurrentWidget(hasMap ? static_cast<QWidget *>(m_battlefield) : m_fight);
    QWidget *right =
        box(QBoxLayout::TopToBottom, {new OddsBar(m_scenario), m_sections}, m_sections);
    right->layout()->setContentsMargins(4, 0, 0, 0);
    right->layout()->setSpacing(0);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_composer);
    splitter->addWidget(right);
    splitter->setSizes(hasMap ? QList{3200, 6800} : QList{3800, 6200});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(m_sections);
    m_sections->setFocusProxy(m_sections->currentWidget());
    connect(m_sections, &QTabWidget::currentChanged, this,
            [this] { m_sections->setFocusProxy(m_sections->currentWidget()); });

    const auto shareSeed = [this, compare, balance, tactics, spending] {
        spending->setSeed(m_session.script().seed);
        tactics->setSeed(m_session.script().seed);
        balance->setSeed(m_session.script().seed);
        m_batch->setSeed(m_session.script().seed);
        compare->setSeed(m_session.script().seed);
    };
    shareSeed();
    connect(&m_session, &FightSession::scriptChanged, this, shareSeed);
    connect(m_fight, &FightTab::kept, this,
            [this](const std::string &pointer) { reveal({pointer}); });
    connect(m_batch, &BatchTab::fightWanted, this,
            [this](const FightCondition &condition, std::uint64_t among) {
                session().find(condition, among);
            });
    connect(compare, &CompareTab::fightChosen, this,
            [this](const FightScript &script, int position) { session().open(script, position); });
    connect(m_checks, &ChecksTab::fightChosen, this,
            [this](const FightScript &script) { session().open(script); });
    connect(m_battlefield, &BattlefieldTab::unitChosen, this,
            [this](const std::string &pointer) { m_composer->choose(qs(pointer)); });
    // A battle that is being played needs the room.
    const auto makeRoom = [this] {
        m_composer->setHidden(isOnBattlefield() && m_battlefield->isPlaying());
    };
    connect(m_battlefield, &BattlefieldTab::modeChanged, this, makeRoom);
    connect(m_sections, &QTabWidget::currentChanged, this, makeRoom);
    connect(tactics, &TacticsTab::friendlyFireWanted, this, [this] {
        showSection(Section::Battlefield);
        session().find({.event = EventPattern{EventKind::FriendlyFire}});
    });
}

void DryRunPage::offerSections()
{
    const Content &content = project().content();
    const Scenario *scenario = content.scenarios.find(key().id);
    m_sections->setTabVisible(static_cast<int>(Section::Balance),
                              content.rules().has(System::Speed));
    const bool hasGrid = scenario && isOnGrid(*scenario, content.rules());
    const bool hasWaves = scenario && isInWaves(*scenario, content.rules());
    m_sections->setTabVisible(static_cast<int>(Section::Battlefield), hasGrid || hasWaves);
    m_sections->setTabVisible(static_cast<int>(Section::Tactics), hasGrid);
    m_sections->setTabVisible(static_cast<int>(Section::Spending), hasWaves);
}

DryRunPage::~DryRunPage()
{
    // The tabs refer to the scenario and the session, so they go first.
    m_sections->disconnect(this);
    delete m_sections;
}

void DryRunPage::reveal(const Location &location)
{
    if (location.pointer.starts_with("/expect")) {
        showSection(Section::Checks);
        m_checks->reveal(location.pointer);
    } else if (isOfBattlefield(location)) {
        showSection(Section::Battlefield);
        m_battlefield->reveal(location.pointer);
    } else {
        m_battlefield->setMode(BattlefieldTab::Mode::SetUp);
        m_composer->reveal(location.pointer);
    }
}

void DryRunPage::showSection(Section section)
{
    if (m_sections->currentIndex() == static_cast<int>(section)
        || !m_sections->isTabVisible(static_cast<int>(section)))
        return;
    m_sections->setCurrentIndex(static_cast<int>(section));
    m_sections->setFocus();
}

FightTab &DryRunPage::fightTab()
{
    showSection(Section::Fight);
    return *m_fight;
}

bool DryRunPage::isOnBattlefield() const
{
    return m_sections->currentWidget() == m_battlefield;
}

FightSession &DryRunPage::session()
{
    isOnBattlefield() ? m_battlefield->setMode(BattlefieldTab::Mode::Play)
                      : showSection(Section::Fight);
    return m_session;
}

void DryRunPage::step(int direction)
{
    isOnBattlefield() ? m_battlefield->battle().step(direction)
                      : fightTab().debugger().step(direction);
}

void DryRunPage::togglePlaying()
{
    isOnBattlefield() ? m_battlefield->battle().transport().togglePlaying()
                      : fightTab().debugger().togglePlaying();
}

void DryRunPage::toggleBatch()
{
    if (m_batch->isVisible())
        m_batch->toggle();
    else
        showSection(Section::Batch);
}

void DryRunPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_scenario.setWatched(true);
}

void DryRunPage::hideEvent(QHideEvent *event)
{
    Page::hideEvent(event);
    m_scenario.setWatched(false);
}

} // namespace skillwright
