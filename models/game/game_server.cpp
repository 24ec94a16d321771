#include "models/game/game_server.h"

#include "engine/core/lists.h"
#include "models/python/python_text.h"
#include "models/replays/json_node.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace skillwright {
namespace {

constexpr qint64 mostReplyMegabytes = 32;
constexpr int mostRedirects = 5;

QUrl urlOf(const QString &address)
{
    return {address.contains("://") ? address.trimmed() : "http://" + address.trimmed()};
}

bool sameOrigin(const QUrl &one, const QUrl &other)
{
    const int usual = one.scheme() == "https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host()
           && one.port(usual) == other.port(usual);
}

} // namespace

struct GameServer::Reply
{
    int status = 0;
    QByteArray body;
    QUrl location;
};

GameServer::GameServer(const QString &address, const QString &user, const QString &password,
                       std::chrono::milliseconds patience)
    : m_list(urlOf(address).adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment))
    , m_user(user)
    , m_authorisation("Basic " + (user + ':' + password).toUtf8().toBase64())
    , m_patience(patience)
{
    // The address is not repeated in these, in case it holds a password.
    if (address.contains('@'))
        fail(tr("Leave the user and the password out of the address, where they could be seen"));
    if (!m_list.isValid() || m_list.host().isEmpty() || !isAddress(m_list.toString()))
        fail(tr("The address should be that of the game's web site, such as "
                "https://game.example:4001"));
    if (user.isEmpty())
        fail(tr("A staff account's name is needed"));
    static const QRegularExpression apiPath("(/api(/characters)?)?/*$");
    m_list.setPath(m_list.path().remove(apiPath) + "/api/characters/");
}

bool GameServer::isAddress(const QString &text)
{
    return text.startsWith("http://", Qt::CaseInsensitive)
           || text.startsWith("https://", Qt::CaseInsensitive);
}

bool GameServer::isInTheClear(const QString &address)
{
    const QUrl url = urlOf(address);
    return url.scheme() == "http" && !url.host().isEmpty() && url.host() != "localhost"
           && !QHostAddress(url.host()).isLoopback();
}

GameServer::Reply GameServer::request(QNetworkAccessManager &network, const QUrl &url,
                                      const Progress &progress) const
{
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setRawHeader("Accept", "application/json");
    request.setRawHeader("Authorization", m_authorisation);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));

    // The loop is left often, since a cancel is an exception, which must not pass through Qt.
    QEventLoop loop;
    QTimer pulse;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&pulse, &QTimer::timeout, &loop, &QEventLoop::quit);
    pulse.start(std::chrono::milliseconds(50));
    for (const QDeadlineTimer deadline(m_patience); !reply->isFinished();) {
        loop.exec();
        progress.report(0);
        if (reply->bytesAvailable() > mostReplyMegabytes << 20)
            fail(tr("%1 sent a reply of more than %2 MB")
                     .arg(url.authority())
                     .arg(mostReplyMegabytes));
        if (!reply->isFinished() && deadline.hasExpired())
            fail(tr("%1 did not answer within %2 seconds")
                     .arg(url.authority())
                     .arg(std::chrono::duration<double>(m_patience).count()));
    }
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0 || (status == 200 && reply->error() != QNetworkReply::NoError))
        fail(tr("%1 cannot be reached: %2. Check the address, and that the game is running")
                 .arg(url.authority(), reply->errorString()));
    return {status, reply->readAll(),
            reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl()};
}

std::optional<Json> GameServer::get(QNetworkAccessManager &network, QUrl url,
                                    const Progress &progress) const
{
    Reply reply = request(network, url, progress);
    for (int redirects = 0; !reply.location.isEmpty(); ++redirects) {
        url = url.resolved(reply.location).adjusted(QUrl::RemoveUserInfo);
        if (!sameOrigin(url, m_list))
            fail(tr("%1 redirects to %2. The password is not sent on; if that is the game, give "
                    "that address instead")
                     .arg(m_list.authority(), url.toString(QUrl::RemovePath | QUrl::RemoveQuery)));
        if (redirects == mostRedirects)
            fail(tr("%1 redirects without end").arg(m_list.authority()));
        reply = request(network, url, progress);
    }
    if (reply.status == 404)
        return std::nullopt;
    if (reply.status == 401)
        fail(tr("The game does not accept this name and password for %1 (401)").arg(m_user));
    if (reply.status == 403)
        fail(tr("The account %1 may not read characters (403). It needs Builder permission, "
                "unless the game asks for more")
                 .arg(m_user));
    if (reply.status != 200)
        throw Stumble(tr("The game answered %1 with status %2; its log should say why")
                          .arg(url.path(), QString::number(reply.status))
                          .toStdString());
    try {
        return parseJson(reply.body.toStdString(), Lists::AnyLength);
    } catch (const Error &) {
        fail(tr("%1 is not Evennia's REST API: its reply is not JSON").arg(url.toString()));
    }
}

std::map<std::uint64_t, QString> GameServer::list(QNetworkAccessManager &network,
                                                  const QString &name,
                                                  const Progress &progress) const
{
    std::map<std::uint64_t, QString> ids;
    QUrl url = m_list;
    if (!name.isEmpty())
        url.setQuery("name=" + QUrl::toPercentEncoding(name));
    while (true) {
        const std::optional<Json> json = get(network, url, progress);
        if (!json)
            fail(tr("There is no REST API at %1 (404). The game needs REST_API_ENABLED = True in "
                    "its settings")
                     .arg(m_list.toString()));
        const JsonNode page(*json);
        const size_t before = ids.size();
        for (const JsonNode &result : page["results"].elements())
            ids[result["id"].whole(0)] =
                result.has("db_key") ? qs(result["db_key"].text()) : QString();
        if (countOf(ids) > mostCharacters)
            fail(tr("The game lists more than %1 characters; give a name").arg(mostCharacters));
        if (!page.has("next"))
            return ids;
        if (ids.size() == before)
            fail(tr("The game's list of characters goes round in a circle"));
        // Only the link's query is used. Behind a proxy its host is wrong, and no other is trusted.
        url.setQuery(QUrl(qs(page["next"].text())).query(QUrl::FullyEncoded));
    }
}

GameObjects GameServer::read(const QString &name, const Progress &progress) const
{
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    const std::map<std::uint64_t, QString> ids = list(network, name, progress.between(0, 0));
    if (ids.empty())
        fail(name.isEmpty() ? tr("The game has no characters")
                            : tr("The game has no character called '%1'").arg(name));
    GameObjects objects;
    for (int index = 0; const auto &[id, listedName] : ids) {
        const QUrl url = m_list.resolved(QString::number(id) + '/');
        try {
            // A 404 here is a character that was deleted since it was listed.
            if (const std::optional<Json> detail =
                    get(network, url, progress.part(index++, countOf(ids))))
                objects.push_back(objectFrom(*detail));
        } catch (const Stumble &stumble) {
            objects.push_back({id, listedName, {{.fault = stumble.what()}}});
        }
    }
    if (objects.empty())
        fail(tr("The game lists characters, but finds none of them (404)"));
    return objects;
}

GameObject GameServer::objectFrom(const Json &detail)
{
    const JsonNode node(detail);
    GameObject object{
        .id = node["id"].whole(0), .name = qs(node["db_key"].text()), .hasEveryAttribute = true};
    for (const JsonNode &entry : node["attributes"].elements()) {
        if (entry.has("db_attrtype"))
            continue;
        GameAttribute attribute{entry["db_key"].text(),
                                entry.has("db_category") ? entry["db_category"].text() : ""};
        attribute.readWith([&] { return parsePythonDisplay(entry["value_display"].text()); });
        object.attributes.push_back(std::move(attribute));
    }
    return object;
}

} // namespace skillwright
