#include "engine/narration/mode_narrator.h"

#include "engine/core/text.h"
#include "engine/narration/narration.h"

namespace skillwright {

std::string Voice::name(int fighter) const
{
    return fighter == viewpoint ? wording().you
                                : ModeNarrator::of(encounter).nameIn(event, fighter, encounter);
}

std::string Voice::whose(int fighter) const
{
    return fighter == viewpoint ? wording().your
                                : fillPlaceholders(wording().possessive, {{"name", name(fighter)}});
}

std::string Voice::about(const std::string &sentence, int fighter, const std::string &placeholder,
                         const std::string &thing) const
{
    return asSentence(fillPlaceholders(
        sentence, {{"name", name(fighter)}, {"name's", whose(fighter)}, {placeholder, thing}}));
}

const std::string &ModeNarrator::sentenceFor(const AttackEvent &attack,
                                             const Wording &wording) const
{
    if (attack.heals)
        return attack.damage ? wording.healed : wording.fizzled;
    if (attack.damage)
        return attack.damage->amount > 0 ? wording.hit : wording.absorbed;
    return attack.defence ? wording.averted : wording.missed;
}

ModeNarrator::Lines ModeNarrator::explainContest(const AttackEvent &attack,
                                                 const Encounter &encounter) const
{
    const int die = encounter.rules.die;
    Lines lines{format("{}: {}: {}", attack.move, showCheck(attack.hit, die),
                       attack.hit.succeeded() ? tr("hit") : tr("miss"))};
    if (attack.defence)
        lines.push_back(tr("{} defends: {}: {}", victimOf(attack, encounter).name,
                           showCheck(*attack.defence, die),
                           attack.defence->succeeded() ? tr("averted") : tr("fails")));
    return lines;
}

} // namespace skillwright
