#include "engine/narration/condition_words.h"

#include "engine/core/text.h"

namespace skillwright {

namespace {

std::string showBounds(const Bounds &bounds)
{
    if (!bounds.most || !bounds.least)
        return bounds.least ? format("{} or more", *bounds.least)
                            : format("{} or less", *bounds.most);
    return bounds.least == bounds.most ? std::to_string(*bounds.least)
                                       : format("{} to {}", *bounds.least, *bounds.most);
}

std::string showEventPart(const FightCondition &condition, const Catalogue &catalogue)
{
    std::string text;
    if (condition.event.kind) {
        text = (condition.withoutEvent ? "it never happens that " : "")
               + showPattern(condition.event, catalogue);
        if (condition.times > 1)
            text +=
                format(", {} times {}", condition.times, condition.inARow ? "running" : "or more");
    }
    if (!condition.after.kind)
        return text;
    return showPattern(condition.after, catalogue) + (text.empty() ? "" : ", and then " + text);
}

} // namespace

std::string showPattern(const EventPattern &pattern, const Catalogue &catalogue)
{
    const EventKind kind = pattern.kind.value();
    const std::string skill = pattern.skill.empty() ? "a skill" : catalogue.nameOf(pattern.skill);
    std::string text = fillPlaceholders(
        kind->phrase, {{"who", pattern.fighter.empty() ? "someone" : pattern.fighter},
                       {"skill", skill},
                       {"with", !pattern.move.empty()   ? " with " + pattern.move
                                : pattern.skill.empty() ? ""
                                                        : " with " + skill},
                       {"amount", pattern.amount.isOpen() ? ""
                                                          : format("{} {}", kind->beforeAmount,
                                                                   showBounds(pattern.amount))},
                       {"step", pattern.step},
                       {"says", pattern.says}});
    if (!pattern.defence.empty())
        text += format(" by {}{}", pattern.against.empty() ? "" : pattern.against + "'s ",
                       catalogue.nameOf(pattern.defence));
    else if (!pattern.against.empty())
        text += format(" {} {}",
                       kind == avertedKind ? "by"
                       : kind == healKind  ? "on"
                                           : "against",
                       pattern.against);
    return pattern.round ? format("{} in round {}", text, *pattern.round) : text;
}

std::string showCondition(const FightCondition &condition, const Catalogue &catalogue,
                          std::string_view unit)
{
    std::vector<std::string> parts{showEventPart(condition, catalogue)};
    parts.push_back(condition.isDraw           ? "it is a draw"
                    : condition.winner.empty() ? ""
                                               : condition.winner + " wins");
    if (!condition.rounds.isOpen())
        parts.push_back(format("it lasts {} {}s", showBounds(condition.rounds), unit));
    if (!condition.health.isOpen())
        parts.push_back(
            format("{} ends with {} health", condition.healthOf, showBounds(condition.health)));
    if (!condition.lives.isOpen())
        parts.push_back(format("{} lives are left", showBounds(condition.lives)));
    std::erase(parts, "");
    return joined(parts, "; ");
}

} // namespace skillwright
