#include "models/balance/proposal_report.h"

#include "engine/balance/bench.h"
#include "models/design/content_changes.h"
#include "models/exchange/html_page.h"
#include "models/fights/fight_tables.h"
#include "models/strings.h"

namespace skillwright {

ProposalReport::ProposalReport(const Proposal &proposal, Content content, CharacterStore &store,
                               const Progress &progress)
    : m_name(proposal.name)
    , m_before(std::move(content))
    , m_applied(proposal.appliedTo(m_before))
    , m_ripple(m_before, after(), store, progress)
    , m_changes(ContentChanges::between(m_before, after(), m_ripple))
{}

std::string ProposalReport::html(const CharacterLookup &lookUp, const Progress &progress) const
{
    HtmlPage page;
    page.section("changes", tr("What it changes"));
    page.list(m_changes.isEmpty() ? QStringList{tr("Nothing: the design has all of it already.")}
                                  : m_changes);
    page.paragraph(clashes().join('\n'));

    const OddsCache::Shared earlierCache = OddsCache::serving(m_before);
    const OddsCache::Shared laterCache = OddsCache::serving(after(), {earlierCache});
    const Matchmaker earlier(m_before, *earlierCache);
    const Matchmaker later(after(), *laterCache);
    Bench bench = benchOf(after());
    for (const RecordKey &key : changedRecords(m_before, after())) {
        if (key.kind == RecordKind::Class && after().contains(key)
            && countOf(bench.classes) < Bench::mostClasses)
            appendOnce(bench.classes, key.id);
    }
    const std::vector<Matchups> was = benchMatchups(bench, earlier, progress.between(0, 0.4));
    const std::vector<Matchups> is = benchMatchups(bench, later, progress.between(0.4, 0.8));

    const Verdicts goalsBefore = testGoals(earlier, lookUp, progress.between(0.8, 0.9));
    const Verdicts goalsAfter = testGoals(later, lookUp, progress.between(0.9, 1));
    FigureTable goals{{tr("Goal"), tr("Before"), tr("After")}, {}, 3};
    const auto words = [](const Verdict &verdict) {
        return FightTables::resultOf(verdict) + ". " + qs(verdict.found);
    };
    for (size_t index = 0; index < goalsAfter.size(); ++index)
        goals.rows << QStringList{qs(goalsAfter[index].expected), words(goalsBefore[index]),
                                  words(goalsAfter[index])};
    if (!goals.rows.isEmpty())
        page.section("goals", tr("Goals"));
    page.table(goals);

    page.section("matchups", tr("Matchups"));
    page.paragraph(
        tr("The chance that the row's class beats the column's in a duel. Under it is the change, "
           "in points. A figure with ~ is sampled, and the others are exact."));
    for (size_t stage = 0; stage < bench.stages.size(); ++stage) {
        page.heading(tr("At %1% growth").arg(bench.stages[stage]));
        page.matchups(tr("Before"), was[stage]);
        page.matchups(tr("After"), is[stage], was[stage]);
        page.paragraph(qs(joined(is[stage].leftOut, "\n")));
    }

    page.section("ranks", tr("Who changes rank"));
    page.paragraph(m_ripple.summary());
    page.table(m_ripple.table());
    return page.text(tr("%1: a proposal for %2").arg(m_name, qs(m_before.project.name)));
}

} // namespace skillwright
