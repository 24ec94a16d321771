#include "models/requests/request_review.h"

#include "engine/design/growth.h"
#include "engine/live/live_fight.h"
#include "engine/odds/odds.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include <set>

namespace skillwright {

namespace {

FigureTable growthTable(const Content &content, const Revision &revision, const Progress &progress)
{
    const GrowthTerms terms{.now = currentInstant()};
    using Waits = std::map<std::string, std::pair<QString, QString>>;
    const auto waitsOf = [&](const Character &character) {
        const auto shown = [&](const std::optional<Wait> &wait) {
            return !wait                ? RequestReview::tr("never")
                   : wait->expected > 0 ? qs(showWait(wait->expected, terms))
                                        : RequestReview::tr("now");
        };
        Waits waits;
        for (int position = 0;
             const SkillGrowth &each : timeToGrow(content, character, terms, progress))
            waits[character.skills[position++].skill] = {shown(each.known), shown(each.cap)};
        return waits;
    };
    Waits before = waitsOf(revision.before);
    Waits after = waitsOf(revision.after);
    const std::pair<QString, QString> absent(QChar(u'\u2013'), QChar(u'\u2013'));
    for (const auto &each : before)
        after.try_emplace(each.first, absent);
    FigureTable table{.header = {RequestReview::tr("Skill"), RequestReview::tr("Known, as it is"),
                                 RequestReview::tr("Known, changed"),
                                 RequestReview::tr("At Max, as it is"),
                                 RequestReview::tr("At Max, changed")}};
    for (const auto &[skill, waits] : after) {
        if (const auto &old = before.try_emplace(skill, absent).first->second; old != waits)
            table.rows << QStringList{qs(content.skills.nameOf(skill)), old.first, waits.first,
                                      old.second, waits.second};
    }
    return table;
}

/// Each strikes first in half of the fights.
QString duelWithItself(const Content &content, const Revision &revision, const Progress &progress)
{
    const Ladders ladders(content);
    double wins = 0;
    double losses = 0;
    double margin = 0;
    for (const int side : {0, 1}) {
        LiveStory story{.learning = false,
                        .entrants = {{"Changed", revision.after}, {"Unchanged", revision.before}}};
        std::swap(story.entrants[0], story.entrants[side]);
        const Odds odds =
            findOdds(encounterOf(story, content, ladders).first, Effort::thorough(), progress);
        wins += odds.win[side].value / 2;
        losses += odds.win[1 - side].value / 2;
        margin = std::max(margin, odds.margin());
    }
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 1); };
    return RequestReview::
        tr("In a duel with itself as it is now, the changed character wins %1% and loses %2% (%3).")
            .arg(percent(wins), percent(losses),
                 margin > 0 ? u'\u00b1' + percent(margin) : RequestReview::tr("exact"));
}

FigureTable grantedBefore(const PlayersRequest &request, const Content &content,
                          CharacterStore &store)
{
    FigureTable table{.header = {RequestReview::tr("When"), RequestReview::tr("Character"),
                                 RequestReview::tr("Who"), RequestReview::tr("Why"),
                                 RequestReview::tr("What")},
                      .textColumns = 5};
    const std::vector<CharacterSummary> roster = store.list();
    const auto asker = std::ranges::find(roster, request.characterId, &CharacterSummary::id);
    const QString account =
        asker != roster.end() && asker->facts ? asker->facts->account : QString();
    for (const CharacterSummary &each : roster) {
        if (each.id != request.characterId
            && (account.isEmpty() || !each.facts || each.facts->account != account))
            continue;
        for (const HistoryEntry &entry : store.history(
                 {.characterId = each.id, .most = 200, .scope = HistoryQuery::Scope::Work})) {
            // What was done to many at once was no favour.
            if (!entry.isCreation && entry.characterCount == 1
                && entry.signature.kind != EntryKind::Import
                && !ChangeWords::worthShowing(entry.changes).empty())
                table.rows << QStringList{localTime(entry.signature.at), qs(each.name),
                                          entry.signature.author,
                                          entry.signature.reason.simplified(),
                                          ChangeWords(content).summary(entry.changes)};
        }
    }
    std::ranges::stable_sort(table.rows, std::greater(),
                             [](const QStringList &row) { return row[0]; });
    return table;
}

} // namespace

RequestReview RequestReview::of(int number, RequestDesk &desk, const Content &content,
                                CharacterStore &store, const Progress &progress)
{
    RequestReview review;
    const PlayersRequest &request = review.request = desk.get(number);
    review.granted = grantedBefore(request, content, store);
    if (!request.proposal)
        return review;
    review.changes = changesBetween(request.proposal->before, request.proposal->after);
    if (!request.isUndecided())
        return review;

    Revision revision;
    try {
        request.requireCharacter();
        revision.before = store.load(qs(request.characterId));
        revision.after = request.appliedTo(revision.before);
    } catch (const Error &error) {
        review.obstacle = error.what();
        return review;
    }
    review.changes = changesBetween(revision.before, revision.after);
    try {
        review.growth = growthTable(content, revision, progress);
        review.duel = duelWithItself(content, revision, progress);
    } catch (const Error &error) {
        review.duel = tr("Its effect cannot be worked out: %1").arg(error.what());
    }
    return review;
}

} // namespace skillwright
