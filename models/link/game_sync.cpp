#include "models/link/game_sync.h"

#include "engine/core/sha256.h"
#include "engine/records/codec.h"
#include "engine/records/json_node.h"
#include "engine/skills/unsent.h"

#include "engine/game/patch_writer.h"
#include "models/game/mapping_proposal.h"
#include "models/link/call_pages.h"
#include "models/link/game_records.h"
#include "models/link/large_number.h"
#include <QScopedValueRollback>
#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

namespace skillwright {

namespace {

/// What another editor wrote may be anything, and then there is only nothing to show.
LedgerEntry ledgerEntryIn(const JsonNode &node)
{
    LedgerEntry entry{largeNumberIn(node["number"]),
                      {qs(node["reason"].text()), qs(node["account"].text()),
                       fromIso(node["time"].text()),
                       node["is_gain"].as<bool>() ? EntryKind::Play : EntryKind::Shared},
                      node["patch"].text()};
    const auto curr = [](const JsonNode &number) {
        return Hundredths::fromDouble(number.json().get<double>());
    };
    try {
        for (const JsonNode &gain : node["gains"].elements())
            entry.gains.push_back({gain["skill"].text(), curr(gain["expect"]), curr(gain["value"]),
                                   entry.signature.at});
        if (const std::string text = node["record"].text(); !text.empty()) {
            const Json record = parseJson(text, Lists::AnyLength);
            entry.isFromTemplates = record.at("from_templates");
            entry.sentThrough = largeNumberIn(JsonNode(record)["through"]);
            entry.changes = decodeChanges(record.at("changes").dump());
            std::erase_if(entry.changes, [](const Change &change) {
                return change.path[0] == "skills" && change.path.size() < 2;
            });
        }
    } catch (const std::exception &) {
        entry.changes.clear();
    }
    return entry;
}

GameObjects objectsIn(const Json &answer)
{
    GameObjects objects;
    for (const JsonNode &each : JsonNode(answer)["characters"].elements()) {
        GameObject &object = objects.emplace_back(GameObject{
            .id = each["id"].whole(0), .name = qs(each["name"].text()), .hasEveryAttribute = true});
        object.account = qs(each["account"].text());
        if (each["has_dead_tag"].as<bool>())
            object.attributes.push_back({"dead", "tag", {PythonValue::Kind::Bool, 1}});
        if (each.has("last_played"))
            object.lastPlayed = fromIso(each["last_played"].text());
        for (const JsonNode &entry :
             each.has("ledger") ? each["ledger"].elements() : std::vector<JsonNode>())
            object.ledger.push_back(ledgerEntryIn(entry));
        for (const JsonNode &attribute : each["attributes"].elements())
            object.attributes
                .emplace_back(GameAttribute{attribute["key"].text(), attribute["category"].text()})
                .readWith([&] {
                    const std::string text = attribute["value"].text();
                    python_limits::checkLength(text);
                    return PythonValue::fromJson(parseJson(text, Lists::AnyLength));
                });
    }
    return objects;
}

std::string digestOfMapping(const Content &content)
{
    return sha256Of(recordToJson(content, {}, Detail::Complete).value("game", Json()).dump()
                    + joined(content.rules().stats.keys(), " "));
}

Contested contestedIn(const GameImport::Entry &entry)
{
    Contested paths;
    for (const Conflict &conflict : entry.conflicts)
        paths.insert(conflict.change.path);
    return paths;
}

} // namespace

QString GameOutcome::sentence() const
{
    const QStringList openings{
        GameSync::tr("%1 has been read from the game."),
        GameSync::tr("The game has applied the changes to %1."),
        GameSync::tr("%1 has been changed both here and in the game, and waits for you to choose."),
        GameSync::tr("Nothing has been done for %1."),
        GameSync::tr("The changes to %1 wait to be sent.")};
    return (QStringList{openings.at(static_cast<int>(kind)).arg(name)} + lines).join(' ');
}

GameSync::GameSync(LinkClient &client, Content content, CharacterStore &store,
                   KeepSkills keepSkills, QString author)
    : m_client(client)
    , m_content(std::move(content))
    , m_store(store)
    , m_keepSkills(std::move(keepSkills))
    , m_author(std::move(author))
    , m_mapping(PatchWriter::mappingOf(m_content.project))
    , m_cache(store.database(), digestOfMapping(m_content))
    , m_earlier(std::make_shared<EarlierTemplates>(m_content, [this] { return earlierFiles(); }))
{}

EarlierTemplates::Files GameSync::earlierFiles()
{
    constexpr int mostVersions = 50;
    EarlierTemplates::Files files;
    const std::vector<int> numbers = GameRecords::versions(m_client, {}).numbers;
    for (const int number : numbers | std::views::take(mostVersions)) {
        const Bundle version = GameRecords::filesOfVersion(m_client, number);
        files.insert(files.end(), version.begin(), version.end());
    }
    appendAll(files, EarlierTemplates::inGit(m_store.database().projectPath()));
    return files;
}

void GameSync::report(GameOutcome outcome)
{
    const auto [place, isNew] = m_outcomeByName.try_emplace(outcome.name, m_outcomes.size());
    if (isNew)
        m_outcomes.push_back(std::move(outcome));
    else if (outcome.kind != GameOutcome::Kind::Read
             || m_outcomes[place->second].kind == GameOutcome::Kind::Conflict)
        m_outcomes[place->second] = std::move(outcome);
}

GameMapping GameSync::fittedMapping(const Progress &progress)
{
    m_cache.requireOwn(m_client.greet(progress));
    if (m_client.game().content || !MappingProposal::isWelcome(m_content.project, m_store))
        return m_content.project.game;
    return MappingProposal::propose(
        objectsIn(m_client.call("sample", {{"mapping", m_mapping}}, progress)), m_content.project);
}

void GameSync::catchUp(const Progress &progress)
{
    const Json json =
        m_client.call("characters", {{"mapping", m_mapping}, {"cursor", m_cache.cursor()}},
                      progress.between(0, 0));
    m_cache.requireOwn(m_client.game());
    const JsonNode answer(json);
    if (!answer.has("versions"))
        return;
    ObjectVersions known = m_cache.versions();
    std::vector<std::uint64_t> changed;
    std::set<std::uint64_t> present;
    bool isWhole = true;
    for (const JsonNode &each : answer["versions"].elements()) {
        const std::uint64_t object = each["id"].whole(0);
        present.insert(object);
        if (known[object] == each["version"].text())
            continue;
        if (m_passedOver.contains(object))
            isWhole = false;
        else
            changed.push_back(object);
    }
    // If nobody is found at all, it is the mapping that is wrong.
    if (!present.empty())
        m_cache.markGone(present, true);
    const auto pages = pagesOf<std::uint64_t>(changed);
    for (int page = 0; page < countOf(pages); ++page)
        isWhole &= readObjects(pages[page], progress.part(page, countOf(pages)));
    if (isWhole && !known.empty())
        m_cache.note(m_client.game(), {}, answer["cursor"].text());
}

bool GameSync::readObjects(std::span<const std::uint64_t> objects, const Progress &progress)
{
    Json since = Json::array();
    for (const std::uint64_t object : objects)
        since.push_back(m_cache.lastLedgerEntryOf(object));
    const Json json = m_client.call("read",
                                    {{"mapping", m_mapping},
                                     {"ids", std::vector(objects.begin(), objects.end())},
                                     {"ledger_since", since}},
                                    progress.between(0, 0));
    m_cache.requireOwn(m_client.game());
    const JsonNode answer(json);
    for (const JsonNode &skill : answer["skills"].elements())
        m_published[skill["id"].text()] = skill["name"].text();
    ObjectVersions versions;
    for (const JsonNode &each : answer["characters"].elements())
        versions[each["id"].whole(0)] = each["version"].text();

    GameObjects found = objectsIn(json);
    std::erase_if(found,
                  [&](const GameObject &object) { return !object.treeIn(m_content.project.game); });
    for (const std::uint64_t object : objects) {
        m_read[object] = versions[object];
        m_unsettled.insert(object);
        if (std::ranges::count(found, object, &GameObject::id) > 0)
            continue;
        m_cache.markGone({object}, false);
        if (const std::optional<Character> lost = m_store.findByGameObject(object);
            lost && hasUnsentChanges(*lost))
            report({lost->id,
                    qs(lost->name),
                    GameOutcome::Kind::Refused,
                    {tr("The game no longer has it, or its tree.")}});
    }
    return found.empty() || take(found, std::move(versions), progress);
}

GameImport GameSync::importOf(const GameObjects &objects, const Progress &progress)
{
    GameImport::Knowledge knowledge{{},   Raises::AddUp, m_published, m_client.game().account,
                                    true, m_earlier};
    GameImport open(m_content, m_store, objects, GameImport::Winner::Neither, progress, knowledge);
    const auto wasShown = [&](const GameImport::Entry &entry) {
        return !m_ruling.shown || std::ranges::includes(*m_ruling.shown, contestedIn(entry));
    };
    if ((m_ruling.winner == GameImport::Winner::Neither && m_ruling.choices.empty())
        || !std::ranges::all_of(open.entries(), wasShown))
        return open;
    knowledge.choices = m_ruling.choices;
    return {m_content, m_store, objects, m_ruling.winner, progress, knowledge};
}

bool GameSync::take(const GameObjects &objects, ObjectVersions versions, const Progress &progress)
{
    using Outcome = GameImport::Entry::Outcome;
    GameImport import = importOf(objects, progress);
    // One that has been deleted here is wanted no more.
    const auto isDeleted = [&](const GameImport::Entry &entry) {
        return m_store.findByGameObject(entry.object.value_or(0)).value_or(Character()).deleted;
    };
    if (!import.addedSkills().isEmpty()) {
        m_keepSkills(import.content());
        m_content = import.content();
    }
    bool isWhole = true;

    for (const GameImport::Entry &entry : import.entries()) {
        const bool isSettled =
            entry.outcome == Outcome::Refused ? isDeleted(entry) : !entry.hasOpenConflicts;
        m_namesakes[entry.revision.before.id] = entry.object.value_or(0);
        if (isSettled)
            m_unsettled.erase(entry.object.value_or(0));
        else
            versions[entry.object.value_or(0)].clear();
        isWhole &= isSettled;
    }
    const ObjectVersions known = m_cache.versions();
    const auto isKnown = [&](const auto &each) {
        return known.contains(each.first) && known.at(each.first) == each.second;
    };
    const auto changesNothing = [](const GameImport::Entry &entry) {
        return entry.revision.before == entry.revision.after
               && entry.patchesBefore == entry.patchesAfter && entry.ledger.empty();
    };
    if (!std::ranges::all_of(versions, isKnown)
        || !std::ranges::all_of(import.entries(), changesNothing))
        import.store(
            m_store,
            {.reason = GameImport::usualReason(), .author = {}, .kind = EntryKind::Reading},
            [&] { m_cache.note(m_client.game(), versions); });

    for (const GameImport::Entry &entry : import.entries()) {
        GameOutcome outcome{entry.revision.after.id, entry.name};
        if (entry.outcome == Outcome::Refused) {
            const std::optional<Character> here =
                m_store.findByGameObject(entry.object.value_or(0));
            if (isDeleted(entry))
                continue;
            outcome = {here ? here->id : "",
                       here ? qs(here->name) : entry.name,
                       GameOutcome::Kind::Refused,
                       {entry.notes.join(' ') + '.'}};
        } else if (m_unsettled.contains(entry.object.value_or(0))) {
            outcome.kind = GameOutcome::Kind::Conflict;

            if (entry.isAllOrNothing)
                outcome.lines = entry.notes;
            for (const Conflict &conflict : entry.conflicts) {
                outcome.lines << import.describe(entry, conflict) + '.';
                outcome.contested.push_back(conflict.change.path);
            }
        } else if (entry.outcome == Outcome::Unchanged && entry.conflicts.empty()) {
            continue;
        }
        report(std::move(outcome));
    }
    return isWhole;
}

std::vector<std::uint64_t> GameSync::objectsOf(const std::vector<std::string> &ids,
                                               const Progress &progress)
{
    std::vector<std::uint64_t> objects;
    bool hasCaughtUp = false;
    for (const std::string &id : ids) {
        Character character = m_store.load(qs(id));
        // One that was pasted, or made here, has no number until it is found by its name.
        if (!(character.game && character.game->object) && !std::exchange(hasCaughtUp, true)) {
            const QScopedValueRollback forThoseAskedAlone(m_ruling, Ruling());
            catchUp(progress);
            character = m_store.load(qs(id));
        }
        if (character.game && character.game->object)
            objects.push_back(*character.game->object);
        else if (m_namesakes.contains(id))
            objects.push_back(m_namesakes[id]);
        else if (!m_outcomeByName.contains(qs(character.name)))
            report({id,
                    qs(character.name),
                    GameOutcome::Kind::Refused,
                    {tr("The game has no such character.")}});
    }
    return objects;
}

void GameSync::read(const std::vector<std::string> &ids, const Progress &progress)
{
    const std::vector<std::uint64_t> objects = objectsOf(ids, progress);
    for (const auto page : pagesOf<std::uint64_t>(objects))
        readObjects(page, progress);
}

} // namespace skillwright
