#include "engine/design/rescale.h"

#include "engine/skills/tree_edits.h"

#include <cmath>

namespace skillwright {

Hundredths Rescale::of(Hundredths value) const
{
    // In units so small that every figure is whole, and so a half is exactly a half.
    const long long scale = per.raw();
    const long long exact = 1LL * value.raw() * percent.raw() + offset.raw() * scale;
    const long long unit = std::max(step.raw(), 1) * scale;
    const long long steps = (exact + (exact < 0 ? -unit : unit) / 2) / unit;
    return Hundredths::fromDouble(static_cast<double>(steps * std::max(step.raw(), 1)) / 100);
}

void Rescale::apply(SkillTree &tree, int position) const
{
    std::vector<std::pair<Field, FieldValue>> values;
    for (const Field field : fields) {
        if (const FieldValue old = tree[position].get(field);
            old && (field != Field::Curr || old->isPositive()))
            values.emplace_back(field, of(*old));
    }
    setFields(tree, position, values);
}

} // namespace skillwright
