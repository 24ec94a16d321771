#include "systems/sequences/engine/fights/sayings.h"

namespace skillwright::sequences {

Placeholders namesInPlay(const Routine &routine, const Encounter &encounter)
{
    const Roles &roles = routine.roles;
    const auto whose = [&](int fighter) {
        return fillPlaceholders(encounter.rules.wording.possessive,
                                {{"name", encounter.nameOf(fighter)}});
    };
    return {{"self", encounter.nameOf(roles.self)}, {"self's", whose(roles.self)},
            {"foe", encounter.nameOf(roles.foe)},   {"foe's", whose(roles.foe)},
            {"ally", encounter.nameOf(roles.ally)}, {"ally's", whose(roles.ally)},
            {"weapon", routine.weapon.name},        {"blow", routine.weapon.blow}};
}

} // namespace skillwright::sequences
