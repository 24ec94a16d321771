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

    Hundredths per = Hundredths::fromWhole(100); ///< what `percent` is out of

    static Rescale betweenDice(int from, int to)
    {
        return {.percent = Hundredths::fromWhole(to), .per = Hundredths::fromWhole(from)};
    }

    Hundredths of(Hundredths value) const;
    /// The same, but what was above 0 stays so.
    Hundredths ofAmount(Hundredths value) const
    {
        return value.isPositive() ? std::max(of(value), Hundredths::fromRaw(1)) : of(value);
    }
    /// A value that is absent stays so, and a skill that is not known stays unknown.
    /// Throws an Error if a result does not fit.
    void apply(SkillTree &tree, int position) const;
};

} // namespace skillwright
