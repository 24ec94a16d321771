#pragma once

#include "engine/core/ordered_map.h"

#include <array>
#include <string>
#include <vector>

namespace skillwright {

/// How hard a blow is said to be, from this share of the victim's maximum health upwards.
struct BlowSeverity
{
    int fromPercent = 0;
    std::string verb;

    bool operator==(const BlowSeverity &) const = default;
};

/// Everything that players are told. Names in braces are filled in.
struct Wording
{
    std::string gained = "You have gained some experience in the '{skill}' skill.";
    std::string branched = "You have branched the skill '{parent}' into '{skill}'.";
    std::string levelled = "You are now level {level} in {category}.";
    std::string hit = "{attacker's} {blow} {verb} {defender's} {part}.";
    std::string absorbed = "{attacker's} {blow} bounces off {defender's} {part}.";
    std::string missed = "{attacker's} {blow} misses {defender}.";
    std::string averted = "{attacker's} {blow} is turned aside by {defender's} {defence}.";
    std::string healed = "{attacker's} {blow} closes {defender's} wounds.";
    std::string fizzled = "{attacker's} {blow} fizzles.";
    std::string falls = "{name} crumples to the ground.";
    std::string youFall = "You crumple to the ground.";
    // Each of these is for a system of speed combat, and reads as well with "you" as with a name.
    std::string walks = "{name's} steps close the gap.";
    std::string runs = "{name's} charge closes the gap.";
    std::string faints = "Darkness takes {name}.";
    std::string wakes = "{name's} eyes open.";
    std::string trapped = "{trap} catches {name}.";
    std::string trapDodged = "{trap} springs, and misses {name}.";
    std::string stunned = "{name's} head reels.";
    std::string poisoned = "Poison enters {name's} blood.";
    std::string poisonHurts = "Poison gnaws at {name}.";
    std::string saved = "{name's} will blunts the spell.";
    std::string critical = "A critical hit!";
    std::string fumble = "A critical failure!";
    std::string hurtsSelf = "{name's} own attack does the harm.";
    std::string damagesWeapon = "{name's} weapon is damaged.";
    std::string fate = "Fate favours {name}.";
    std::string deed = "Fate will remember {name's} deed.";
    // And these are for grid tactics and luck.
    std::string findsNobody = "{attacker's} {blow} finds nobody.";
    std::string dodged = "{attacker's} {blow} falls where {defender} just stood.";
    std::string immune = "{attacker's} {blow} cannot harm {defender}.";
    std::string charmed = "{attacker's} {blow} takes hold of {defender}.";
    std::string friendlyFire = "Friendly fire!";
    std::string lucky = "Luck is with {name}.";
    std::string unlucky = "Luck deserts {name}.";
    std::string drinks = "{name's} {item} is drained.";

    std::string you = "you";
    std::string your = "your";
    std::string possessive = "{name}'s";
    OrderedMap<std::string> blows{
        {"blunt", "blow"}, {"piercing", "thrust"}, {"slashing", "slash"}, {"magic", "blast"}};
    std::vector<BlowSeverity> severities{
        {0, "nicks"}, {10, "strikes"}, {20, "wounds"}, {35, "mangles"}};
    std::vector<std::string> bodyParts{"head", "neck",    "shoulder", "chest", "side",
                                       "arm",  "forearm", "hand",     "thigh", "shin"};

    bool operator==(const Wording &) const = default;
};

/// One of the sentences of a rule system.
struct Saying
{
    std::string_view key;
    std::string Wording::*text;
    bool isOfBlow = false;  ///< or else it has {name} and {name's}
    std::string_view thing; ///< and perhaps this
};

inline constexpr std::array<Saying, 24> sayings{
    {{"walks", &Wording::walks},
     {"runs", &Wording::runs},
     {"faints", &Wording::faints},
     {"wakes", &Wording::wakes},
     {"trapped", &Wording::trapped, false, "trap"},
     {"trap_dodged", &Wording::trapDodged, false, "trap"},
     {"stunned", &Wording::stunned},
     {"poisoned", &Wording::poisoned},
     {"poison_hurts", &Wording::poisonHurts},
     {"saved", &Wording::saved},
     {"critical", &Wording::critical},
     {"fumble", &Wording::fumble},
     {"hurts_self", &Wording::hurtsSelf},
     {"damages_weapon", &Wording::damagesWeapon},
     {"fate", &Wording::fate},
     {"deed", &Wording::deed},
     {"finds_nobody", &Wording::findsNobody, true},
     {"dodged", &Wording::dodged, true},
     {"immune", &Wording::immune, true},
     {"charmed", &Wording::charmed, true},
     {"friendly_fire", &Wording::friendlyFire},
     {"lucky", &Wording::lucky},
     {"unlucky", &Wording::unlucky},
     {"drinks", &Wording::drinks, false, "item"}}};

} // namespace skillwright
