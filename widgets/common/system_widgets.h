#pragma once

#include "engine/core/registry.h"

#include <QString>

namespace skillwright {

/// What the rule systems add to the window.
const Registry &systemWidgets();

/// What the start page says of the example that shows a system.
struct ExampleCaption
{
    QString example;
    QString caption;
};

} // namespace skillwright
