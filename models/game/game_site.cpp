#include "models/game/game_site.h"

#include "models/strings.h"
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslError>
#include <QTimer>
#include <memory>

namespace skillwright {

namespace {

constexpr qint64 mostReplyMegabytes = 32;

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

/// Evennia's own web port is plain HTTP, which on this machine shows nothing to anyone.
QUrl urlOf(const QString &address)
{
    if (address.contains("://"))
        return {address.trimmed()};
    QUrl url("https://" + address.trimmed());
    if (isLoopback(url))
        url.setScheme("http");
    return url;
}

} // namespace

GameSite::GameSite(const QString &address, std::chrono::milliseconds patience)
    : m_url(urlOf(address).adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment))
    , m_patience(patience)
{
    // The address is not repeated in these, in case it holds a password.
    if (address.contains('@'))
        fail(tr("Leave the user and the password out of the address, where they could be seen"));
    if (!m_url.isValid() || m_url.host().isEmpty() || !isAddress(m_url.toString()))
        fail(tr("The address should be that of the game's web site, such as "
                "https://game.example"));
}

bool GameSite::isAddress(const QString &text)
{
    return text.startsWith("http://", Qt::CaseInsensitive)
           || text.startsWith("https://", Qt::CaseInsensitive);
}

bool GameSite::isInTheClear(const QString &address)
{
    const QUrl url = urlOf(address);
    return url.scheme() == "http" && !url.host().isEmpty() && !isLoopback(url);
}

GameSite::Reply GameSite::request(QNetworkAccessManager &network, const QUrl &url,
                                  const QByteArray &authorisation, const Progress &progress,
                                  const std::optional<QByteArray> &json) const
{
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setRawHeader("Accept", "application/json");
    request.setRawHeader("Authorization", authorisation);
    if (json)
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    const std::unique_ptr<QNetworkReply> reply(json ? network.post(request, *json)
                                                    : network.get(request));

    // The loop is left often, since a cancel is an exception, which must not pass through Qt.
    QEventLoop loop;
    QTimer stamp;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&stamp, &QTimer::timeout, &loop, &QEventLoop::quit);
    QString distrust;
    QObject::connect(
        reply.get(), &QNetworkReply::sslErrors, &loop,
        [&](const QList<QSslError> &errors) { distrust = errors.value(0).errorString(); });
    stamp.start(std::chrono::milliseconds(50));
    for (const QDeadlineTimer deadline(m_patience); !reply->isFinished();) {
        loop.exec();
        progress.report(0);
        if (reply->bytesAvailable() > mostReplyMegabytes << 20)
            fail(tr("%1 sent a reply of more than %2 MB")
                     .arg(url.authority())
                     .arg(mostReplyMegabytes));
        if (!reply->isFinished() && deadline.hasExpired())
            throw Unreachable(tr("%1 did not answer within %2 seconds")
                                  .arg(url.authority())
                                  .arg(std::chrono::duration<double>(m_patience).count())
                                  .toStdString());
    }

    if (!distrust.isEmpty())
        throw Unreachable(tr("The certificate of %1 is not trusted, so nothing was sent: %2")
                              .arg(url.authority(), distrust)
                              .toStdString());
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0 || (status == 200 && reply->error() != QNetworkReply::NoError))
        throw Unreachable(
            tr("%1 cannot be reached: %2. Check the address, and that the game is running%3")
                .arg(url.authority(), reply->errorString(),
                     url.scheme() == "https" ? tr(". Evennia's own web port has no https; reach "
                                                  "that through an SSH tunnel")
                                             : tr(". The port is that of its web site, such as "
                                                  "4001, and not the one for telnet"))
                .toStdString());
    return {status, reply->readAll(),
            reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl()};
}

} // namespace skillwright
