#include "app/cli/command.h"
#include "app/cli/sandbox_step.h"
#include "engine/skills/sandbox.h"
#include "models/names.h"
#include "models/tables/table.h"
#include "systems/experience/models/crossfire_import.h"

namespace skillwright::cli {

namespace {

Status importCrossfire(Call &call)
{
    const ImportedTable result = CrossfireImport(call.content(), call.text("FOLDER")).result();
    if (!call.has("--dry-run"))
        call.folder().save(result.content);
    Call::say(result.report.join('\n').toStdString());
    Json json{{"races", Json::array()}, {"classes", Json::array()}};
    for (const RecordKey &key : result.records)
        json[key.kind == RecordKind::Race ? "races" : "classes"].push_back(key.id);
    return call.answer(json, "");
}

} // namespace

} // namespace skillwright::cli

namespace skillwright {

void registerExperienceCli(Registry &registry)
{
    using namespace cli;
    registry.add(
        Command{"import",
                "crossfire",
                "Read the races, classes and skills of Crossfire",
                {{"FOLDER", "Holds its archetypes, its treasures and perhaps its exp_table"},
                 {"--dry-run", "Show the result, and store nothing"}},
                importCrossfire});
    registry.add(SandboxStep{
        "earn N by SKILL", [](Sandbox &sandbox, const Content &content, const QString &rest) {
            return sandbox.earn(Names::require(content, RecordKind::Skill, rest.section(" by ", 1)),
                                Table::parsePoints(rest.section(" by ", 0, 0)));
        }});
    registry.add(
        SandboxStep{"lose N", [](Sandbox &sandbox, const Content &, const QString &points) {
                        return sandbox.lose(Table::parsePoints(points));
                    }});
    registry.add(SandboxStep{"read ITEM", onItem<&Sandbox::read>});
}

} // namespace skillwright
