#pragma once

#include "engine/content/records.h"
#include "engine/content/rules.h"

namespace skillwright {

/// What each rank above the first is worth.
struct RankBonus
{
    int damage = 0;

    bool operator==(const RankBonus &) const = default;
};

/// Makes a skill an attack of its own, such as Kick.
struct SkillAttack
{
    std::string damage = "1d4";
    std::string type = "blunt";
    bool ranged = false;
    int toHit = 0;
    int everyRounds = 1;
    std::string blow; ///< the noun in narration; empty for the skill's name
    int range = usualAttackRange;
    Parts parts;

    bool operator==(const SkillAttack &) const = default;
};

enum class SpellEffect { Harm, Heal };

struct Spell
{
    SpellEffect effect = SpellEffect::Harm;
    std::string dice = "1d6"; ///< rolled once per power level
    std::string type = "magic";
    std::string pool{manaPool};
    int toHit = 0;
    int everyRounds = 1;
    std::string blow;
    int range = usualAttackRange;
    Parts parts;

    bool operator==(const Spell &) const = default;
};

/// An entry of the skill catalogue. Values belong to trees, not to the catalogue.
struct SkillDefinition
{
    std::string id;
    std::string name;
    std::string description;
    std::string group;   ///< by its name in the rules
    bool isPerk = false; ///< it is had or not: it has no rank, and does not grow
    RankBonus rankBonus;
    PerOutcome<GainOverride> gain;
    std::optional<SkillAttack> attack;
    std::optional<Spell> spell;
    Extra extra;
    Parts parts;

    bool operator==(const SkillDefinition &) const = default;
};

using Catalogue = Records<SkillDefinition>;

} // namespace skillwright
