#include "models/requests/request_desk.h"

#include "models/requests/game_desk.h"
#include "models/requests/stored_desk.h"
#include "models/strings.h"

namespace skillwright {

std::unique_ptr<RequestDesk> RequestDesk::of(const Content &content, CharacterStore &store,
                                             const std::optional<LinkLogin> &login,
                                             const Progress &progress, const QString &author)
{
    if (login)
        return std::make_unique<GameDesk>(content, store, *login, progress);
    return std::make_unique<StoredDesk>(store, author);
}

void RequestDesk::propose(int number, const Revision &revision)
{
    if (const PlayersRequest request = get(number); request.characterId != revision.before.id)
        fail(tr("Request %1 is about %2, and not %3")
                 .arg(QString::number(number), request.character, qs(revision.before.name)));
    attach(number, revision);
}

} // namespace skillwright
