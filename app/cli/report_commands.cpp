#include "app/cli/command.h"
#include "app/cli/fighting.h"
#include "app/cli/printing.h"
#include "app/cli/progress_line.h"
#include "models/replays/replay_file.h"
#include "models/reports/change_report.h"
#include "models/reports/log_answer.h"
#include "models/storage/text_file.h"
#include "models/strings.h"

namespace skillwright::cli {

namespace {

/// "the tall man=Korga;a thin elf=Ira".
void addDescriptions(const QString &list, Encounter &encounter)
{
    for (const QString &entry : list.split(';', Qt::SkipEmptyParts)) {
        const qsizetype cut = entry.lastIndexOf('=');
        if (cut <= 0)
            throw Error(format("--known-as takes DESCRIPTION=NAME, not '{}'", entry.toStdString()));
        const int fighter = fighterOf(Call({{"--known-as", entry.mid(cut + 1).trimmed()}}, false),
                                      "--known-as", encounter);
        encounter.fighters[fighter].orders.knownAs.push_back(entry.left(cut).toStdString());
    }
}

Status explainLog(Call &call)
{
    Encounter encounter = encounterOf(call);
    addDescriptions(call.text("--known-as"), encounter);
    const LogTerms terms{fighterOf(call, "--seen-by", encounter), call.text("--prompt"),
                         call.has("--mid-fight"), call.has("--commands")};
    const LogAnswer answer = LogAnswer::of(TextFile::read(call.text("LOG")).text, encounter, terms,
                                           ProgressLine().progress());
    const QStringList cautions = answer.cautions();
    if (!answer.explanation)
        fail((QStringList{answer.words} + cautions).join(' '));

    if (call.has("--record") && answer.explanation->fight)
        ReplayFile::write(call.text("--record"), *answer.explanation->fight,
                          call.content().project.name);
    else if (call.has("--record"))
        Call::say("No replay was written, since no fight reads so.");
    const FigureTable findings = answer.findings();
    return call.answer(answer.json(),
                       line(answer.words)
                           + (findings.rows.isEmpty() ? "" : '\n' + printed(findings)) + '\n'
                           + line((QStringList{answer.tally()} + cautions).join('\n')));
}

Status reportChanges(Call &call)
{
    Call earlier({{"PROJECT", call.text("--before")}}, false);
    // A checkout of an earlier version has no database of its own.
    const ChangeReport report =
        ChangeReport::of(earlier.content(), call.content(), storedCharacters(call),
                         call.text("--replays"), ProgressLine().progress());
    QStringList lines{report.summary()};
    for (const ChangeReport::Row &row : report.rows) {
        if (!row.hasChanged && !row.parting && row.before == row.after)
            continue;
        lines << QString() << row.name << "  Before: " + row.before << "  After:  " + row.after;
        if (QString details = ChangeReport::detailsOf(row); !details.isEmpty())
            lines << "  " + details.replace('\n', "\n  ");
    }
    return call.answer(report.json(), line(lines.join('\n')));
}

} // namespace

Commands reportCommands()
{
    return {
        {"",
         "explain",
         "Tell whether a player's log is a bug or bad luck",
         {scenarioArgument,
          {"LOG", "A file with the log, as the player pasted it"},
          {"--seen-by", "The fighter whose player read it", "NAME", true},
          {"--mid-fight", "It begins after the fight did"},
          {"--commands", "Players may have typed commands that the scenario has no orders for"},
          {"--prompt", "How the prompt begins, such as '<{health}hp'", "PROMPT"},
          {"--known-as", "What the log calls fighters: 'the tall man=Korga;an elf=Ira'", "LIST"},
          {"--record", "Write a replay of a fight that reads so", "FILE"}},
         explainLog},
        {"",
         "changes",
         "What the edits since an earlier version do to all scenarios, checks and replays",
         {{"--before", "The project as it was", "PROJECT", true},
          {"--replays", "A folder of replays to run under both", "FOLDER"}},
         reportChanges}};
}

} // namespace skillwright::cli
