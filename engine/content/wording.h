#pragma once

#include "engine/core/ordered_map.h"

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

} // namespace skillwright
