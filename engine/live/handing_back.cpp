#include "engine/live/handing_back.h"

#include "engine/records/codec.h"
#include "engine/skills/branching.h"

#include <nlohmann/json.hpp>

namespace skillwright {

namespace {

Json partsOf(const Character &character)
{
    return characterToJson({.name = "-", .parts = character.parts});
}

} // namespace

Character withLessons(Character character, const Character &before, const Character &after)
{
    for (const SkillRow &learned : after.skills) {
        const SkillRow *old = before.skills.find(learned.skill);
        const int position = character.skills.positionOf(learned.skill);
        if (!old || learned.curr == old->curr || position == SkillTree::none
            || !character.skills[position].isKnown())
            continue;
        SkillRow &row = character.skills[position];
        const Hundredths gained = learned.curr - (old->isKnown() ? old->curr : learned.values.st);
        row.curr = std::max(row.curr, std::min(row.curr + gained, row.values.max));
        row.timerEnds = std::max(row.timerEnds, learned.timerEnds);
        branchFrom(character.skills, position);
    }
    if (before.parts == after.parts)
        return character;
    // Each rule system has keys of its own, so only the one that has learned is touched.
    const Json old = partsOf(before);
    const Json learned = partsOf(after);
    Json parts = partsOf(character);
    for (const auto &[key, value] : learned.items()) {
        if (old.value(key, Json()) != value)
            parts[key] = value;
    }
    character.parts = characterFromJson(parts).parts;
    return character;
}

} // namespace skillwright
