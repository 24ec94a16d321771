#include "app/cli/printing.h"
#include "engine/core/text.h"
#include "models/exchange/table_export.h"
#include "models/exchange/table_import.h"
#include "models/game/game_export.h"
#include "models/storage/output.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright::cli {
namespace {

std::optional<RecordKind> templateKind(const Call &call)
{
    if (!call.has("--kind"))
        return std::nullopt;
    const std::optional<RecordKind> kind = kindWithNoun(nameKey(call.text("--kind")).toStdString());
    if (!kind || !isTemplate(*kind))
        throw Error(format("--kind must be class, subclass or race, not '{}'",
                           call.text("--kind").toStdString()));
    return kind;
}

Status importTable(Call &call, const std::string &key, std::optional<RecordKind> kind)
{
    const ImportedTable table =
        TableImport::fromFile(call.content(), call.text("FILE"),
                              {kind, call.text("--name"), {}, call.text("--encoding")});
    Json ids = Json::array();
    for (const RecordKey &record : table.records)
        ids.push_back(record.id);
    if (!call.has("--dry-run"))
        call.folder().save(table.content);
    Call::say(table.report.join('\n').toStdString());
    return call.answer(
        {{key, ids}},
        call.has("--dry-run")
            ? printed(withoutEmptyColumns(recordTable(table.content, table.records.front().kind,
                                                      ids.get<std::vector<std::string>>())))
            : "");
}

Status write(Call &call, const std::string &text)
{
    Output::write(call.text("FILE"), text);
    return call.answer({{"file", call.text("FILE").toStdString()}}, "");
}

Status exportRules(Call &call)
{
    const bool isPython = call.text("FILE").endsWith(".py", Qt::CaseInsensitive);
    return write(call,
                 exportForGame(call.content(), isPython ? GameFormat::Python : GameFormat::Json));
}

} // namespace

Commands exchangeCommands()
{
    const Argument table{"FILE", "A table: CSV, or as a spreadsheet copies it"};
    const Argument csv{"FILE", "The CSV file to write"};
    const Argument kind{"--kind", "class, subclass or race", "KIND"};
    const Argument encoding{
        "--encoding", "Of a file that is not Unicode, such as windows-1251 (windows-1252)", "NAME"};
    const Argument dryRun{"--dry-run", "Show the result, and store nothing"};
    return {{"import",
             "templates",
             "Read templates from a table with a row for each skill",
             {table,
              kind,
              {"--name", "The template, for a table that does not name it", "NAME"},
              encoding,
              dryRun},
             [](Call &call) { return importTable(call, "templates", templateKind(call)); }},
            {"import",
             "skills",
             "Read skills from a table",
             {table, encoding, dryRun},
             [](Call &call) { return importTable(call, "skills", RecordKind::Skill); }},
            {"import",
             "items",
             "Read items from a table",
             {table, encoding, dryRun},
             [](Call &call) { return importTable(call, "items", RecordKind::Item); }},
            {"export",
             "templates",
             "Write the classes, or another kind, as CSV",
             {csv, kind},
             [](Call &call) {
                 return write(call, exportCsv(call.content(),
                                              templateKind(call).value_or(RecordKind::Class)));
             }},
            {"export",
             "skills",
             "Write the skills as CSV",
             {csv},
             [](Call &call) { return write(call, exportCsv(call.content(), RecordKind::Skill)); }},
            {"export",
             "items",
             "Write the items as CSV",
             {csv},
             [](Call &call) { return write(call, exportCsv(call.content(), RecordKind::Item)); }},
            {"export",
             "rules",
             "Write the rules, skills, items and templates for the game to load",
             {{"FILE", "A Python module if it ends in .py, and else JSON"}},
             exportRules}};
}

} // namespace skillwright::cli
