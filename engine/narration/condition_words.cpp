#include "engine/narration/condition_words.h"

#include "engine/core/text.h"

namespace skillwright {

namespace {

std::string showBounds(const Bounds &bounds)
{
    if (!bounds.most || !bounds.least)
        return bounds.least ? tr("{} or more", *bounds.least) : tr("{} or less", *bounds.most);
    return bounds.least == bounds.most ? std::to_string(*bounds.least)
                                       : tr("{} to {}", *bounds.least, *bounds.most);
}

std::string showCountBounds(const Bounds &bounds)
{
    return bounds.least ? showBounds(bounds) : tr("{} or fewer", bounds.most.value());
}

std::string showEventPart(const FightCondition &condition, const Catalogue &catalogue)
{
    std::string text;
    if (condition.event.kind) {
        text = (condition.withoutEvent ? tr("it never happens that ") : "")
               + showPattern(condition.event, catalogue);
        if (condition.times > 1)
            text += tr(", {} times {}", condition.times,
                       condition.inARow ? tr("running") : tr("or more"));
    }
    if (!condition.after.kind)
        return text;
    return showPattern(condition.after, catalogue) + (text.empty() ? "" : tr(", and then ") + text);
}

} // namespace

std::string showPattern(const EventPattern &pattern, const Catalogue &catalogue)
{
    const EventKind kind = pattern.kind.value();
    const std::string skill =
        pattern.skill.empty() ? tr("a skill") : catalogue.nameOf(pattern.skill);
    std::string text = fillPlaceholders(
        translated(kind->phrase),
        {{"who", pattern.fighter.empty() ? tr("someone") : pattern.fighter},
         {"skill", skill},
         {"with", !pattern.move.empty()   ? tr(" with {}", pattern.move)
                  : pattern.skill.empty() ? ""
                                          : tr(" with {}", skill)},
         {"amount", pattern.amount.isOpen() ? ""
                                            : format("{} {}", translated(kind->beforeAmount),
                                                     showBounds(pattern.amount))},
         {"step", pattern.step},
         {"says", pattern.says}});
    if (!pattern.defence.empty())
        text += tr(" by {}{}", pattern.against.empty() ? "" : tr("{}'s ", pattern.against),
                   catalogue.nameOf(pattern.defence));
    else if (!pattern.against.empty())
        text += format(" {} {}",
                       kind == avertedKind ? tr("by")
                       : kind == healKind  ? tr("on")
                                           : tr("against"),
                       pattern.against);
    return pattern.round ? tr("{} in round {}", text, *pattern.round) : text;
}

std::string showCondition(const FightCondition &condition, const Catalogue &catalogue,
                          std::string_view units)
{
    std::vector<std::string> parts{showEventPart(condition, catalogue)};
    parts.push_back(condition.isDraw           ? tr("it is a draw")
                    : condition.winner.empty() ? ""
                                               : tr("{} wins", condition.winner));
    if (!condition.rounds.isOpen())
        parts.push_back(tr("it lasts {} {}", showCountBounds(condition.rounds), translated(units)));
    if (!condition.health.isOpen())
        parts.push_back(
            tr("{} ends with {} health", condition.healthOf, showBounds(condition.health)));
    if (!condition.lives.isOpen())
        parts.push_back(tr("{} lives are left", showCountBounds(condition.lives)));
    std::erase(parts, "");
    return joined(parts, "; ");
}

} // namespace skillwright
