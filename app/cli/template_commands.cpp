#include "app/cli/printing.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/skills/ladders.h"
#include "engine/skills/merge.h"
#include "models/exchange/reports.h"
#include "models/strings.h"

#include <nlohmann/json.hpp>

namespace skillwright::cli {
namespace {

Status merge(Call &call)
{
    const Lineage lineage = call.lineage();
    const Character character = makeCharacter(call.content(), lineage, "");
    for (const MergeNote &note : mergeTemplates(call.content(), lineage).notes)
        Call::say("note: " + note.message);
    return answerWithSheet(call, character);
}

Status ranks(Call &call)
{
    const Content &content = call.content();
    requireUsable(content, {RecordKind::Project, {}}, "/rules/ranks");
    requireReadable(content, {RecordKind::Skill, {}});
    warnOfUnreadable(content);

    const Ladders ladders(content);
    TextRows rows{{"Skill", "Ceiling"}};
    for (size_t rank = 1; rank < ladders.ranks().size(); ++rank)
        rows.front().push_back(ladders.ranks()[rank].name);
    rows.front().emplace_back("Set by");
    for (const SkillDefinition &skill : content.skills) {
        const Ladder ladder = ladders.of(skill.id);
        if (ladder.isPerk)
            continue;
        std::vector<std::string> &row =
            rows.emplace_back(std::vector{skill.name, ladder.ceiling.toString()});
        for (size_t rank = 1; rank < ladder.starts.size(); ++rank)
            row.push_back(std::to_string(ladder.starts[rank]));
        row.push_back(ladder.setBy ? content.nameOf(*ladder.setBy) : "the die");
    }
    return call.answer(ranksJson(content), columns(rows, 1, ladders.ranks().size()));
}

} // namespace

Commands templateCommands()
{
    return {{"", "merge", "Show the tree that a new character would get", withLineage({}), merge},
            {"", "ranks", "Show where each skill's ranks start", {}, ranks}};
}

} // namespace skillwright::cli
