#include "app/cli/character_editing.h"
#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "app/cli/sandbox_step.h"
#include "engine/core/text.h"
#include "engine/sandbox/sandbox.h"
#include "models/names.h"
#include "models/tables/table.h"
#include "systems/experience/engine/awarder.h"
#include "systems/experience/engine/experience_play.h"
#include "systems/experience/engine/levels.h"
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

void reportAward(Json &json, const Gain &gain, const Content &content)
{
    const auto *award = gain.parts.find<Award>();
    if (award)
        Call::say(describe(*award, content.rules(), content.skills) + '.');
    json["experience_gained"] = award ? award->amount : 0;
}

std::string levelsText(const Character &character, const Rules &rules)
{
    TextRows rows{{"Category", "Level", "Experience", "Next at"}};
    for (const LevelLine &line : levelLines(character, rules))
        rows.push_back({line.title, std::to_string(line.level), showCount(line.amount),
                        line.next ? showCount(*line.next) : ""});
    return rows.size() > 1 ? '\n' + columns(rows, 1, 3) : "";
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
    registry.add<ReportGain>(reportAward);
    registry.add<SheetText>(levelsText);
    registry.add(SandboxStep{
        "earn N by SKILL", [](Sandbox &sandbox, const Content &content, const QString &rest) {
            return earn(sandbox,
                        Names::require(content, RecordKind::Skill, rest.section(" by ", 1)),
                        Table::parsePoints(rest.section(" by ", 0, 0)));
        }});
    registry.add(
        SandboxStep{"lose N", [](Sandbox &sandbox, const Content &, const QString &points) {
                        return lose(sandbox, Table::parsePoints(points));
                    }});
    registry.add(SandboxStep{"read ITEM", onItem<readScroll>});
}

} // namespace skillwright
