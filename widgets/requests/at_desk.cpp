#include "widgets/requests/at_desk.h"

#include "models/editing/project.h"
#include "models/link/game_connection.h"
#include "widgets/common/long_work.h"

namespace skillwright {

void atDesk(QWidget *parent, Project &project, const std::function<void(RequestDesk &)> &work)
{
    const std::optional<LinkLogin> login = GameConnection::of(project).loginIfAny();
    runWithProgress(
        parent, login ? RequestDesk::tr("Asking the game\u2026") : RequestDesk::tr("Storing\u2026"),
        0, [&, content = project.saved(), path = project.path()](BackgroundJob::Control &) {
            CharacterStore store(path);
            work(*RequestDesk::of(content, store, login));
        });
}

} // namespace skillwright
