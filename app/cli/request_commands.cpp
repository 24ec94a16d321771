#include "app/cli/character_editing.h"
#include "engine/characters/requests.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/bases.h"
#include "engine/skills/merge.h"
#include "models/names.h"

namespace skillwright::cli {
namespace {

Status swap(Call &call)
{
    const std::string skill = call.record(RecordKind::Skill, "NEW");
    requireUsable(call.content(), {RecordKind::Skill, skill});
    return editCharacter(call, [&](Character &character) {
        return swapSkill(character.skills, rowOf(call, character, "SKILL"),
                         {.skill = skill, .values = suggestedValues(call.content(), skill)},
                         {!call.has("--afresh"), !call.has("--drop-branches")});
    });
}

Status learn(Call &call)
{
    const Lineage from = call.lineage();
    if (std::ranges::count(templateKinds, false,
                           [&](RecordKind kind) { return from[kind].empty(); })
        != 1)
        throw Error("Give one template to learn from: --class, --subclass or --race");
    const RecordKind kind = *std::ranges::find(templateKinds, false,
                                               [&](RecordKind each) { return from[each].empty(); });
    requireUsable(call.content(), {kind, from[kind]});
    const Template source = wholeTemplate(call.content(), {kind, from[kind]});
    const int position = source.skills.positionOf(call.record(RecordKind::Skill, "SKILL"));
    if (position == SkillTree::none)
        throw Error(format("{} does not have '{}'", source.name, call.text("SKILL").toStdString()));
    return editCharacter(call, [&](Character &character) {
        return learnFrom(character.skills, source.skills, position, call.has("--branches"));
    });
}

Status branch(Call &call)
{
    return editCharacter(call, [&](Character &character) {
        return branchNow(character.skills, rowOf(call, character, "SKILL"));
    });
}

Status clearTimer(Call &call)
{
    return editCharacter(call, [&](Character &character) {
        character.skills[rowOf(call, character, "SKILL")].timerEnds.reset();
        return Branchings();
    });
}

Status edit(Call &call)
{
    return editCharacter(call, [&](Character &character) {
        for (const QString &setting : listIn(call.text("--stats"))) {
            const std::string stat = setting.section('=', 0, 0).trimmed().toStdString();
            if (!call.content().rules().stats.contains(stat) && !character.stats.contains(stat))
                throw Error(format("There is no stat '{}'.{}", stat,
                                   suggestion(stat, call.content().rules().stats.keys())));
            character.stats[stat] = wholeNumber(setting.section('=', 1));
        }
        if (call.has("--flags"))
            character.flags.clear();
        for (const QString &flag : listIn(call.text("--flags")))
            appendOnce(character.flags, flag.toStdString());
        if (call.has("--equipment"))
            character.equipment.clear();
        for (const QString &item : listIn(call.text("--equipment")))
            character.equipment.push_back(Names::require(call.content(), RecordKind::Item, item));
        if (call.has("--notes"))
            character.notes = call.text("--notes").toStdString();
        if (call.has("--name"))
            character.name = call.text("--name").trimmed().toStdString();
        return Branchings();
    });
}

} // namespace

Commands requestCommands()
{
    const std::string group = "character";
    const Argument name{"NAME", "The character"};
    const Argument skill{"SKILL", "The skill, by name or id"};
    return {
        storing({group,
                 "swap",
                 "Swap one skill for another",
                 {name,
                  skill,
                  {"NEW", "The skill to take its place"},
                  {"--afresh", "Do not carry the progress over"},
                  {"--drop-branches", "Do not carry the branches over"}},
                 swap}),
        storing({group, "learn", "Learn a skill from any template",
                 withLineage({name, skill, {"--branches", "With its whole branch"}}, false),
                 learn}),
        storing({group, "branch", "Open a skill, or its branches, now", {name, skill}, branch}),
        storing(
            {group, "clear-timer", "Let a skill gain again at once", {name, skill}, clearTimer}),
        storing({group,
                 "edit",
                 "Change a character's name, stats, flags, equipment or notes",
                 {name,
                  {"--name", "A new name", "NAME"},
                  {"--stats", "Such as str=12,dex=9", "LIST"},
                  {"--flags", "Replaces the flags", "LIST"},
                  {"--equipment", "Replaces the equipment", "LIST"},
                  {"--notes", "Replaces the notes", "TEXT"}},
                 edit})};
}

} // namespace skillwright::cli
