#include "engine/content/condition.h"
#include "engine/core/text.h"

namespace skillwright {

namespace {

std::string faultInPattern(const EventPattern &pattern, bool learning)
{
    if (!pattern.kind)
        return pattern == EventPattern() ? "" : tr("Choose the event that is meant");
    const EventKind kind = *pattern.kind;
    if ((!pattern.skill.empty() || !pattern.move.empty()) && !kind->hasSkill())
        return kind == outKind ? tr("No skill is used in a fall")
                               : tr("Such an event has no skill");
    if (!pattern.amount.isOpen() && !kind->hasAmount())
        return tr("Only blows that land, healing and steps have an amount");
    if (!pattern.against.empty() && !kind->hasTarget())
        return tr("Such an event is aimed at nobody");
    if (!pattern.defence.empty() && kind != avertedKind)
        return tr("Only a blow that is averted has a defender's skill");
    if (pattern.round && !kind->hasRound())
        return tr("Such an event cannot be looked for in one round");
    if (pattern.step.empty() == kind->fills("{step}"))
        return pattern.step.empty() ? tr("Choose the step that is meant")
                                    : tr("Such an event has no step");
    if (pattern.says.empty() == kind->fills("{says}"))
        return pattern.says.empty() ? tr("Choose the message that is meant")
                                    : tr("Such an event has no message");
    if (!learning && kind->needsLearning)
        return tr("Nobody gains or branches while the scenario's Learning is off");
    return {};
}

} // namespace

std::string faultIn(const FightCondition &condition, bool learning)
{
    for (const EventPattern *pattern : {&condition.event, &condition.after}) {
        if (std::string fault = faultInPattern(*pattern, learning); !fault.empty())
            return fault;
    }
    for (const Bounds &bounds :
         {condition.event.amount, condition.after.amount, condition.health, condition.lives}) {
        if (bounds.most && bounds.least > bounds.most)
            return tr("No number is {} or more, and {} or less", *bounds.least, *bounds.most);
    }
    if (condition.isDraw && !condition.winner.empty())
        return tr("A fight has a winner or is a draw, not both");
    if (condition.times < 1)
        return tr("An event must come at least once");
    if (condition.inARow && !(condition.event.kind && (*condition.event.kind)->hasTarget()))
        return tr("Only attacks and casts can come in a row");
    if (!condition.health.isOpen() && condition.healthOf.empty())
        return tr("Choose whose health is meant");
    return {};
}

} // namespace skillwright
