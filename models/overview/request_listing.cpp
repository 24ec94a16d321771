#include "models/overview/request_listing.h"

#include "models/link/game_connection.h"

namespace skillwright {

std::function<std::vector<PlayersRequest>(const Progress &)> listingOfRequests(Project &project)
{
    return [content = project.saved(), path = project.path(),
            login = GameConnection::of(project).loginIfAny()](const Progress &progress) {
        CharacterStore store(path, progress);
        return RequestDesk::of(content, store, login, progress)->list();
    };
}

} // namespace skillwright
