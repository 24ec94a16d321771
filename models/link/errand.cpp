#include "models/link/errand.h"

#include "models/strings.h"
#include <algorithm>
#include <utility>

namespace skillwright {

namespace {

struct SkillsAreLacking : std::exception
{
    explicit SkillsAreLacking(Content with)
        : content(std::move(with))
    {}
    Content content;
};

} // namespace

Courier::Report Courier::run(const Errand &errand, const Progress &progress) const
{
    Report report{.tried = tried};
    const auto note = [&](Trouble trouble, const Error &error) {
        report.trouble = trouble;
        report.why = error.what();
    };
    std::optional<LinkClient> client;
    CharacterStore store(projectPath, progress.between(0, 0));
    std::optional<GameSync> sync;
    try {
        sync.emplace(client.emplace(login), content, store,
                     [](const Content &with) { throw SkillsAreLacking(with); });
        carryOut(errand, store, *sync, report, progress);
        if (errand.greets && client->game().id.empty())
            client->greet(progress);
    } catch (const SkillsAreLacking &lacking) {
        report.withNewSkills = lacking.content;
    } catch (const GameSite::Unreachable &error) {
        note(Trouble::Unreachable, error);
    } catch (const LinkClient::Denied &error) {
        note(Trouble::Denied, error);
    } catch (const sql::Busy &error) {
        note(Trouble::Unreachable, error);
    } catch (const Error &error) {
        note(Trouble::Other, error);
    }

    if (sync) {
        report.game = client->game();
        report.outcomes = sync->outcomes();
    }
    // What the game never saw is tried again unasked. What it has turned down is not.
    if (report.withNewSkills || report.trouble == Trouble::Unreachable
        || report.trouble == Trouble::Denied) {
        report.tried = tried;
        report.sent.clear();
    }
    return report;
}

void Courier::carryOut(const Errand &errand, CharacterStore &store, GameSync &sync, Report &report,
                       const Progress &progress) const
{
    std::map<GameImport::Winner, std::vector<std::string>> toSend;
    for (const auto &[id, winner] : errand.toSend)
        toSend[winner].push_back(id);
    // Where staff share a database, each one's changes go in under their own account.
    for (const CharacterSummary &each :
         errand.sendsOwn ? store.list() : std::vector<CharacterSummary>()) {
        if (!each.hasUnsentChanges || each.isDeleted)
            continue;
        const std::vector<HistoryEntry> entries = unsentEntriesOf(each.id, store);
        if (!entries.empty() && entries[0].signature.author == Signature::defaultAuthor()
            && std::exchange(report.tried[each.id], entries[0].number) != entries[0].number
            && !errand.toSend.contains(each.id))
            toSend[GameImport::Winner::Neither].push_back(each.id);
    }
    for (const auto &[winner, ids] : toSend)
        report.sent.insert(ids.begin(), ids.end());
    for (const auto &[winner, ids] : toSend) {
        sync.setWinner(winner);
        sync.send(ids, progress);
    }
    sync.setWinner(GameImport::Winner::Neither);

    std::set<std::uint64_t> passedOver;
    for (const std::string &id : beingEdited)
        passedOver.insert(store.load(qs(id)).game.value_or(GameLink()).object.value_or(0));
    sync.passOver(std::move(passedOver));
    std::vector<std::string> toRead;
    std::ranges::copy_if(errand.toRead, std::back_inserter(toRead), [&](const std::string &id) {
        return !beingEdited.contains(id) && !report.sent.contains(id) && store.load(qs(id)).game;
    });
    sync.read(toRead, progress);
    if (errand.catchesUp)
        sync.catchUp(progress);
}

} // namespace skillwright
