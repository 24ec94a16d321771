#include "widgets/dry_run/dry_run_page.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/debugger/fight_debugger.h"
#include "widgets/dry_run/batch_tab.h"
#include "widgets/dry_run/checks_tab.h"
#include "widgets/dry_run/compare_tab.h"
#include "widgets/dry_run/fight_tab.h"
#include "widgets/dry_run/odds_bar.h"
#include "widgets/dry_run/report_tab.h"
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
    , m_sections(new PageSections(project))
{
    m_sections->tabBar()->setAccessibleName(tr("Ways to look at the scenario"));
    m_sections->tabBar()->setExpanding(false);
    m_sections->tabBar()->setDrawBase(false);
    for (const ScenarioSectionSpec &spec : allSections())
        addSection(spec);
    m_sections->openFirst();
    auto *odds = new OddsBar(m_scenario);
    // The set-up comes and goes. It is on the right, so that no tab or button moves when it does.
    auto *splitter = new QSplitter;
    splitter->addWidget(m_sections);
    splitter->addWidget(m_composer);
    splitter->setSizes(m_sections->currentIndex() > 0 ? QList{6800, 3200} : QList{6200, 3800});
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(2);
    layout->addWidget(
        box(QBoxLayout::LeftToRight, {odds, m_sections->makeFoldingButton(tr("Set-up"))}, odds));
    layout->addWidget(splitter, 1);
    setFocusProxy(m_sections);
    m_sections->setFocusProxy(m_sections->currentWidget());
    connect(m_sections, &QTabWidget::currentChanged, this,
            [this] { m_sections->setFocusProxy(m_sections->currentWidget()); });

    m_sections->takeRoomFrom(m_composer);
    connect(m_sections, &PageSections::openRequested, this, &Page::openRequested);
}

std::vector<ScenarioSectionSpec> DryRunPage::allSections()
{
    using Spec = ScenarioSectionSpec;
    std::vector specs{Spec::of<FightTab>(tr("&Fight")),
                      Spec::of<BatchTab>(tr("&Batch")),
                      Spec::of<CompareTab>(tr("Before and &After")),
                      Spec::of<WhatIfTab>(tr("&What If")),
                      Spec::of<ChecksTab>(tr("&Checks")),
                      Spec::of<ReportTab>(tr("&Player's Log"))};
    specs.back().keys = Qt::CTRL | Qt::Key_L;
    appendAll(specs, systemWidgets().all<Spec>());
    return specs;
}

void DryRunPage::addSection(const ScenarioSectionSpec &spec)
{
    ScenarioSection *section = spec.make(m_scenario, m_session);
    m_sections->add(section, spec.title, spec.isOffered);
    connect(section, &ScenarioSection::logWanted, this, [this] { fightTab(); });
    connect(section, &ScenarioSection::kept, this,
            [this](const std::string &pointer) { reveal({pointer}); });
    connect(section, &ScenarioSection::viewWanted, this, &DryRunPage::showModesView);
    connect(section, &ScenarioSection::fighterChosen, this,
            [this](const std::string &pointer) { m_composer->choose(qs(pointer)); });
}

DryRunPage::~DryRunPage()
{
    // The tabs refer to the scenario and the session, so they go first.
    m_sections->disconnect(this);
    m_sections->disconnect(m_sections);
    delete m_sections;
}

void DryRunPage::reveal(const Location &location)
{
    if (m_sections->reveal(location))
        return;
    if (!location.pointer.empty())
        m_sections->setFolded(false);
    m_composer->reveal(location.pointer);
}

FightTab &DryRunPage::fightTab()
{
    auto *tab = findChild<FightTab *>();
    if (m_sections->currentWidget() != tab)
        m_sections->show(tab);
    return *tab;
}

FightPlayer &DryRunPage::player()
{
    FightPlayer *inFront = static_cast<ScenarioSection *>(m_sections->currentWidget())->player();
    return inFront ? *inFront : *fightTab().player();
}

FightSession &DryRunPage::session()
{
    if (auto *report = qobject_cast<ReportTab *>(m_sections->currentWidget()))
        return report->ownSession();
    player();
    return m_session;
}

FightDebugger &DryRunPage::debugger()
{
    const auto *report = qobject_cast<ReportTab *>(m_sections->currentWidget());
    return report ? report->debugger() : fightTab().debugger();
}

void DryRunPage::keepAsCheck()
{
    auto *report = qobject_cast<ReportTab *>(m_sections->currentWidget());
    report ? report->keepAsCheck() : fightTab().keepAsCheck();
}

/// A mode's own view comes after the log.
void DryRunPage::showModesView()
{
    const QList<PageSection *> sections = m_sections->sections();
    m_sections->show(*std::find_if(sections.rbegin(), sections.rend(), [](PageSection *section) {
        return static_cast<ScenarioSection *>(section)->player()
               && !qobject_cast<ReportTab *>(section);
    }));
}

void DryRunPage::toggleBatch()
{
    auto *batch = findChild<BatchTab *>();
    batch->isVisible() ? batch->toggle() : m_sections->show(batch);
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
