#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/design/renaming.h"
#include "models/strings.h"
#include "tests/support/runner.h"

namespace skillwright::testing {

inline Hundredths operator""_h(long double number)
{
    return Hundredths::fromDouble(static_cast<double>(number));
}

/// Reads one record's JSON into the content. Single quotes stand for double ones.
void put(Content &content, RecordKind kind, const std::string &id, std::string json);
/// Replaces the rules by the defaults with these laid over them.
void setRules(Content &content, const std::string &json);

/// A small game with no problems: ranger and warrior, thief, elf, and some skills and items.
Content sampleContent();
/// The sample with the classes Brute, Duellist and Guard, who fight evenly at every stage, though
/// each has a trade of its own. Their weapon skill runs from 6 to 14.
Content evenContent();

/// Writes the sample into a folder, as a project.
void writeSample(const QString &path);

/// The tree's shape: "archery .throw kick".
std::string outline(const SkillTree &tree);

/// For use inside a RapidCheck property.
int randomBelow(int limit);
/// A valid template's tree over the sample's skills.
SkillTree randomTree();

/// The sample, with these systems switched on as the editor does it. Every stat is 10.
Content sampleWith(const std::vector<std::reference_wrapper<const SystemSwitch>> &systems);

/// Gives the rules these stats, of which one has a new name, and has the content follow.
Renaming renameStats(Content &content, const Stats &stats);

} // namespace skillwright::testing
