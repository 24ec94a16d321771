#pragma once

#include "engine/content/rules.h"
#include "engine/core/registry.h"
#include <functional>

namespace skillwright {

/// What the rule systems add to the models.
const Registry &systemModels();

/// Whether a project's rules have a use for something, such as a page or a column.
using RulesTest = std::function<bool(const Rules &)>;

inline bool always(const Rules &)
{
    return true;
}

/// Holds while any of the systems is on.
inline RulesTest whileOn(auto... systems)
{
    return [=](const Rules &rules) { return (rules.has(systems) || ...); };
}

} // namespace skillwright
