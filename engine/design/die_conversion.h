#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"
#include "engine/design/rescale.h"

namespace skillwright {

/// Brings a project to another die, so that each check keeps its chance and each skill its time to
/// grow, as nearly as hundredths and whole modifiers allow. Throws an Error if a value would not
/// fit.
void convertToDie(Content &content, int die);
/// The same for one of its characters. Nothing branches.
void convertToDie(Character &character, const Content &before, int die);

/// What that cannot do, a sentence each.
std::vector<std::string> leftUnconverted(const Content &content);

} // namespace skillwright
