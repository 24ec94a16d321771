#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "engine/core/text.h"
#include "engine/skills/sandbox.h"
#include "models/exchange/table.h"
#include "models/names.h"

#include <QRegularExpression>

namespace skillwright::cli {
namespace {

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
        return sandbox.doDeed(spelling(step.section(' ', 1), call.content().rules().fate.deeds));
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
    Character result;
    Sandbox::Lines told;
    const auto playOn = [&](Character &character) {
        Sandbox box(call.content(), character, currentInstant(), call.numberOr("--seed", 1));
        told.clear();
        for (const QString &step : listIn(call.text("STEPS")))
            told.push_back(joined(play(call, box, step), "\n"));
        result = character = box.result();
    };
    if (call.has("--keep")) {
        call.characters().update(call.text("NAME"), playOn, signatureOf(call));
    } else {
        Character copy = call.characters().load(call.text("NAME"));
        playOn(copy);
    }
    std::ranges::for_each(told, Call::say);
    return answerWithSheet(call, result);
}

} // namespace

Commands sandboxCommands()
{
    return {storing({"character",
                     "sandbox",
                     "Play on a copy of a character",
                     {{"NAME", "The character"},
                      {"STEPS", "Such as \"check archery -2, wait 4, teach hunt by Amos\""},
                      {"--seed", "For the checks (1)", "S"},
                      {"--keep", "Store the result"}},
                     sandbox})};
}

} // namespace skillwright::cli
