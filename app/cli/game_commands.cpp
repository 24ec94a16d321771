#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "app/cli/progress_line.h"
#include "engine/core/text.h"
#include "models/game/arrivals.h"
#include "models/game/game_import.h"
#include "models/game/game_patch.h"
#include "models/game/game_server.h"
#include "models/game/game_source.h"
#include "models/game/mapping_proposal.h"
#include "models/storage/output.h"
#include "models/storage/text_file.h"

#include "app/cli/remote.h"
#include "engine/skills/unsent.h"
#include "models/platform.h"
#include <iostream>

namespace skillwright::cli {
namespace {

QString password(const QString &user)
{
    if (qEnvironmentVariableIsSet(GameServer::passwordVariable))
        return qEnvironmentVariable(GameServer::passwordVariable);
    if (const std::optional<QString> typed =
            platform::askForSecret("Password of " + user.toStdString()))
        return *typed;
    throw Error(format("The password of {} is needed; put it in {}", user.toStdString(),
                       GameServer::passwordVariable));
}

GameObjects readServer(Call &call, const Progress &progress)
{
    const EventLoops eventLoops;
    if (!call.has("--user"))
        throw Error("Reading the running game needs --user, a staff account's name");
    using enum GameServer::PlainHttp;
    if (GameSite::isInTheClear(call.text("FILE")) && !call.has("--allow-http"))
        Call::say("--allow-http allows plain HTTP.");
    GameServer server(
        call.text("FILE"), call.text("--user"), call.has("--allow-http") ? Allowed : OnlyToLoopback,
        std::chrono::seconds(call.numberOr("--timeout", GameSite::usualPatience, 1, 3600)));
    server.setPassword(password(call.text("--user")));
    return server.read(call.content().project.game.tree, call.text("--name"), progress);
}

GameObjects readObjects(Call &call)
{
    ProgressLine line;
    if (GameSite::isAddress(call.text("FILE"))
        || (call.has("--user") && !QFile::exists(call.text("FILE"))))
        return readServer(call, line.progress());
    return GameSource::readFile(call.text("FILE"), call.content().project.game, call.text("--name"),
                                line.progress());
}

GameImport::Winner winnerOf(const Call &call)
{
    using enum GameImport::Winner;
    return call.has("--prefer")
               ? call.choice<GameImport::Winner>("--prefer", {{"staff", Staff}, {"game", Game}})
               : Neither;
}

std::string_view wordFor(GameImport::Entry::Outcome outcome)
{
    using enum GameImport::Entry::Outcome;
    switch (outcome) {
    case New:
        return "new";
    case Changed:
        return "changed";
    case Unchanged:
        return "unchanged";
    case Refused:
        break;
    }
    return "refused";
}

/// A mapping that someone has set is only replaced on request.
Content withMapping(Call &call, const GameObjects &objects)
{
    Content content = call.content();
    const GameMapping proposed = MappingProposal::propose(objects, content.project);
    const std::string differences =
        MappingProposal::differences(content.project.game, proposed).join(", ").toStdString();
    if (differences.empty())
        return content;
    if (call.has("--remap") || MappingProposal::isWelcome(content.project, call.characters())) {
        Call::say(format("The mapping is taken from this sample. {}.", differences));
        content.project.game = proposed;
    } else {
        Call::say(format("note: --remap would fit the mapping to this sample. {}.", differences));
    }
    return content;
}

Status answerImport(const Call &call, const GameImport &import)
{
    Json characters = Json::array();
    TextRows rows{{"Character", "Skills", "Outcome"}};
    for (const GameImport::Entry &entry : import.entries()) {
        const Character &after = entry.revision.after;
        QStringList conflicts;
        for (const Conflict &conflict : entry.conflicts)
            conflicts << import.describe(entry, conflict);
        for (const QString &note : entry.notes)
            Call::say(format("note: {}: {}", entry.name.toStdString(), note.toStdString()));
        for (const QString &conflict : conflicts)
            Call::say(
                format("conflict: {}: {}.{}", entry.name.toStdString(), conflict.toStdString(),
                       call.has("--prefer")
                           ? ""
                           : " Each keeps its own until --prefer staff or --prefer game decides."));

        characters.push_back({{"id", after.id.empty() ? Json() : Json(after.id)},
                              {"name", entry.name.toStdString()},
                              {"outcome", wordFor(entry.outcome)},
                              {"conflicts", jsonList(conflicts)},
                              {"notes", jsonList(entry.notes)}});
        rows.push_back({entry.name.toStdString(), std::to_string(after.skills.size()),
                        GameImport::describe(entry).toStdString()});
    }
    for (const QString &line : import.report())
        Call::say(line.toStdString());
    return call.answer(
        {{"characters", characters}, {"added_skills", jsonList(import.addedSkills())}},
        columns(rows, 1, 1));
}

Status importEvennia(Call &call)
{
    const Content before = call.content();
    const GameImport::Winner winner = winnerOf(call);
    const GameObjects objects = readObjects(call);
    GameImport import(withMapping(call, objects), call.characters(), objects, winner);
    Signature signature = signatureOf(call);
    signature.reason = call.has("--reason") ? signature.reason : GameImport::usualReason();
    if (!call.has("--dry-run"))
        call.folder().save(import.content());
    try {
        import.store(call.characters(), signature);
    } catch (const Error &) {
        call.folder().save(before);
        throw;
    }
    return answerImport(call, import);
}

std::vector<Character> chosenCharacters(Call &call)
{
    return call.has("--character") ? std::vector{call.characters().load(call.text("--character"))}
                                   : GamePatch::unsentIn(call.characters());
}

Json revisionsJson(const Revisions &revisions)
{
    Json characters = Json::array();
    for (const auto &[before, after] : revisions)
        characters.push_back({{"id", after.id},
                              {"name", after.name},
                              {"changes", changesJson(changesBetween(before, after))}});
    return characters;
}

Status writePatch(Call &call)
{
    const GamePatch patch(call.content(), call.characters(), chosenCharacters(call));
    Json json{{"characters", revisionsJson(patch.changes())}, {"receipt", patch.id()}};
    const bool isScript = call.has("--script");
    const QStringList lines = isScript ? QStringList() : patch.lines();
    if (isScript)
        Output::requireAllowed(call.text("--script"));
    patch.recordAsSent(call.characters());
    for (const auto &[before, after] : patch.changes())
        Call::say(after.name + ": "
                  + ChangeWords(call.content())
                        .summary(changesBetween(before, after), INT_MAX)
                        .toStdString());
    for (const QString &line : patch.leftOut())
        Call::say("warning: " + line.toStdString());
    Call::say("Once the game has answered, read it again; or save its answer, and run: game sent "
              "PROJECT --answer FILE");
    if (isScript) {
        Output::write(call.text("--script"), patch.script());
        json["file"] = call.text("--script").toStdString();
        return call.answer(json, "");
    }
    json["lines"] = jsonList(lines);
    return call.answer(json, lines.join('\n').toStdString() + '\n');
}

Status takeAnswer(Call &call)
{
    if (!call.has("RECEIPT") && !call.has("--answer"))
        throw Error("Give --answer, a file with what the game answered");
    CharacterStore &store = call.characters();
    // The game prints the patch's receipt with a part for each character.
    const std::string patch = call.text("RECEIPT").section('_', 0, 0).toStdString();
    const std::string only = call.has("--character") ? store.load(call.text("--character")).id : "";
    const std::vector<std::string> inPatch = store.idsInPatch(patch);
    if (call.has("RECEIPT") && inPatch.empty())
        throw Error(
            format("No patch '{}' is awaited here. Read the characters from the game", patch));
    Signature signature = signatureOf(call);
    signature.reason = call.has("--reason") ? signature.reason : GameAnswer::usualReason();
    Revisions arrived;
    if (call.has("--answer"))
        arrived =
            GameAnswer(TextFile::read(call.text("--answer")).text)
                .record(store, signature, [&](const std::string &each, const std::string &id) {
                    return (patch.empty() || each == patch) && (only.empty() || id == only);
                });
    std::string text;
    for (const Revision &revision : arrived)
        text += format("{}: arrived.\n", revision.after.name);
    QStringList unsent;
    for (const CharacterSummary &summary : store.list(only)) {
        // In a dry run, what has arrived is not stored as such.
        const bool hasArrived =
            call.has("--dry-run") && std::ranges::any_of(arrived, [&](const Revision &each) {
                return each.after.id == summary.id && !hasUnsentChanges(each.after);
            });
        if (summary.waitsToBeSent() && !hasArrived)
            unsent << qs(summary.name);
    }
    if (!unsent.isEmpty())
        text +=
            format("{}: {}.\n",
                   call.has("--answer")
                       ? "Still unsent, since the answer does not show that the game applied them"
                       : "Unsent, until a reading or the game's answer (--answer) shows otherwise",
                   unsent.join(", ").toStdString());
    return call.answer({{"characters", revisionsJson(arrived)}, {"unsent", jsonList(unsent)}},
                       text);
}

Status writeCommand(Call &call)
{
    Output::write(call.text("FILE"), GamePatch::commandSource());
    return call.answer({{"file", call.text("FILE").toStdString()}}, "");
}

} // namespace

Commands gameCommands()
{
    const Argument one{"--character", "Only this character", "NAME"};
    return {signedCommand(
                {"import",
                 "evennia",
                 "Read characters from the game",
                 {{"FILE", "Saved output of examine or py, a copy of the game's database, or the "
                           "address of its web site"},
                  {"--name", "Only this character; or the name of one that the text does not name",
                   "NAME"},
                  {"--prefer", "Whose value stands in a conflict: staff or game", "SIDE"},
                  {"--remap", "Fit the project's mapping to what is read"},
                  {"--user",
                   format("A staff account, for an address. Its password is asked for, or is in {}",
                          GameServer::passwordVariable),
                   "NAME"},
                  {"--allow-http", "Send the password unencrypted, even across a network"},
                  {"--timeout", "How long to wait for each reply (30)", "SECONDS"}},
                 importEvennia}),
            {"game",
             "patch",
             "Print the changes not yet sent, as lines to paste into the game",
             {one, {"--script", "Write a batchcode script instead", "FILE"}},
             writePatch},
            signedCommand({"game",
                           "sent",
                           "Record what the game's answer says that it has applied",
                           {{.name = "RECEIPT",
                             .help = "Only this patch, as game patch printed it",
                             .mayBeLeftOut = true},
                            {"--answer", "The game's answer, or a log that holds it", "FILE"},
                            one},
                           takeAnswer}),
            {"game",
             "command",
             "Write the command that takes a patch's lines, for the game to install",
             {{"FILE", "Usually commands/skillwright.py"}},
             writeCommand,
             Command::Project::NotNeeded}};
}

} // namespace skillwright::cli
