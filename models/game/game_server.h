#pragma once

#include "engine/core/progress.h"
#include "engine/records/json.h"
#include "models/game/game_object.h"

#include <QCoreApplication>
#include <QUrl>

#include "models/game/game_site.h"
#include <map>

class QNetworkAccessManager;

namespace skillwright {

/// The running game's REST API. It is only ever read: its own way of writing spoils dictionaries.
class GameServer
{
    Q_DECLARE_TR_FUNCTIONS(GameServer)

public:
    static constexpr auto passwordVariable = "SKILLWRIGHT_GAME_PASSWORD";

    static constexpr int mostCharacters = 100'000;

    /// Plain HTTP is used only to this machine, unless the user has expressly allowed it.
    enum class PlainHttp { OnlyToLoopback, Allowed };

    /// `address` is as for a GameSite. Throws an Error if it would show the password to a network.
    GameServer(const QString &address, const QString &user,
               PlainHttp plainHttp = PlainHttp::OnlyToLoopback,
               std::chrono::milliseconds patience = std::chrono::seconds(GameSite::usualPatience));
    void setPassword(const QString &password);
    const QUrl &url() const { return m_api; }

    /// Every character, or those of one name. `tree` is the attribute that tells a character of any
    /// typeclass. It waits for the replies, on any thread.
    GameObjects read(const std::string &tree, const QString &name = {},
                     const Progress &progress = {}) const;

    /// One character's reply. Throws an Error if it is not one.
    static GameObject objectFrom(const Json &detail);

private:
    /// The game failed over one request, and may do better with the next.
    struct PassingFailure : Error
    {
        using Error::Error;
    };

    struct Forbidden : PassingFailure
    {
        using PassingFailure::PassingFailure;
    };
    struct Listed
    {
        QString name;
        QString typeclass;
        QUrl url;
    };
    using Listing = std::map<std::uint64_t, Listed>;

    /// Nothing if the game has no such list.
    std::optional<Listing> list(QNetworkAccessManager &network, const QString &kind,
                                const QString &name, const Progress &progress) const;
    void addUnlisted(Listing &characters, QNetworkAccessManager &network, const std::string &tree,
                     const QString &name, const Progress &progress) const;
    /// Nothing for a 404.
    std::optional<Json> get(QNetworkAccessManager &network, QUrl url,
                            const Progress &progress) const;

    GameSite m_site;
    QUrl m_api;
    QString m_user;
    QByteArray m_authorisation;
};

} // namespace skillwright
