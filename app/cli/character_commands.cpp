#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/character_rules.h"
#include "engine/skills/player_sheet.h"
#include "engine/skills/trainer.h"
#include "engine/skills/tree_edits.h"

#include <nlohmann/json.hpp>

namespace skillwright::cli {
namespace {

using Values = std::vector<std::pair<Field, FieldValue>>;

QString optionFor(Field field)
{
    return "--" + qs(keyFor(field)).replace('_', '-');
}

Values givenValues(const Call &call)
{
    Values values;
    for (const Field field : allFields) {
        if (const QString option = optionFor(field); call.has(option))
            values.emplace_back(field, call.fieldValue(option));
    }
    return values;
}

int parentOf(Call &call, const Character &character)
{
    return call.has("--parent") ? rowOf(call, character, "--parent") : SkillTree::none;
}

Status create(Call &call)
{
    if (!call.has("--insist"))
        requireAllowed(call.content(), call.lineage());
    const std::string name = call.text("NAME").trimmed().toStdString();
    return answerWithSheet(
        call, call.characters().add(makeCharacter(call.content(), call.lineage(), name),
                                    signatureOf(call)));
}

Status show(Call &call)
{
    requireReadable(call.content(), {RecordKind::Project, {}});
    const Character character = call.has("--at")
                                    ? call.characters().asOf(call.text("NAME"), timeOf(call))
                                    : call.characters().load(call.text("NAME"));
    if (!call.has("--player"))
        return answerWithSheet(call, character);
    TextRows rows;
    Json lines = Json::array();
    std::vector<PlayerLine> sheet =
        playerSheet(character.skills, call.content().skills, Ladders(call.content()), timeOf(call));
    if (call.has("--by-group"))
        sortByGroup(sheet, call.content().rules());
    for (const PlayerLine &line : sheet) {
        rows.push_back({line.name, line.rank + (line.timerRuns ? " *" : "")});
        if (call.has("--by-group"))
            rows.back().insert(rows.back().begin(), line.group);
        lines.push_back({{"name", line.name}, {"rank", line.rank}, {"timer_runs", line.timerRuns}});
        if (!line.group.empty())
            lines.back()["group"] = line.group;
    }
    return call.answer({{"lines", lines}}, columns(rows));
}

Status set(Call &call)
{
    const Values values = givenValues(call);
    if (values.empty() && !call.has("--hold") && !call.has("--release"))
        throw Error("Give at least one value to set, such as --curr 5");
    if (call.has("--hold") && call.has("--release"))
        throw Error("Give --hold or --release, not both");
    return editCharacter(call, [&](Character &character) {
        const int row = rowOf(call, character, "SKILL");
        if (call.has("--hold"))
            setHeld(character.skills, row, true);
        Branchings branched = setFields(character.skills, row, values);
        if (call.has("--release"))
            appendAll(branched, setHeld(character.skills, row, false));
        return branched;
    });
}

Status add(Call &call)
{
    return editCharacter(call, [&](Character &character) {
        const int parent = parentOf(call, character);
        const SkillRow row{.skill = call.record(RecordKind::Skill, "SKILL")};
        return addSkill(character.skills,
                        withValues(row, givenValues(call), parent == SkillTree::none), parent);
    });
}

Status remove(Call &call)
{
    return editCharacter(call, [&](Character &character) {
        return removeSkill(character.skills, rowOf(call, character, "SKILL"));
    });
}

Status move(Call &call)
{
    return editCharacter(call, [&](Character &character) {
        return moveSkill(character.skills, rowOf(call, character, "SKILL"),
                         parentOf(call, character));
    });
}

Status use(Call &call)
{
    using enum Outcome;
    const auto outcome = call.choice<Outcome>(
        "--outcome", {{"success", Success}, {"failure", Failure}, {"teach", Teach}});
    const Instant now = timeOf(call);
    const Content &content = call.content();
    requireUsable(content, {RecordKind::Project, {}}, "/rules/gain");
    const Ladders ladders(content);
    Trainer trainer(content.rules(), content.skills, ladders);
    if (call.has("--teacher") && outcome != Teach)
        throw Error("--teacher goes with --outcome teach");
    const std::optional<Character> teacher =
        call.has("--teacher") ? std::optional(call.characters().load(call.text("--teacher")))
                              : std::nullopt;
    Gain gain;
    call.characters().update(
        call.text("NAME"),
        [&](Character &character) {
            followEquipment(character, content);
            const std::string skill = character.skills[rowOf(call, character, "SKILL")].skill;
            requireReadable(content, {RecordKind::Skill, skill});
            requireMeans(character, skill, content);
            if (content.skills.contains(skill))
                requireUsable(content, {RecordKind::Skill, skill}, "/gain");
            gain = teacher ? trainer.teach(character, *teacher, skill, now)
                           : trainer.exercise(character, skill, outcome, now);
        },
        signatureOf(call));

    Json branched = Json::array();
    for (const Branching &branching : gain.branched)
        branched.push_back(branching.skill);
    const std::vector<std::string> messages = trainer.tell(gain, false);
    Json json{{"gained", gain.gained()}, {"branched", branched}, {"curr", gain.to.toDouble()}};
    for (const ReportGain report : systemCommands().all<ReportGain>())
        report(json, gain, content);
    json["messages"] = messages;
    return call.answer(json, !messages.empty() ? joined(messages, "\n") + '\n'
                                               : format("No gain: {}.\n", describe(*gain.refused)));
}

Status exportFile(Call &call)
{
    const Character character = call.characters().load(call.text("NAME"));
    CharacterStore::writeFile(call.text("FILE"), character);
    return call.answer({{"file", call.text("FILE").toStdString()}}, "");
}

Status importFile(Call &call)
{
    requireReadable(call.content(), {RecordKind::Project, {}});
    Character character = CharacterStore::readFile(call.text("FILE"));
    if (call.has("--as")) {
        character = asAnother(character);
        character.name = call.text("--as").trimmed().toStdString();
    }
    return answerWithSheet(call, call.characters().add(character, signatureOf(call)));
}

std::vector<Argument> withValueOptions(std::vector<Argument> arguments, bool needsStAndMax)
{
    for (const Field field : allFields) {
        arguments.push_back({optionFor(field).toStdString(),
                             format("{}{}", labelFor(field), isRequired(field) ? "" : ", or none"),
                             "V", needsStAndMax && (field == Field::St || field == Field::Max)});
    }
    return arguments;
}

} // namespace

Commands characterCommands()
{
    const std::string group = "character";
    const Argument name{"NAME", "The character"};
    const Argument skill{"SKILL", "The skill, by name or id"};
    const Argument parent{"--parent", "The skill to branch from; the top level if left out",
                          "SKILL"};
    const Argument file{"FILE", "A JSON file"};
    return {
        signedCommand({group, "create", "Make a character from templates",
                       withLineage({name, insistence}), create}),
        {group,
         "show",
         "Show a character's sheet",
         {name,
          {"--by-group", "With --player: by the skills' groups"},
          {"--player", "As the player sees it"},
          {"--at", "As it was then, in ISO 8601", "TIME"}},
         show},
        storing(
            {group, "set", "Set values on a skill; branching follows",
             withValueOptions(
                 {name, skill, {"--hold", "Keep it closed"}, {"--release", "Let it open again"}},
                 false),
             set}),
        storing({group, "add", "Add a skill to the tree",
                 withValueOptions({name, skill, parent}, true), add}),
        storing({group,
                 "remove",
                 "Remove a skill; its branches take its place",
                 {name, skill},
                 remove}),
        storing({group, "move", "Move a skill with its branches", {name, skill, parent}, move}),
        storing({group,
                 "use",
                 "Apply an outcome, as the game would",
                 {name,
                  skill,
                  {"--outcome", "success, failure or teach", "OUTCOME", true},
                  {"--at", "When, in ISO 8601 (now)", "TIME"},
                  {"--teacher", "Who teaches; needs the higher Curr", "NAME"}},
                 use}),
        {group, "export", "Write a character as JSON", {name, file}, exportFile},
        storing({group,
                 "import",
                 "Add a character from JSON, changing no value",
                 {file, {"--as", "Add a copy under this name", "NAME"}},
                 importFile})};
}

} // namespace skillwright::cli
