#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "systems/experience/engine/experience_rules.h"

/// What flags, tools and scrolls do while the experience system is on. With it off, they do
/// nothing.
namespace skillwright {

/// The flags that forbid something, in the order weapons, armour, shields.
inline constexpr std::array<std::string_view, 3> forbiddingFlags{"no_weapons", "no_armour",
                                                                 "no_shields"};

/// The flag that keeps the character from using the item; empty if none does.
std::string flagAgainst(const Item &item, const std::vector<std::string> &flags,
                        const Rules &rules);
/// "Mace cannot be used: Monk gives the flag no_weapons". Empty if it can.
std::string whyForbidden(const Item &item, const Character &character, const Content &content);

/// Whether the skill is held in a tool that is not among the equipment.
bool lacksTool(const Character &character, const std::string &skill, const Content &content);
/// Puts the skill of each tool that is carried on the tree, unless it is known already.
void learnFromTools(Character &character, const Content &content);
/// In percent, for a spell or a prayer. Any other skill is always learned.
std::optional<int> chanceToLearn(const Character &character, const SkillDefinition &skill,
                                 const Content &content);
/// Makes the skill known, and the character's own for good.
void learnInnately(Character &character, const Lesson &lesson);
/// After an edit of the tree: a skill that it removed is no longer held in a tool, so that it is
/// the character's own if staff teach it later.
void releaseRemovedSkills(Character &character, const SkillTree &before);

/// Gives a new character its templates' tools. A skill is held in a tool if every template that
/// lists it also gives a tool for it.
void giveTools(Character &character, const Content &content);

} // namespace skillwright
