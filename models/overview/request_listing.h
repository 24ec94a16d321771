#pragma once

#include "models/editing/project.h"
#include "models/requests/request_desk.h"

#include <functional>

namespace skillwright {

/// Work for a BackgroundJob. It gives the project's requests, from the game if there is a link.
std::function<std::vector<PlayersRequest>(const Progress &)> listingOfRequests(Project &project);

} // namespace skillwright
