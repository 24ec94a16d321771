#pragma once

#include "models/requests/request_desk.h"
#include <functional>

class QWidget;

namespace skillwright {

class Project;

/// Does the work at the project's desk, on another thread, while the window waits. Throws its
/// Error.
void atDesk(QWidget *parent, Project &project, const std::function<void(RequestDesk &)> &work);

} // namespace skillwright
