#include "widgets/shell/pages.h"

#include "models/names.h"
#include "widgets/balance/balance_page.h"
#include "widgets/balance/proposals_page.h"
#include "widgets/checks/changes_page.h"
#include "widgets/checks/checks_page.h"
#include "widgets/common/icons.h"
#include "widgets/common/system_widgets.h"
#include "widgets/design/combinations_page.h"
#include "widgets/design/record_table_page.h"
#include "widgets/design/review_page.h"
#include "widgets/forms/form_page.h"
#include "widgets/forms/rule_systems_page.h"
#include "widgets/link/live_game_page.h"
#include "widgets/matchups/matchups_page.h"
#include "widgets/ranks/ranks_page.h"
#include "widgets/requests/requests_page.h"
#include "widgets/roster/growth_page.h"
#include "widgets/roster/history_view.h"
#include "widgets/roster/roster_page.h"
#include "widgets/shell/overview_page.h"

namespace skillwright {

namespace {

template<RecordKind kind>
Page *newTablePage(Project &project, const RecordKey &key)
{
    return new RecordTablePage(project, key, kind);
}

std::vector<PageSpec> listPages()
{
    std::vector<PageSpec> pages{
        {std::nullopt, overviewPage, Page::tr("Overview"),
         lineIcon("M2 8l6-5.5L14 8M3.5 7v6.5h9V7"), newPage<OverviewPage>},
        {Job::Design,
         {},
         Names::title(RecordKind::Project),
         iconFor(RecordKind::Project),
         newPage<FormPage>},
        {Job::Design, ruleSystemsPage, Page::tr("Rule Systems"),
         lineIcon("M5 4.5h6a3.5 3.5 0 0 1 0 7H5a3.5 3.5 0 0 1 0-7M9.5 8a1.5 1.5 0 1 0 3 0 1.5 1.5 "
                  "0 1 0-3 0"),
         newPage<RuleSystemsPage>},
        {Job::Design, skillTablePage, Page::tr("Skill Table"), iconFor(RecordKind::Skill),
         newTablePage<RecordKind::Skill>},
        {Job::Design, itemTablePage, Page::tr("Item Table"), iconFor(RecordKind::Item),
         newTablePage<RecordKind::Item>},
        {Job::Design, ranksPage, Page::tr("Ranks"), lineIcon(Glyph::Ranks), newPage<RanksPage>},
        {Job::Design, combinationsPage, Page::tr("Combinations"),
         lineIcon("M1.5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M6.5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0"),
         newPage<CombinationsPage>},
        {Job::Design, reviewPage, Page::tr("Design Review"), lineIcon(Glyph::Search),
         newPage<ReviewPage>},
        {Job::Design, matchupsPage, Page::tr("Matchups"),
         lineIcon("M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11"), newPage<MatchupsPage>},
        {Job::Design, balancePage, Page::tr("Balance"),
         lineIcon("M8 2.5v11M5 13.5h6M2.5 4.5h11M1.5 9.5l2-5 2 5zM10.5 9.5l2-5 2 5z"),
         newPage<BalancePage>},
        {Job::Design, proposalsPage, Page::tr("Proposals"),
         lineIcon("M3.5 1.5h6l3 3v10h-9zM6 8h4M6 11h4"), newPage<ProposalsPage>},
        {Job::Fights, checksPage, Page::tr("Checks"), lineIcon(Glyph::Tick), newPage<ChecksPage>},
        {Job::Fights, changesPage, Page::tr("Changes"),
         lineIcon("M2.5 5.5h11L11 3M13.5 10.5h-11L5 13"), newPage<ChangesPage>},
        {Job::Staff, rosterPage, Page::tr("Roster"),
         lineIcon("M2.5 4h.5M6 4h7.5M2.5 8h.5M6 8h7.5M2.5 12h.5M6 12h7.5"), newPage<RosterPage>}};

    pages.push_back({Job::Staff, requestsPage, Page::tr("Requests"),
                     lineIcon("M2.5 3h11v7.5H7L4 13v-2.5H2.5z"), newPage<RequestsPage>});
    pages.push_back({Job::Staff, historyPage, Page::tr("History"),
                     lineIcon("M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8M8 4.5V8l2.5 1.5"),
                     newPage<HistoryView>});
    pages.push_back({Job::Staff, growthPage, Page::tr("Growth"),
                     lineIcon("M2.5 2.5v11h11M5 10.5l3-3 2 1.5 3.5-4.5"), newPage<GrowthPage>});
    pages.push_back({Job::Staff, liveGamePage, Page::tr("Live Game"),
                     lineIcon("M8 7.5v6M5.2 4.2a4 4 0 0 0 0 5.6M10.8 4.2a4 4 0 0 1 0 5.6M3 2.5a7 7 "
                              "0 0 0 0 9M13 2.5a7 7 0 0 1 0 9"),
                     newPage<LiveGamePage>});
    appendAll(pages, systemWidgets().all<PageSpec>());
    return pages;
}

const std::vector<PageSpec> &allPages()
{
    static const std::vector<PageSpec> pages = listPages();
    return pages;
}

} // namespace

std::vector<const PageSpec *> pagesFor(const Rules &rules)
{
    std::vector<const PageSpec *> offered;
    for (const PageSpec &page : allPages()) {
        if (page.isOffered(rules))
            offered.push_back(&page);
    }
    return offered;
}

const PageSpec *findPage(const RecordKey &key)
{
    const auto found = std::ranges::find(allPages(), key, &PageSpec::key);
    return found == allPages().end() ? nullptr : &*found;
}

bool canOpen(const Project &project, const RecordKey &key)
{
    const PageSpec *page = findPage(key);
    return page ? page->isOffered(project.content().rules()) : project.contains(key);
}

QString pageTitle(const Project &project, const RecordKey &key)
{
    const PageSpec *page = findPage(key);
    return page ? page->name() : project.nameOf(key);
}

QIcon pageIcon(const RecordKey &key)
{
    const PageSpec *page = findPage(key);
    return page ? page->icon : iconFor(key.kind);
}

std::optional<Job> jobOf(const RecordKey &key)
{
    if (const PageSpec *page = findPage(key))
        return page->job;
    return key.kind == RecordKind::Character  ? Job::Staff
           : key.kind == RecordKind::Scenario ? Job::Fights
                                              : Job::Design;
}

QString jobTitle(Job job)
{
    return QStringList{Page::tr("Design"), Page::tr("Staff"), Page::tr("Fights")}.at(
        static_cast<int>(job));
}

} // namespace skillwright
