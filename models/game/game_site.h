#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include <QCoreApplication>
#include <QUrl>
#include <chrono>
#include <optional>

class QNetworkAccessManager;

namespace skillwright {

/// The running game's web site, to which a secret is about to be sent.
class GameSite
{
    Q_DECLARE_TR_FUNCTIONS(GameSite)
public:
    static constexpr int usualPatience = 30;

    /// The game did not answer. What was asked of it may have been done or not.
    struct Unreachable : Error
    {
        using Error::Error;
    };

    struct Reply
    {
        int status = 0;
        QByteArray body;
        QUrl location;
    };

    /// Without a scheme the address is HTTPS, but for this machine. Throws an Error if it is none.
    GameSite(const QString &address, std::chrono::milliseconds patience);

    static bool isAddress(const QString &text);
    /// Whether what is sent there would cross a network unencrypted.
    static bool isInTheClear(const QString &address);

    const QUrl &url() const { return m_url; }

    /// A GET, or with JSON a POST. It follows no redirect, and waits for the reply on any thread.
    Reply request(QNetworkAccessManager &network, const QUrl &url, const QByteArray &authorisation,
                  const Progress &progress, const std::optional<QByteArray> &json = {}) const;

private:
    QUrl m_url;
    std::chrono::milliseconds m_patience;
};

} // namespace skillwright
