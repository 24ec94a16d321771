#pragma once

#include "engine/core/progress.h"
#include "models/link/link_client.h"
#include "models/requests/request.h"
#include <memory>

namespace skillwright {

class CharacterStore;

/// The queue of requests, which is in the game if there is a link, and else in the character
/// database. Each function may wait, and throws an Error if it cannot be done.
class RequestDesk
{
    Q_DECLARE_TR_FUNCTIONS(RequestDesk)
public:
    enum class Step { Reply, Note, Assign, Refuse, Withdraw };

    /// The store must outlive it. In the game, the token says who acts, and not `author`.
    static std::unique_ptr<RequestDesk> of(const Content &content, CharacterStore &store,
                                           const std::optional<LinkLogin> &login,
                                           const Progress &progress = {},
                                           const QString &author = Signature::defaultAuthor());

    virtual ~RequestDesk() = default;

    /// The newest first.
    virtual std::vector<PlayersRequest> list() = 0;
    /// Its character is then as the game has it.
    virtual PlayersRequest get(int number) = 0;

    /// Returns its number.
    virtual int open(const Character &character, const QString &text) = 0;
    /// The text is a message, or for Assign the owner, who is by default whoever acts.
    virtual void take(int number, Step step, const QString &text) = 0;
    /// In place of any earlier proposal.
    void propose(int number, const Revision &revision);
    /// Applies the proposal that was reviewed to the character as it is now, and tells the player.
    virtual void approve(const PlayersRequest &reviewed, const QString &reply) = 0;

protected:
    virtual void attach(int number, const Revision &revision) = 0;
};

} // namespace skillwright
