#pragma once

#include "engine/core/progress.h"
#include "engine/records/json.h"
#include "models/game/game_object.h"

#include <QCoreApplication>
#include <QUrl>

#include <map>

class QNetworkAccessManager;

namespace skillwright {

/// The running game's REST API. It is only ever read: its own way of writing spoils dictionaries.
class GameServer
{
    Q_DECLARE_TR_FUNCTIONS(GameServer)

public:
    static constexpr auto passwordVariable = "SKILLWRIGHT_GAME_PASSWORD";
    static constexpr int usualPatience = 30;
    static constexpr int mostCharacters = 100'000;

    /// `address` is that of the game's web site. Throws an Error if it is none.
    GameServer(const QString &address, const QString &user, const QString &password,
               std::chrono::milliseconds patience = std::chrono::seconds(usualPatience));

    static bool isAddress(const QString &text);
    /// Whether a password sent there would cross a network unencrypted.
    static bool isInTheClear(const QString &address);

    /// Every character, or those of one name. It waits for the replies, on any thread.
    GameObjects read(const QString &name = {}, const Progress &progress = {}) const;

    /// One character's reply. Throws an Error if it is not one.
    static GameObject objectFrom(const Json &detail);

private:
    struct Reply;
    /// The game failed over one request, and may do better with the next.
    struct Stumble : Error
    {
        using Error::Error;
    };

    /// The names, by id.
    std::map<std::uint64_t, QString> list(QNetworkAccessManager &network, const QString &name,
                                          const Progress &progress) const;
    /// Nothing for a 404.
    std::optional<Json> get(QNetworkAccessManager &network, QUrl url,
                            const Progress &progress) const;
    Reply request(QNetworkAccessManager &network, const QUrl &url, const Progress &progress) const;

    QUrl m_list;
    QString m_user;
    QByteArray m_authorisation;
    std::chrono::milliseconds m_patience;
};

} // namespace skillwright
