#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "app/cli/remote.h"
#include "models/requests/request_review.h"
#include <nlohmann/json.hpp>

namespace skillwright::cli {

namespace {

/// The project's queue of requests, for the length of one command.
struct Desk
{
    explicit Desk(Call &call)
        : store(call.folder().path())
        , login(loginIfConnected(call))
        , desk(RequestDesk::of(call.content(), store, login, {}, signatureOf(call).author))
    {}

    RequestDesk *operator->() const { return desk.get(); }

    EventLoops eventLoops;
    CharacterStore store;
    std::optional<LinkLogin> login;
    std::unique_ptr<RequestDesk> desk;
};

int numberOfRequest(const Call &call, const QString &name = "NUMBER")
{
    return static_cast<int>(call.number(name, 1, INT_MAX / 2));
}

Json requestJson(const PlayersRequest &request)
{
    const auto who = [](const QString &name) { return orNull(name.toStdString()); };
    return {{"number", request.number},
            {"status", wordFor(request.status)},
            {"id", orNull(request.characterId)},
            {"name", request.character.toStdString()},
            {"opened", toIso(request.opened)},
            {"text", request.text.toStdString()},
            {"asked_by", who(request.askedBy)},
            {"owner", who(request.owner)},
            {"proposed_by", who(request.proposedBy)},
            {"decided_by", who(request.decidedBy)},
            {"proposal", request.proposals}};
}

Status answerWithRequest(const Call &call, const PlayersRequest &request)
{
    return call.answer(requestJson(request),
                       format("Request {}, for {}, is {}.\n", request.number,
                              request.character.toStdString(), wordFor(request.status)));
}

Status openRequest(Call &call)
{
    Desk desk(call);
    return answerWithRequest(
        call, desk->get(desk->open(desk.store.load(call.text("NAME")), call.text("TEXT"))));
}

Status listRequests(Call &call)
{
    const auto wanted =
        call.has("--status")
            ? std::optional(requestStatusCalled(call.text("--status").toLower().toStdString()))
            : std::nullopt;
    const Desk desk(call);
    Json requests = Json::array();
    TextRows rows{{"No.", "Character", "Status", "Owner", "Asks"}};
    for (const PlayersRequest &each : desk->list()) {
        if (wanted.value_or(each.status) != each.status)
            continue;
        requests.push_back(requestJson(each));
        rows.push_back({std::to_string(each.number), each.character.toStdString(),
                        wordFor(each.status), each.owner.toStdString(),
                        xmlSafe(each.text.simplified().left(80)).toStdString()});
    }
    return call.answer({{"requests", requests}}, columns(rows, 0, 0));
}

Status showRequest(Call &call)
{
    Desk desk(call);
    const RequestReview review =
        RequestReview::of(numberOfRequest(call), *desk.desk, call.content(), desk.store);
    const PlayersRequest &request = review.request;
    Json json = requestJson(request);
    json["messages"] = Json::array();
    std::string text = format("Request {}, for {}, is {}.\n{}: {}\n", request.number,
                              request.character.toStdString(), wordFor(request.status),
                              request.askedBy.toStdString(), request.text.toStdString());
    for (const auto &[at, author, words, isNote] : request.messages) {
        json["messages"].push_back({{"at", toIso(at)},
                                    {"author", author.toStdString()},
                                    {"text", words.toStdString()},
                                    {"is_note", isNote}});
        text += line(author + (isNote ? " (note): " : ": ") + words);
    }
    json.update({{"changes", changesJson(review.changes)},
                 {"obstacle", orNull(review.obstacle.toStdString())},
                 {"duel", orNull(review.duel.toStdString())}});
    if (request.proposal)
        text += line(QString("Proposal %1: ").arg(request.proposals)
                     + ChangeWords(call.content()).summary(review.changes, INT_MAX) + '\n'
                     + review.obstacle + review.duel);
    for (const auto &[title, table] :
         {std::pair("Time to grow", &review.growth), {"Granted before", &review.granted}})
        text += table->rows.isEmpty() ? "" : format("\n{}\n{}", title, printed(*table));
    return call.answer(
        json,
        xmlSafe(qs(text)).toStdString()); // a player's escape codes must not reach the terminal
}

Status approveRequest(Call &call)
{
    const Desk desk(call);
    const PlayersRequest request = desk->get(numberOfRequest(call));
    if (call.has("--proposal") && numberOfRequest(call, "--proposal") != request.proposals)
        throw Error("Another change has been proposed since that one");
    desk->approve(request, call.text("--reply"));
    Call::say(
        ("Approved: "
         + ChangeWords(call.content())
               .summary(changesBetween(request.proposal->before, request.proposal->after), INT_MAX))
            .toStdString());
    return answerWithRequest(call, desk->get(numberOfRequest(call)));
}

template<RequestDesk::Step step>
Status takeStep(Call &call)
{
    const Desk desk(call);
    desk->take(numberOfRequest(call), step,
               call.text("TEXT") + call.text("--reply") + call.text("--to"));
    return answerWithRequest(call, desk->get(numberOfRequest(call)));
}

} // namespace

void proposeInstead(Call &call)
{
    call.beforeAnswering([&call, number = numberOfRequest(call, "--request")] {
        const auto &[made, newcomers] = call.characters().rehearsed();
        if (made.empty() || !newcomers.empty() || made.front().before.id != made.back().before.id)
            throw Error("A proposal is a change to the one character that the request is about");
        const Desk desk(call);
        desk->propose(number, made.back());
        if (!call.text("--reason").trimmed().isEmpty())
            desk->take(number, RequestDesk::Step::Note, call.text("--reason"));
        Call::say(
            format("Proposed for request {}. Nothing is stored until that is approved.", number));
    });
}

Commands queueCommands()
{
    using enum RequestDesk::Step;
    const Argument number{"NUMBER", "The request's"};
    const Argument reply{"--reply", "Anything more to tell the player", "TEXT"};
    Commands commands{
        {"request",
         "open",
         "Enter a player's request",
         {{"NAME", "The character"}, {"TEXT", "What the player asks"}},
         openRequest},
        {"request",
         "list",
         "List the requests, the newest first",
         {{"--status", "open, proposed, approved, refused or withdrawn", "STATUS"}},
         listRequests},
        {"request",
         "show",
         "Show a request, and what its proposal would do",
         {number},
         showRequest},
        {"request",
         "reply",
         "Tell the player something",
         {number, {"TEXT", "The reply"}},
         takeStep<Reply>},
        {"request",
         "note",
         "Add a note, which the player does not see",
         {number, {"TEXT", "The note"}},
         takeStep<Note>},
        {"request",
         "assign",
         "Give a request an owner",
         {number, {"--to", "Who; yourself if left out", "NAME"}},
         takeStep<Assign>},
        {"request",
         "approve",
         "Apply the proposal to the character as it is now",
         {number,
          reply,
          {"--proposal", "Only if the proposal is still this one, as request show numbers it",
           "N"}},
         approveRequest},
        {"request", "refuse", "Refuse a request", {number, reply}, takeStep<Refuse>},
        {"request", "withdraw", "Withdraw a request", {number, reply}, takeStep<Withdraw>}};
    for (Command &command : commands)
        command.arguments.push_back(
            {"--author", "Who acts, in a project that has no link (your name in the settings)",
             "NAME"});
    return commands;
}

} // namespace skillwright::cli
