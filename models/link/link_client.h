#pragma once

#include "engine/records/json.h"
#include "models/game/game_site.h"
#include <QStringList>
#include <memory>

namespace skillwright {

/// Where the game is, and the token that lets this editor in.
struct LinkLogin
{
    QString address;
    QString token;
    std::chrono::seconds patience{GameSite::usualPatience};
};

/// What the game says of itself in every answer.
struct GameInfo
{
    std::string id;
    QString name;
    QString account;
    QStringList rights;         ///< of "read", "change" and "publish"
    std::optional<int> content; ///< the number of the version in force
    std::string digest;         ///< of that version

    bool operator==(const GameInfo &) const = default;
};

/// Makes the calls that python/skillwright/evennia/link answers. It belongs to the thread that made
/// it.
class LinkClient
{
    Q_DECLARE_TR_FUNCTIONS(LinkClient)
public:
    /// The game takes no such token.
    struct Denied : Error
    {
        using Error::Error;
    };

    /// Throws an Error if the token would cross a network unencrypted.
    explicit LinkClient(const LinkLogin &login);
    ~LinkClient();

    /// Waits for the answer. Throws GameSite::Unreachable, Denied, or an Error with the game's
    /// reason.
    Json call(const QString &name, Json body, const Progress &progress = {});

    /// As of the last answer; empty before the first.
    const GameInfo &game() const { return m_game; }
    const GameInfo &greet(const Progress &progress = {});

private:
    [[noreturn]] void refuse(const GameSite::Reply &reply) const;

    GameSite m_site;
    QByteArray m_authorisation;
    std::unique_ptr<QNetworkAccessManager> m_network;
    GameInfo m_game;
};

} // namespace skillwright
