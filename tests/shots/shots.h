#pragma once

#include "app/editor/main_window.h"
#include <functional>

namespace skillwright::testing {

/// Saves a picture of the window as it is, once its background work is done.
using Shoot = std::function<void(const QString &name)>;
using Tour = void (*)(MainWindow &window, const Shoot &shoot);

/// Has the tour taken through a window that is open on that example. Returns true.
bool addTour(const QString &example, Tour tour);

} // namespace skillwright::testing
