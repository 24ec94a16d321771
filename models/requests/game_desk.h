#pragma once

#include "models/link/game_sync.h"
#include "models/requests/request_desk.h"

namespace skillwright {

class JsonNode;

/// The requests that the game keeps. It enforces who may decide them.
class GameDesk : public RequestDesk
{
    Q_DECLARE_TR_FUNCTIONS(GameDesk)
public:
    GameDesk(const Content &content, CharacterStore &store, const LinkLogin &login,
             const Progress &progress);

    std::vector<PlayersRequest> list() override;
    PlayersRequest get(int number) override;
    int open(const Character &character, const QString &text) override;
    void take(int number, Step step, const QString &text) override;
    void approve(const PlayersRequest &reviewed, const QString &reply) override;

private:
    void attach(int number, const Revision &revision) override;
    void act(int number, const std::string &step, const std::string &text, const Json &scope);
    Json scopeOf(const Revision &revision) const;

    Content m_content;

    CharacterStore &m_store;
    Progress m_progress;
    LinkClient m_client;
    GameSync m_sync;
};

} // namespace skillwright
