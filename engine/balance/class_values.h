#pragma once

#include "engine/content/content.h"

namespace skillwright {

/// Of the class with its bases taken in. None if it lacks the skill or that value.
FieldValue valueOf(const Template &whole, const ClassValue &value);
/// A value from a base becomes the class's own. Throws an Error if it cannot be set.
void setValue(Content &content, const ClassValue &value, Hundredths to);

/// "Warrior: Parry Max", "Ranger: str".
std::string nameOf(const ClassValue &value, const Content &content);
/// "14.0", or "+2" for a stat.
std::string showValue(const ClassValue &value, Hundredths amount);

} // namespace skillwright
