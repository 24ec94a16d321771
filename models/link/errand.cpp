#include "models/link/errand.h"

#include "models/game/unsent_entries.h"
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

Errand &Errand::operator|=(const Errand &other)
{
    greets |= other.greets;
    catchesUp |= other.catchesUp;
    sendsOwn |= other.sendsOwn;
    holdsBack |= other.holdsBack;
    toRead.insert(other.toRead.begin(), other.toRead.end());
    toSend.insert(other.toSend.begin(), other.toSend.end());
    return *this;
}

Courier::Report Courier::run(const Errand &errand, const Progress &progress) const
{
    Report report{.left = {.toSend = errand.toSend}, .tried = tried};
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
    const bool isCutShort = report.withNewSkills || report.trouble != Trouble::None;
    if (isCutShort)
        report.left |= {.catchesUp = errand.catchesUp, .toRead = errand.toRead};
    // What the game has answered is not tried again unasked, unless it has said to wait.
    std::erase_if(report.left.toSend, [&](const auto &each) {
        const auto outcome = std::ranges::find(report.outcomes, each.first, &GameOutcome::id);
        const bool isAnswered =
            outcome != report.outcomes.end() && outcome->kind != GameOutcome::Kind::Read;
        return isAnswered ? outcome->kind != GameOutcome::Kind::Waiting : !isCutShort;
    });
    return report;
}

void Courier::carryOut(const Errand &errand, CharacterStore &store, GameSync &sync, Report &report,
                       const Progress &progress) const
{
    std::set<std::uint64_t> passedOver;
    for (const std::string &id : beingEdited)
        passedOver.insert(store.load(qs(id)).game.value_or(GameLink()).object.value_or(0));
    sync.passOver(std::move(passedOver));

    // Where staff share a database, a character is sent by whoever changed it last.
    for (const CharacterSummary &each :
         errand.sendsOwn || errand.holdsBack ? store.list() : std::vector<CharacterSummary>()) {
        if (!each.waitsToBeSent())
            continue;
        const std::vector<HistoryEntry> entries = unsentEntriesOf(each.id, store);
        if (!entries.empty() && entries[0].signature.author == Signature::defaultAuthor()
            && std::exchange(report.tried[each.id], entries[0].number) != entries[0].number
            && !errand.holdsBack)
            report.left.toSend.try_emplace(each.id);
    }
    std::map<Ruling, std::vector<std::string>> byRuling;
    for (const auto &[id, ruling] : report.left.toSend) {
        byRuling[ruling].push_back(id);
        report.sent.insert(id);
    }
    for (const auto &[ruling, ids] : byRuling) {
        sync.setRuling(ruling);
        sync.send(ids, progress);
    }
    sync.setRuling({});

    std::vector<std::string> toRead;
    std::ranges::copy_if(errand.toRead, std::back_inserter(toRead), [&](const std::string &id) {
        return !beingEdited.contains(id) && !report.sent.contains(id) && store.load(qs(id)).game;
    });
    sync.read(toRead, progress);
    if (errand.catchesUp)
        sync.catchUp(progress);
}

} // namespace skillwright
