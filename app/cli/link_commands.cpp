#include "app/cli/character_editing.h"
#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "app/cli/progress_line.h"
#include "app/cli/remote.h"
#include "engine/records/json_node.h"
#include "models/game/mapping_proposal.h"
#include "models/link/game_records.h"
#include "models/link/game_sync.h"
#include "models/link/link_settings.h"
#include "models/link/publication.h"
#include "models/storage/output.h"
#include <nlohmann/json.hpp>

namespace skillwright::cli {

namespace {

/// The game that the project is connected to, for the length of one command.
struct Linked
{
    explicit Linked(Call &call)
        : client(loginOf(call))
    {}

    static LinkLogin loginOf(Call &call)
    {
        if (std::optional<LinkLogin> login = loginIfConnected(call))
            return *login;
        throw Error("This project is not connected to a game. Run: link connect PROJECT ADDRESS");
    }

    EventLoops eventLoops;
    LinkClient client;
};

Status answerWithGame(Call &call, const GameInfo &game)
{
    const bool differs = game.content && game.digest != digestOf(bundleOf(call.content()));
    QStringList unsent;
    for (const CharacterSummary &each : call.characters().list()) {
        if (each.waitsToBeSent())
            unsent << qs(each.name);
    }
    std::string text = format("Connected to {} as {}, who may {}.\n", game.name.toStdString(),
                              game.account.toStdString(), game.rights.join(", ").toStdString());
    text += game.content ? format("Its content, version {}, {} this project's.\n", *game.content,
                                  differs ? "differs from" : "is")
                         : "Nothing has been published to it.\n";
    if (!unsent.isEmpty())
        text += format("Waiting to be sent: {}.\n", unsent.join(", ").toStdString());
    return call.answer({{"game", game.name.toStdString()},
                        {"account", game.account.toStdString()},
                        {"rights", jsonList(game.rights)},
                        {"content", game.content ? Json(*game.content) : Json()},
                        {"content_differs", differs},
                        {"unsent", jsonList(unsent)}},
                       text);
}

Status connectLink(Call &call)
{
    const EventLoops eventLoops;
    const LinkLogin login =
        loginAt(call, call.text("ADDRESS"), qEnvironmentVariable(LinkSettings::tokenVariable));
    LinkClient client(login);
    Content content = call.content();
    const GameMapping mapping = GameSync(client, content, call.characters(), {}).fittedMapping();
    if (const QStringList fitted = MappingProposal::differences(content.project.game, mapping);
        !fitted.isEmpty()) {
        content.project.game = mapping;
        call.folder().save(content);
        Call::say(format("The mapping is fitted to the game's characters. {}.",
                         fitted.join(", ").toStdString()));
    }
    LinkSettings settings(call.folder().path());
    settings.connectTo(login);
    if (call.has("--keep-token"))
        settings.keepToken(login.token);
    return answerWithGame(call, client.game());
}

Status disconnectLink(Call &call)
{
    const EventLoops eventLoops;
    LinkSettings(call.folder().path()).disconnect();
    return call.answer({{"connected", false}}, "Disconnected.\n");
}

Status showLink(Call &call)
{
    Linked linked(call);
    return answerWithGame(call, linked.client.greet());
}

Status synchronise(Call &call, const std::function<void(GameSync &, const Progress &)> &work)
{
    using enum GameImport::Winner;
    Linked linked(call);
    GameSync sync(linked.client, call.content(), call.characters(), [&](const Content &content) {
        call.folder().save(content);
        Call::say("Skills that the catalogue lacked have been added to it.");
    });
    if (call.has("--prefer"))
        sync.setRuling(
            {call.choice<GameImport::Winner>("--prefer", {{"staff", Staff}, {"game", Game}})});
    work(sync, ProgressLine().progress());

    static constexpr std::array words{"read", "applied", "conflict", "refused", "waiting"};
    Json characters = Json::array();
    std::string text;
    for (const GameOutcome &each : sync.outcomes()) {
        characters.push_back({{"id", orNull(each.id)},
                              {"name", each.name.toStdString()},
                              {"outcome", words.at(static_cast<size_t>(each.kind))},
                              {"notes", jsonList(each.lines)}});
        text += line(each.sentence());
    }
    if (std::ranges::count(sync.outcomes(), GameOutcome::Kind::Conflict, &GameOutcome::kind) > 0)
        Call::say("--prefer staff or --prefer game settles a conflict.");
    return call.answer({{"characters", characters}}, text.empty() ? "Nothing has changed.\n" : text,
                       std::ranges::any_of(sync.outcomes(),
                                           [](const GameOutcome &each) {
                                               return each.needsStaff()
                                                      || each.kind == GameOutcome::Kind::Waiting;
                                           })
                           ? Status::Failed
                           : Status::Done);
}

Status readLink(Call &call)
{
    return synchronise(call, [&](GameSync &sync, const Progress &progress) {
        if (call.has("--character"))
            sync.read({call.characters().load(call.text("--character")).id}, progress);
        else
            sync.catchUp(progress);
    });
}

Status sendLink(Call &call)
{
    const std::string only =
        call.has("--character") ? call.characters().load(call.text("--character")).id : "";
    std::vector<std::string> ids;
    for (const CharacterSummary &each : call.characters().list(only)) {
        if (!only.empty() || (each.waitsToBeSent()))
            ids.push_back(each.id);
    }
    return synchronise(call,
                       [&](GameSync &sync, const Progress &progress) { sync.send(ids, progress); });
}

int numberOfRecord(const Call &call, const QString &name)
{
    return static_cast<int>(call.number(name, 1, INT_MAX / 2));
}

Status publishLink(Call &call)
{
    Linked linked(call);
    const Publication publication =
        call.has("--back-to") ? Publication::ofVersion(numberOfRecord(call, "--back-to"),
                                                       linked.client, call.characters())
                              : Publication::of(call.content(), linked.client, call.characters());
    Json json{{"changes", jsonList(publication.changes())}, {"published", nullptr}};
    std::string text;
    for (const QString &change : publication.changes())
        text += line(change);
    if (publication.isInForce()) {
        text = "The game has just this content already.\n";
    } else if (!call.has("--dry-run")) {
        const int number = publication.publish(linked.client, call.text("--note"));
        json["published"] = number;
        text += format("The game has taken it up, as version {}.\n", number);
    }
    return call.answer(json, text);
}

template<auto fetch>
Status listRecords(Call &call)
{
    const auto timeIn = [&](const QString &name) {
        return call.has(name) ? std::optional(fromIso(call.text(name).toStdString()))
                              : std::nullopt;
    };
    const ListingQuery query{call.text("--character"),
                             timeIn("--since"),
                             timeIn("--until"),
                             call.has("--reported"),
                             call.has("--before") ? std::optional(numberOfRecord(call, "--before"))
                                                  : std::nullopt,
                             call.content().project.game};
    Linked linked(call);
    const GameListing listing = fetch(linked.client, query, {});
    if (listing.hasOlder)
        Call::say(format("--before {} lists older ones.", listing.numbers.back()));
    return call.answer({{"entries", *listing.json}, {"has_older", listing.hasOlder}},
                       xmlSafe(qs(printed(listing.table))).toStdString());
}

Status fetchFight(Call &call)
{
    Output::requireAllowed(call.text("FILE"));
    Linked linked(call);
    Output::write(call.text("FILE"),
                  GameRecords::replay(linked.client, numberOfRecord(call, "NUMBER")).text);
    return call.answer({{"file", call.text("FILE").toStdString()}}, "");
}

} // namespace

Commands linkCommands()
{
    const Argument one{"--character", "Only this character", "NAME"};
    const Argument prefer{"--prefer", "Whose value stands in a conflict: staff or game", "SIDE"};
    const Argument before{"--before", "Only those with lower numbers", "NUMBER"};
    Commands commands{
        {"link",
         "connect",
         format("Connect the project to its game. The token is asked for, or is in {}",
                LinkSettings::tokenVariable),
         {{"ADDRESS", "That of the game's web site"},
          {"--keep-token", "Keep the token in the system's keychain"}},
         connectLink},
        {"link",
         "status",
         "Say whether the game answers, has this content, and what waits to be sent",
         {},
         showLink},
        {"link",
         "read",
         "Read the characters that have changed in the game",
         {one, prefer},
         readLink},
        {"link",
         "send",
         "Apply the unsent changes to what the game has now",
         {one, prefer},
         sendLink},
        {"link",
         "publish",
         "Give the game this project's content, and list what that changes",
         {{"--note", "Why, for the list of versions", "TEXT"},
          {"--back-to", "Give it an earlier version of its own instead", "NUMBER"},
          {"--dry-run", "Only list what would change"}},
         publishLink},
        {"link",
         "versions",
         "List the versions that have been published",
         {before},
         listRecords<GameRecords::versions>},
        {"link",
         "ledger",
         "List the changes that the game has on record",
         {one, before},
         listRecords<GameRecords::ledger>},
        {"link",
         "fights",
         "List the live fights that the game keeps",
         {one,
          {"--since", "Only those that began at or after it", "TIME"},
          {"--until", "Only those that began at or before it", "TIME"},
          {"--reported", "Only those with a bug report"},
          before},
         listRecords<GameRecords::fights>},
        {"link",
         "fetch",
         "Save a live fight as a replay",
         {{"NUMBER", "As link fights lists it"}, {"FILE", "The .swreplay to write"}},
         fetchFight}};
    for (Command &command : commands)
        command.arguments.push_back(
            {"--timeout", "How long to wait for each answer (30)", "SECONDS"});
    commands.push_back({"link",
                        "disconnect",
                        "Forget the game's address, and any token that was kept",
                        {},
                        disconnectLink});
    return commands;
}

} // namespace skillwright::cli
