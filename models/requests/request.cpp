#include "models/requests/request.h"

#include "engine/records/codec.h"
#include "engine/records/json_node.h"
#include "models/strings.h"
#include <array>
#include <nlohmann/json.hpp>

namespace skillwright {

namespace {

constexpr std::array requestStatuses{"open", "proposed", "approved", "refused", "withdrawn"};

} // namespace

std::string wordFor(PlayersRequest::Status status)
{
    return requestStatuses.at(static_cast<size_t>(status));
}

PlayersRequest::Status requestStatusCalled(const std::string &word)
{
    const auto *const found = std::ranges::find(requestStatuses, word);
    if (found == requestStatuses.end())
        fail(QCoreApplication::translate("Request", "A request cannot be '%1'").arg(qs(word)));
    return static_cast<PlayersRequest::Status>(found - requestStatuses.begin());
}

void PlayersRequest::requireUndecided() const
{
    if (!isUndecided())
        fail(QCoreApplication::translate("Request", "Request %1 is %2 already")
                 .arg(number)
                 .arg(qs(wordFor(status))));
}

void PlayersRequest::requireCharacter() const
{
    if (characterId.empty())
        fail(tr("%1 cannot be read from the game. A character needs a class, and so a skill tree, "
                "before staff can change it. Reply to the player, or refuse the request")
                 .arg(character));
}

Character PlayersRequest::appliedTo(const Character &now) const
{

    if (!proposal)
        fail(tr("No change has been proposed for request %1").arg(number));
    std::optional<Character> result =
        withIntents(now, proposal->before, proposal->after, Raises::NeverSent);
    if (!result)
        fail(tr("Some of the same values of %1 have changed since this was proposed. Propose it "
                "again")
                 .arg(character));
    if (ChangeWords::worthShowing(changesBetween(now, *result)).empty())
        fail(tr("%1 has these values already").arg(character));
    return *std::move(result);
}

/// Each editor has an id of its own for the character, and its own record of the game.
std::string encodeProposal(Revision revision)
{
    for (Character *character : {&revision.before, &revision.after}) {
        character->id.clear();
        character->game.reset();
    }
    if (ChangeWords::worthShowing(changesBetween(revision.before, revision.after)).empty())
        fail(QCoreApplication::translate(
            "Request", "That would change nothing, so there is nothing to propose"));
    return Json{{"before", characterToJson(revision.before)},
                {"after", characterToJson(revision.after)}}
        .dump();
}

std::optional<Revision> decodeProposal(const std::string &text)
{
    if (text.empty())
        return std::nullopt;
    const Json json = parseJson(text);
    return Revision{characterFromJson(JsonNode(json)["before"].json()),
                    characterFromJson(JsonNode(json)["after"].json())};
}

} // namespace skillwright
