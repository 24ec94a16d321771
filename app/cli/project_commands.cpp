#include "app/cli/printing.h"
#include "engine/checks/checks.h"
#include "engine/combat/fight.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/exchange/reports.h"
#include "models/names.h"

#include <nlohmann/json.hpp>

namespace skillwright::cli {
namespace {

Status makeProject(Call &call)
{
    const QString path = QDir(call.text("PROJECT")).absolutePath();
    if (call.has("--example") && call.has("--die"))
        throw Error("An example has its own die; give --die or --example, not both");
    if (call.has("--example"))
        ProjectFolder::copyExample(call.text("--example"), path);
    else
        ProjectFolder::create(path, QDir(path).dirName(),
                              call.has("--die")
                                  ? static_cast<int>(call.number("--die", 2, limits::dieSides))
                                  : Rules().die);
    return call.answer({{"project", path.toStdString()}},
                       format("Made the project {}\n", path.toStdString()));
}

Status check(Call &call)
{
    Problems problems = Names::allProblems(call.content());
    try {
        const std::vector<CharacterSummary> roster = call.characters().list();
        appendAll(problems, checkFights(call.content(), problems, [&](const std::string &name) {
                      return call.characters().load(qs(name));
                  }));
        for (const CharacterSummary &character : roster)
            if (!character.isDeleted)
                appendAll(problems,
                          checkCharacter(call.content(), call.characters().load(qs(character.id))));
    } catch (const Error &error) {
        problems.push_back({.record = {RecordKind::Character, {}}, .message = error.what()});
    }
    std::string text;
    for (const Problem &problem : problems)
        text += format("{}: {}: {}\n", fileOf(problem.record),
                       problem.severity == Severity::Error ? "error" : "warning", problem.text());
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    text += format("Errors: {}. Warnings: {}.\n", errors, std::ssize(problems) - errors);
    return call.answer(problemsJson(problems), text, errors > 0 ? Status::Failed : Status::Done);
}

Status database(Call &call)
{
    using enum CharacterDatabase::IfMissing;
    if (call.has("--set") && (call.has("--reset") || call.text("--set").isEmpty()))
        throw Error("Give either --set with a file, or --reset");
    if (call.has("--create") && !call.has("--set"))
        throw Error("--create goes with --set");
    CharacterDatabase &database = call.characters().database();
    if (call.has("--set") && !call.has("--create") && !QFile::exists(call.text("--set")))
        Call::say("--create starts a new database.");
    if (call.has("--set") || call.has("--reset"))
        database.relocate(call.text("--set"), call.has("--create") ? Create : Refuse);
    const std::string location = database.file().toStdString();
    return call.answer({{"database", location}}, location + '\n');
}

} // namespace

Commands projectCommands()
{
    return {{"",
             "new",
             "Make a project",
             {{"--die", "The die's sides (20)", "N"},
              {"--example", "Start from a copy of an example, such as desert", "NAME"}},
             makeProject},
            {"", "check", "List errors and warnings; exit with 1 if there are errors", {}, check},
            {"",
             "database",
             "Show or set where this user keeps the project's characters",
             {{"--set", "Use this file", "FILE"},
              {"--create", "Start a new database there, if there is none"},
              {"--reset", "Use characters.db in the project"}},
             database}};
}

} // namespace skillwright::cli
