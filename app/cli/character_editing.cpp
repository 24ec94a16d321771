#include "app/cli/character_editing.h"

#include "app/cli/printing.h"
#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/character_rules.h"
#include "models/names.h"
#include "models/tables/table.h"

#include <QRegularExpression>

namespace skillwright::cli {

Command signedCommand(Command command)
{
    appendAll(command.arguments,
              std::vector<Argument>{
                  {"--reason", "Why, for the history", "TEXT"},
                  {"--author", "Who, for the history (your name in the settings)", "NAME"},
                  {"--dry-run", "Show the result, and store nothing"}});
    return command;
}

Command storing(Command command)
{
    command = signedCommand(std::move(command));
    command.arguments.push_back(
        {"--request", "Propose the change for this request, and store nothing", "NUMBER"});
    return command;
}

Signature signatureOf(const Call &call)
{
    return {call.text("--reason"),
            call.has("--author") ? call.text("--author") : Signature::defaultAuthor()};
}

int rowOf(Call &call, const Character &character, const QString &argument)
{
    const QString text = call.text(argument);
    // One that the catalogue has lost goes by its id alone.
    Content content = call.content();
    for (const SkillRow &row : character.skills) {
        if (!content.skills.contains(row.skill))
            content.skills.put({.id = row.skill, .name = row.skill});
    }
    const std::string skill = Names::find(content, RecordKind::Skill, text).value_or("");
    const int position = character.skills.positionOf(skill);
    if (position == SkillTree::none)
        throw Error(format("'{}' is not on {}'s tree; 'character add' adds a skill",
                           text.toStdString(), character.name));
    return position;
}

Status editCharacter(Call &call, const std::function<Branchings(Character &)> &edit)
{
    requireReadable(call.content(), {RecordKind::Project, {}});
    Branchings branched;
    const Revision revision = call.characters().update(
        call.text("NAME"),
        [&](Character &character) {
            const SkillTree before = character.skills;
            branched = edit(character);
            followTree(character, before);
        },
        signatureOf(call));
    const Changes changes = changesBetween(revision.before, revision.after);
    Call::say(changes.empty()
                  ? "Nothing changes."
                  : ChangeWords(call.content()).summary(changes, countOf(changes)).toStdString());
    for (const Branching &branching : branched)
        Call::say(branchMessage(branching, call.content().rules().wording, call.content().skills));
    return answerWithSheet(call, revision.after);
}

Json changesJson(const Changes &changes)
{
    return parseJson(encodeChanges(ChangeWords::worthShowing(changes)), Lists::AnyLength);
}

Status commitAll(Call &call, const Signature &signature,
                 const std::function<RosterChange()> &workOut, const std::string &whyNothing)
{
    RosterChange made;
    call.characters().atomically([&] {
        made = workOut();
        call.characters().commit(made.revisions, made.newcomers, signature);
    });
    const auto &[revisions, newcomers] = made;
    if (revisions.empty() && newcomers.empty() && !whyNothing.empty())
        Call::say(whyNothing);

    const ChangeWords words(call.content());
    Json characters = Json::array();
    TextRows rows{{"Character", "What", "Before", "After"}};
    for (const auto &[before, after] : revisions) {
        const Changes changes = changesBetween(before, after);
        characters.push_back({{"id", after.id},
                              {"name", after.name},
                              {"created", false},
                              {"changes", changesJson(changes)}});
        for (const Change &change : ChangeWords::worthShowing(changes))
            rows.push_back({after.name, words.subject(change).toStdString(),
                            words.value(change, change.before).toStdString(),
                            words.value(change, change.after).toStdString()});
    }
    std::string text = rows.size() > 1 ? columns(rows) : "";
    for (const Character &newcomer : newcomers) {
        characters.push_back({{"id", newcomer.id},
                              {"name", newcomer.name},
                              {"created", true},
                              {"changes", Json::array()}});
        text += newcomer.name + " joins.\n";
    }
    return call.answer({{"characters", characters}}, text.empty() ? "No value changes.\n" : text);
}

QStringList listIn(const QString &text)
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    return text.trimmed().split(comma, Qt::SkipEmptyParts);
}

Instant timeOf(const Call &call)
{
    return call.has("--at") ? fromIso(call.text("--at").toStdString()) : currentInstant();
}

int wholeNumber(const QString &text)
{
    const Hundredths number = Table::parseNumber(text);
    if (!number.isWhole())
        fail("'" + text + "' is not a whole number");
    return number.whole();
}

} // namespace skillwright::cli
