#include "engine/combat/defences.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"

namespace skillwright {

const Defence *defenceAgainst(AttackKind kind, const Character &defender, const Loadout &loadout,
                              const Rules &rules)
{
    for (const Defence &defence : rules.combat.defences) {
        if (defender.skills.currOf(defence.skill).isPositive() && contains(defence.against, kind)
            && (!defence.needs || loadout.meets(*defence.needs)))
            return &defence;
    }
    return nullptr;
}

std::string whyNotDefending(const Defence &defence, const std::string &used, int defender,
                            const Encounter &encounter)
{
    const Combatant &fighter = encounter.fighters[defender];
    const std::string &name = fighter.character.name;
    const std::string skill = encounter.catalogue.nameOf(defence.skill);
    if (defence.needs && !fighter.loadout.meets(*defence.needs))
        return tr("{} has no {}", name,
                  defence.needs == DefenceNeed::Shield ? tr("shield") : tr("melee weapon"));
    if (!fighter.character.skills.currOf(defence.skill).isPositive())
        return tr("{} does not know {}", name, skill);
    if (used.empty())
        return tr("{} is no defence against such an attack", skill);
    return tr("{} meets that attack with {}, which the rules list before {}", name,
              encounter.catalogue.nameOf(used), skill);
}

} // namespace skillwright
