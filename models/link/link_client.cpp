#include "models/link/link_client.h"

#include "engine/records/json_node.h"
#include "models/strings.h"
#include <QNetworkAccessManager>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace skillwright {

namespace {

constexpr int linkVersion = 1;

GameInfo infoFrom(const JsonNode &game)
{
    GameInfo info{game["id"].text(), qs(game["name"].text()), qs(game["account"].text())};
    for (const JsonNode &right : game["rights"].elements())
        info.rights << qs(right.text());
    if (game.has("content")) {
        info.content = game["content"]["number"].whole(0);
        info.digest = game["content"]["digest"].text();
    }
    return info;
}

/// Null unless it is the link's.
Json answerIn(const GameSite::Reply &reply)
{
    try {
        Json answer = parseJson(reply.body.toStdString(), Lists::AnyLength);
        return answer.contains("link") ? std::move(answer) : Json();
    } catch (const Error &) {
        return {};
    }
}

} // namespace

LinkClient::LinkClient(const LinkLogin &login)
    : m_site(login.address, login.patience)
    , m_authorisation("Bearer " + login.token.trimmed().toUtf8())
    , m_network(std::make_unique<QNetworkAccessManager>())
{
    if (GameSite::isInTheClear(login.address))
        fail(tr("Without https, the token would cross the network for anyone to read, so it is not "
                "sent. Use an https address or an SSH tunnel"));
    // Anything else may be a password, typed in the wrong place.
    static const QRegularExpression shape("^sw_[0-9a-f]{48}$");
    if (!shape.match(login.token.trimmed()).hasMatch())
        throw Denied(tr("A token is needed, which starts with \"sw_\" and has 51 characters. In "
                        "the game, type: editortoken new")
                         .toStdString());
}

LinkClient::~LinkClient() = default;

void LinkClient::refuse(const GameSite::Reply &reply) const
{
    const QString site = m_site.url().authority();
    if (!reply.location.isEmpty())
        fail(tr("%1 redirects to %2. The token is not sent on; if that is the game, give that "
                "address instead")
                 .arg(site, m_site.url()
                                .resolved(reply.location)
                                .toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)));
    // While the game reloads, Evennia's portal answers with a page of its own, or a proxy does.
    if (reply.status == 200)
        throw GameSite::Unreachable(
            tr("The game at %1 is reloading; or that is not the game's address")
                .arg(site)
                .toStdString());
    if (reply.status >= 501 && reply.status <= 504)
        throw GameSite::Unreachable(
            tr("The game at %1 is down, or is reloading").arg(site).toStdString());
    if (reply.status == 400 && m_site.url().scheme() == "http")
        fail(tr("%1 turns the call away (400). If that port is for https, start the address with "
                "https://")
                 .arg(site));
    if (reply.status == 413)
        fail(tr("A proxy at %1 turns away a call of this size (413). Its limit must be raised")
                 .arg(site));
    fail(tr("%1 answers, but not as Skillwright's link does (%2). The game's programmer must "
            "install the link")
             .arg(site, QString::number(reply.status)));
}

Json LinkClient::call(const QString &name, Json body, const Progress &progress)
{
    static const QRegularExpression ending("/*$");
    QUrl url = m_site.url();
    url.setPath(url.path().remove(ending) + "/skillwright/" + name);
    body["link"] = linkVersion;
    const GameSite::Reply reply = m_site.request(*m_network, url, m_authorisation, progress,
                                                 QByteArray::fromStdString(body.dump()));

    Json json = answerIn(reply);
    if (json.is_null())
        refuse(reply);
    const JsonNode answer(json);
    if (reply.status == 401)
        throw Denied(answer["error"].text());
    if (reply.status == 429)
        throw GameSite::Unreachable(answer["error"].text());
    if (reply.status != 200)
        throw Error(answer["error"].text());
    if (json["link"] != linkVersion)
        fail(tr("The game's link is not this editor's. Bring the older of the two up to date"));
    m_game = infoFrom(answer["game"]);
    return json;
}

const GameInfo &LinkClient::greet(const Progress &progress)
{
    call("hello", Json::object(), progress);
    return m_game;
}

} // namespace skillwright
