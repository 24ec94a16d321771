#pragma once

#include "engine/content/character.h"
#include <functional>
#include <span>

namespace skillwright {

/// One way in which a character's tree is not as its templates are said to have given it.
struct Departure
{
    enum class Kind { Value, Parent, Absent, Extra };

    Kind kind = Kind::Value;
    std::string skill;
    Field field = Field::St;
};

std::vector<Departure> departuresOf(const Character &character);

bool isOfUnknownOrigin(const Character &character, const Departure &departure);

/// For a character that is read for the first time, and so has today's templates for its baseline.
/// What is as an earlier version of them had it counts as given by that. What `isStaffs` stays
/// theirs, and the rest is marked as unknown. `earlier` is called only if it is needed.
void traceOrigins(Character &character, const std::function<bool(const Departure &)> &isStaffs,
                  const std::function<std::span<const SkillTree>()> &earlier);

/// Has all that is of unknown origin count as changed by staff.
void takeUnknownAsStaffs(Character &character);

} // namespace skillwright
