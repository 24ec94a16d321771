#pragma once

#include "engine/core/ordered_map.h"
#include "engine/core/parts.h"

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
    std::string hit = "{attacker's} {blow} {verb} {defender's} {part}.";
    std::string absorbed = "{attacker's} {blow} bounces off {defender's} {part}.";
    std::string missed = "{attacker's} {blow} misses {defender}.";
    std::string averted = "{attacker's} {blow} is turned aside by {defender's} {defence}.";
    std::string healed = "{attacker's} {blow} closes {defender's} wounds.";
    std::string fizzled = "{attacker's} {blow} fizzles.";
    std::string falls = "{name} crumples to the ground.";
    std::string youFall = "You crumple to the ground.";

    std::string joins = "{name} joins the fight.";
    std::string youJoin = "You join the fight.";
    std::string flees = "{name} flees.";
    std::string youFlee = "You flee.";
    std::string you = "you";
    std::string your = "your";
    std::string possessive = "{name}'s";
    OrderedMap<std::string> blows{
        {"blunt", "blow"}, {"piercing", "thrust"}, {"slashing", "slash"}, {"magic", "blast"}};
    std::vector<BlowSeverity> severities{
        {0, "nicks"}, {10, "strikes"}, {20, "wounds"}, {35, "mangles"}};
    std::vector<std::string> bodyParts{"head", "neck",    "shoulder", "chest", "side",
                                       "arm",  "forearm", "hand",     "thigh", "shin"};

    Parts parts;

    bool operator==(const Wording &) const = default;
};

/// One of the sentences of a rule system.
struct Saying
{
    std::string_view key;
    TextOf<Wording> text;
    std::vector<std::string> names{"name", "name's"}; ///< that are filled in
    std::string_view follows = "you_fall";            ///< the key of the core's that it comes after
    bool isOfLearning = false;                        ///< so a fight in any mode may tell it
};

template<auto member>
inline constexpr auto wordingAt = TextOf<Wording>::at<member>();

/// The names that are filled in a sentence about a blow.
inline std::vector<std::string> namesOfBlow()
{
    return {"attacker", "attacker's", "defender", "defender's", "blow", "verb", "part", "defence"};
}

} // namespace skillwright
