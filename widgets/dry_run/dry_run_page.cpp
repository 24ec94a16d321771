#include "widgets/dry_run/dry_run_page.h"

#include "widgets/common/parts.h"
#include "widgets/dry_run/balance_tab.h"
#include "widgets/dry_run/batch_tab.h"
#include "widgets/dry_run/checks_tab.h"
#include "widgets/dry_run/compare_tab.h"
#include "widgets/dry_run/fight_tab.h"
#include "widgets/dry_run/odds_bar.h"
#include "widgets/dry_run/scenario_composer.h"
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
    const auto offerBalance = [this] {
        m_sections->setTabVisible(static_cast<int>(Section::Balance),
                                  this->project().content().rules().has(System::Speed));
    };
    offerBalance();
    connect(&project, &Project::changed, m_sections, offerBalance);
    QWidget *right =
        box(QBoxLayout::TopToBottom, {new OddsBar(m_scenario), m_sections}, m_sections);
    right->layout()->setContentsMargins(4, 0, 0, 0);
    right->layout()->setSpacing(0);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_composer);
    splitter->addWidget(right);
    splitter->setSizes({3800, 6200});
    (new QVBoxLayout(this))->addWidget(splitter);
    setFocusProxy(m_sections);
    m_sections->setFocusProxy(m_fight);
    connect(m_sections, &QTabWidget::currentChanged, this,
            [this] { m_sections->setFocusProxy(m_sections->currentWidget()); });

    const auto shareSeed = [this, compare, balance] {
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
    } else {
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

FightSession &DryRunPage::session()
{
    showSection(Section::Fight);
    return m_session;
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
