#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/merge.h"
#include "engine/skills/requests.h"
#include "engine/skills/sandbox.h"
#include "models/exchange/table.h"
#include "models/names.h"

#include <QRegularExpression>

namespace skillwright::cli {
namespace {

Status swap(Call &call)
{
    const std::string skill = call.record(RecordKind::Skill, "NEW");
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
    const Template &source = *call.content().templates(kind).find(from[kind]);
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

QStringList listIn(const QString &text)
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    return text.trimmed().split(comma, Qt::SkipEmptyParts);
}

int wholeNumber(const QString &text)
{
    const Hundredths number = Table::parseNumber(text);
    if (!number.isWhole())
        fail("'" + text + "' is not a whole number");
    return number.whole();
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

/// The steps of the experience system; nothing for any other.
std::optional<Sandbox::Lines> playExperience(const Content &content, Sandbox &sandbox,
                                             const QString &step)
{
    const QString act = step.section(' ', 0, 0);
    const QString rest = step.section(' ', 1).trimmed();
    if (act == "earn")
        return sandbox.earn(Names::require(content, RecordKind::Skill, rest.section(" by ", 1)),
                            Table::parsePoints(rest.section(" by ", 0, 0)));
    if (act == "lose")
        return sandbox.lose(Table::parsePoints(rest));
    if (act != "take" && act != "drop" && act != "read")
        return std::nullopt;
    const std::string item = Names::require(content, RecordKind::Item, rest);
    return act == "take"   ? sandbox.take(item)
           : act == "drop" ? sandbox.drop(item)
                           : sandbox.read(item);
}

Sandbox::Lines play(Call &call, Sandbox &sandbox, const QString &step)
{
    if (const std::optional<Sandbox::Lines> lines = playExperience(call.content(), sandbox, step))
        return *lines;
    if (step.startsWith("deed "))
        return sandbox.doDeed(step.section(' ', 1).trimmed().toStdString());
    if (step.startsWith("pick ") || step.startsWith("disarm "))
        return sandbox.tackle(
            step.startsWith("pick ") ? Obstacle::Lock : Obstacle::Trap,
            static_cast<int>(parseUnsigned(step.section(' ', 1).trimmed().toStdString(),
                                           "The difficulty", 0, limits::number)));
    if (step.startsWith("fate "))
        return sandbox.checkByFate(
            Names::require(call.content(), RecordKind::Skill, step.section(' ', 1).trimmed()));
    static const QRegularExpression shape(
        R"(^(check|succeed|fail|teach|wait)\s+(.+?)(?:\s+by\s+(.+)|\s+([+-]\d+))?$)");
    const QRegularExpressionMatch match = shape.match(step);
    const QString act = match.captured(1);
    if (!match.hasMatch() || (act == "teach") == match.captured(3).isEmpty()
        || (act != "check" && !match.captured(4).isEmpty()))
        fail("'" + step
             + "' is none of: check SKILL [+N], succeed SKILL, fail SKILL, teach SKILL by NAME, "
               "wait HOURS, earn N by SKILL, lose N, take ITEM, drop ITEM, read ITEM, deed DEED, "
               "fate SKILL, pick DIFFICULTY, disarm DIFFICULTY");
    if (act == "wait")
        return sandbox.wait(std::chrono::seconds(
            std::llround(Table::parseNumber(match.captured(2)).toDouble() * 3600)));
    const std::string skill = Names::require(call.content(), RecordKind::Skill, match.captured(2));
    if (act == "teach")
        return sandbox.teach(skill, call.characters().load(match.captured(3)));
    if (act == "check")
        return sandbox.check(skill,
                             match.captured(4).isEmpty() ? 0 : wholeNumber(match.captured(4)));
    return sandbox.exercise(skill, act == "succeed" ? Outcome::Success : Outcome::Failure);
}

Status sandbox(Call &call)
{
    const Character before = call.characters().load(call.text("NAME"));
    Sandbox box(call.content(), before, currentInstant(),
                call.has("--seed") ? call.number("--seed", 0, UINT64_MAX) : 1);
    for (const QString &step : listIn(call.text("STEPS")))
        Call::say(joined(play(call, box, step), "\n"));
    if (call.has("--keep"))
        call.characters().commit({{before, box.result()}}, signatureOf(call));
    return answerWithSheet(call, box.result());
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
                 edit}),
        storing({group,
                 "sandbox",
                 "Play on a copy of a character",
                 {name,
                  {"STEPS", "Such as \"check archery -2, wait 4, teach hunt by Amos\""},
                  {"--seed", "For the checks (1)", "S"},
                  {"--keep", "Store the result"}},
                 sandbox})};
}

} // namespace skillwright::cli
