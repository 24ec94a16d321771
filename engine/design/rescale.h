#pragma once

#include "engine/content/skill_tree.h"

namespace skillwright {

/// Multiplies some values, then adds to them.
struct Rescale
{
    std::vector<Field> fields;
    Hundredths percent = Hundredths::fromWhole(100);
    Hundredths offset;
    Hundredths step = Hundredths::fromRaw(1); ///< results go to the nearest multiple of it

    Hundredths of(Hundredths value) const;
    /// A value that is absent stays so, and a skill that is not known stays unknown.
    /// Throws an Error if a result does not fit.
    void apply(SkillTree &tree, int position) const;
};

} // namespace skillwright
