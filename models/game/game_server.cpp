#include "models/game/game_server.h"

#include "engine/core/lists.h"
#include "engine/records/json_node.h"
#include "models/python/python_text.h"

#include <QNetworkAccessManager>
#include <QRegularExpression>

namespace skillwright {
namespace {

constexpr int mostRedirects = 5;
constexpr int mostObjects = 1'000'000;

bool sameOrigin(const QUrl &one, const QUrl &other)
{
    const int usual = one.scheme() == "https" ? 443 : 80;
    return one.scheme() == other.scheme() && one.host() == other.host()
           && one.port(usual) == other.port(usual);
}

} // namespace

GameServer::GameServer(const QString &address, const QString &user, PlainHttp plainHttp,
                       std::chrono::milliseconds patience)
    : m_site(address, patience)
    , m_api(m_site.url())
    , m_user(user)
{
    if (plainHttp == PlainHttp::OnlyToLoopback && GameSite::isInTheClear(address))
        fail(tr("Without https, the password would cross the network for anyone to read, so it is "
                "not sent. Use an https address or an SSH tunnel, or expressly allow plain HTTP"));
    if (user.isEmpty())
        fail(tr("A staff account's name is needed"));
    static const QRegularExpression apiPath("(/api(/characters|/objects)?)?/*$");
    m_api.setPath(m_api.path().remove(apiPath) + "/api/");
}

void GameServer::setPassword(const QString &password)
{
    m_authorisation = "Basic " + (m_user + ':' + password).toUtf8().toBase64();
}

std::optional<Json> GameServer::get(QNetworkAccessManager &network, QUrl url,
                                    const Progress &progress) const
{
    GameSite::Reply reply = m_site.request(network, url, m_authorisation, progress);
    for (int redirects = 0; !reply.location.isEmpty(); ++redirects) {
        url = url.resolved(reply.location).adjusted(QUrl::RemoveUserInfo);
        if (!sameOrigin(url, m_api))
            fail(tr("%1 redirects to %2. The password is not sent on; if that is the game, give "
                    "that address instead")
                     .arg(m_api.authority(), url.toString(QUrl::RemovePath | QUrl::RemoveQuery)));
        if (redirects == mostRedirects)
            fail(tr("%1 redirects without end").arg(m_api.authority()));
        reply = m_site.request(network, url, m_authorisation, progress);
    }
    if (reply.status == 404)
        return std::nullopt;
    if (reply.status == 401)
        fail(tr("The game does not accept this name and password for %1 (401)").arg(m_user));
    if (reply.status == 403)
        throw Forbidden(
            tr("The account %1 may not read characters (403). It needs Builder permission, "
               "unless the game asks for more")
                .arg(m_user)
                .toStdString());
    if (reply.status != 200)
        throw PassingFailure(tr("The game answered %1 with status %2; its log should say why")
                                 .arg(url.path(), QString::number(reply.status))
                                 .toStdString());
    try {
        return parseJson(reply.body.toStdString(), Lists::AnyLength);
    } catch (const Error &) {
        fail(tr("%1 is not Evennia's REST API: its reply is not JSON").arg(url.toString()));
    }
}

std::optional<GameServer::Listing> GameServer::list(QNetworkAccessManager &network,
                                                    const QString &kind, const QString &name,
                                                    const Progress &progress) const
{
    const QUrl base = m_api.resolved(kind + '/');
    Listing listing;
    QUrl url = base;
    if (!name.isEmpty())
        url.setQuery("name=" + QUrl::toPercentEncoding(name));
    else if (kind == "objects")
        url.setQuery("limit=1000"); // each request costs the game most of a second
    while (true) {
        const std::optional<Json> json = get(network, url, progress);
        if (!json)
            return std::nullopt;
        const JsonNode page(*json);
        const size_t before = listing.size();
        for (const JsonNode &result : page["results"].elements()) {
            const auto textAt = [&](const char *key) {
                return result.has(key) ? qs(result[key].text()) : QString();
            };
            const std::uint64_t id = result["id"].whole(0);
            listing[id] = {textAt("db_key"), textAt("db_typeclass_path"),
                           base.resolved(QString::number(id) + '/')};
        }
        if (const int most = kind == "objects" ? mostObjects : mostCharacters;
            countOf(listing) > most)
            fail(
                tr("The game lists more than %1 %2; give a name").arg(QString::number(most), kind));
        if (!page.has("next"))
            return listing;
        if (listing.size() == before)
            fail(tr("The game's list of characters goes round in a circle"));
        // Only the link's query is used. Behind a proxy its host is wrong, and no other is trusted.
        url.setQuery(QUrl(qs(page["next"].text())).query(QUrl::FullyEncoded));
    }
}

/// The game's list of characters lacks any typeclass that it loaded late. Its list of objects has
/// them, but not their attributes, so a few of each typeclass are looked at.
void GameServer::addUnlisted(Listing &characters, QNetworkAccessManager &network,
                             const std::string &tree, const QString &name,
                             const Progress &progress) const
{
    std::map<QString, Listing> byTypeclass;
    for (const auto &[id, object] : list(network, "objects", name, progress).value_or(Listing())) {
        if (!characters.contains(id))
            byTypeclass[object.typeclass][id] = object;
    }
    const auto hasTree = [&](const Listing::value_type &object) {
        try {
            const std::optional<Json> detail = get(network, object.second.url, progress);
            return detail
                   && std::ranges::any_of(objectFrom(*detail).attributes,
                                          [&](const GameAttribute &each) {
                                              return nameKey(qs(each.key)) == nameKey(qs(tree));
                                          });
        } catch (const PassingFailure &) {
            return false;
        }
    };
    for (auto &[typeclass, objects] : byTypeclass) {
        // The first may be a builder's trial, and the last only just made.
        const auto middle = std::next(objects.begin(), std::ssize(objects) / 2);
        if (typeclass.contains("character", Qt::CaseInsensitive) || hasTree(*middle)
            || (objects.size() > 1 && hasTree(*objects.begin()))
            || (objects.size() > 2 && hasTree(*objects.rbegin())))
            characters.merge(objects);
    }
}

GameObjects GameServer::read(const std::string &tree, const QString &name,
                             const Progress &progress) const
{
    QNetworkAccessManager network;

    std::optional<Listing> listing = list(network, "characters", name, progress.between(0, 0));
    if (!listing)
        fail(tr("There is no REST API at %1 (404). The game needs REST_API_ENABLED = True in "
                "its settings")
                 .arg(m_api.toString()));
    addUnlisted(*listing, network, tree, name, progress.between(0, 0));
    if (listing->empty())
        fail(name.isEmpty() ? tr("The game has no characters")
                            : tr("The game has no character called '%1'").arg(name));
    GameObjects objects;
    for (int index = 0; const auto &[id, listed] : *listing) {
        try {
            // A 404 here is a character that was deleted since it was listed.
            if (const std::optional<Json> detail =
                    get(network, listed.url, progress.part(index++, countOf(*listing))))
                objects.push_back(objectFrom(*detail));
        } catch (const Forbidden &) {
            objects.push_back(
                {id,
                 listed.name,
                 {{.fault = tr("The account %1 may not examine it (403)").arg(m_user)}}});
        } catch (const PassingFailure &failure) {
            objects.push_back({id, listed.name, {{.fault = failure.what()}}});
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
