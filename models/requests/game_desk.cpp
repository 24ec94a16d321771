#include "models/requests/game_desk.h"

#include "engine/records/json_node.h"
#include "engine/skills/unsent.h"
#include "models/strings.h"
#include <array>
#include <nlohmann/json.hpp>
#include <set>

namespace skillwright {

namespace {

PlayersRequest requestInAnswer(const JsonNode &node)
{
    const auto text = [&](const char *key) { return qs(node[key].text()); };
    return {node["number"].whole(0),
            {},
            text("name"),
            fromIso(node["opened"].text()),
            text("text"),
            requestStatusCalled(node["status"].text()),
            text("asked_by"),
            text("owner"),
            text("proposed_by"),
            text("decided_by"),
            node["proposals"].whole(0)};
}

} // namespace

GameDesk::GameDesk(const Content &content, CharacterStore &store, const LinkLogin &login,
                   const Progress &progress)
    : m_content(content)
    , m_store(store)
    , m_progress(progress)
    , m_client(login)
    , m_sync(m_client, content, store, [](const Content &) {
        fail(tr("The character has skills that the catalogue lacks. Catch up with the game first"));
    })
{}

std::vector<PlayersRequest> GameDesk::list()
{
    const Json json = m_client.call("requests", Json::object(), m_progress);
    const std::map<std::uint64_t, std::string> ids = m_store.idsByGameObject();
    std::vector<PlayersRequest> all;
    for (const JsonNode &node : JsonNode(json)["requests"].elements()) {
        all.push_back(requestInAnswer(node));
        if (const auto id = ids.find(node["object"].whole(0)); id != ids.end())
            all.back().characterId = id->second;
    }
    return all;
}

PlayersRequest GameDesk::get(int number)
{
    const Json json = m_client.call("request", {{"number", number}}, m_progress);
    const JsonNode node(json);
    PlayersRequest request = requestInAnswer(node);
    request.proposal = decodeProposal(node["proposal"].text());
    for (const JsonNode &each : node["messages"].elements())
        request.messages.push_back({fromIso(each["time"].text()), qs(each["author"].text()),
                                    qs(each["text"].text()), each["is_note"].as<bool>()});
    const std::uint64_t object = node["object"].whole(0);
    m_sync.readObjects(std::array{object}, m_progress);
    request.characterId = m_store.findByGameObject(object).value_or(Character()).id;
    return request;
}

int GameDesk::open(const Character &character, const QString &text)
{
    if (!character.game || !character.game->object)
        fail(tr("%1 is not one of the game's characters, and the game keeps the requests")
                 .arg(qs(character.name)));
    const Json answer = m_client.call(
        "open_request", {{"object", *character.game->object}, {"text", text.toStdString()}},
        m_progress);
    return JsonNode(answer)["number"].whole(0);
}

void GameDesk::act(int number, const std::string &step, const std::string &text, const Json &scope)
{
    m_client.call("act_on_request",
                  {{"number", number}, {"step", step}, {"text", text}, {"scope", scope}},
                  m_progress);
}

void GameDesk::take(int number, Step step, const QString &text)
{
    static constexpr std::array steps{"reply", "note", "assign", "refuse", "withdraw"};
    act(number, steps.at(static_cast<size_t>(step)), text.toStdString(), {});
}

/// What the game is to let an approval touch: the skills that change, under any name that it may
/// have for them, with their branches; and "*" if a stat or a template changes.
Json GameDesk::scopeOf(const Revision &revision) const
{
    std::set<std::string> names;
    for (const Change &change :
         ChangeWords::worthShowing(changesBetween(revision.before, revision.after))) {
        if (change.path[0] != "skills") {
            names.insert(change.path[0].ends_with("order") ? "" : "*");
            continue;
        }
        for (const SkillTree *tree : {&revision.before.skills, &revision.after.skills}) {
            const int position = tree->positionOf(change.path[1]);
            for (const SkillRow &row :
                 position == SkillTree::none ? SkillTree() : tree->branchAt(position))
                names.insert({row.skill, m_content.skills.nameOf(row.skill),
                              revision.before.game->rows.valueOr(row.skill, {}).name});
        }
    }
    return names;
}

void GameDesk::attach(int number, const Revision &revision)
{
    if (!revision.before.game || hasUnsentChanges(revision.before))
        fail(tr("%1 has changes that the game does not, on which a proposal cannot build. Send "
                "those or drop them first")
                 .arg(qs(revision.before.name)));
    // Nothing else would reach the game, though the request would be called approved.
    Character sent = revision.after;
    sent.game = withValuesOf(revision.before, *revision.before.game);
    Revision inGame{revision.before, asInGame(sent)};
    for (const Change &change :
         ChangeWords::worthShowing(changesBetween(inGame.before, inGame.after))) {
        if (!change.path[0].ends_with("order"))
            fail(tr("The game has no place for a change to '%1'. Save that by itself, and propose "
                    "the rest")
                     .arg(qs(change.path.back())));
    }
    act(number, "propose", encodeProposal(revision), scopeOf(revision));
}

void GameDesk::approve(const PlayersRequest &reviewed, const QString &reply)
{
    const PlayersRequest request = get(reviewed.number);
    request.requireUndecided();
    request.requireCharacter();
    m_sync.apply(
        request.characterId, [&](const Character &now) { return reviewed.appliedTo(now); },
        {{"request",
          {{"number", reviewed.number},
           {"proposals", reviewed.proposals},
           {"reply", reply.toStdString()}}}},
        m_progress);
}

} // namespace skillwright
