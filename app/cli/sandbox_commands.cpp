#include "app/cli/character_editing.h"
#include "app/cli/printing.h"
#include "app/cli/sandbox_step.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/sandbox/sandbox.h"
#include "models/names.h"
#include "models/tables/table.h"

#include <QRegularExpression>

namespace skillwright::cli {
namespace {

Sandbox::Lines play(Call &call, Sandbox &sandbox, const QString &step)
{
    std::vector<SandboxStep> others{{"take ITEM", onItem<&Sandbox::take>},
                                    {"drop ITEM", onItem<&Sandbox::drop>}};
    appendAll(others, systemCommands().all<SandboxStep>());
    QStringList usages{"check SKILL [+N]", "succeed SKILL", "fail SKILL", "teach SKILL by NAME",
                       "wait HOURS"};
    for (const SandboxStep &other : others) {
        if (step.section(' ', 0, 0) == other.usage.section(' ', 0, 0))
            return other.play(sandbox, call.content(), step.section(' ', 1).trimmed());
        usages << other.usage;
    }

    static const QRegularExpression shape(
        R"(^(check|succeed|fail|teach|wait)\s+(.+?)(?:\s+by\s+(.+)|\s+([+-]\d+))?$)");
    const QRegularExpressionMatch match = shape.match(step);
    const QString act = match.captured(1);
    if (!match.hasMatch() || (act == "teach") == match.captured(3).isEmpty()
        || (act != "check" && !match.captured(4).isEmpty()))
        fail("'" + step + "' is none of: " + usages.join(", "));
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
