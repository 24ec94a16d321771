#include "models/game/game_server.h"
#include "tests/support/runner.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace skillwright;

/// Answers on loopback from a table of paths. An empty answer is never sent.
class Site : public QTcpServer
{
public:
    Site()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [=, this] { serve(*socket); });
        });
    }

    static QString reply(int status, const QString &body, const QString &header = "X: 1")
    {
        return QString("HTTP/1.1 %1 Any\r\n%2\r\nContent-Length: %3\r\n\r\n%4")
            .arg(QString::number(status), header, QString::number(body.toUtf8().size()), body);
    }
    QString address() const { return "http://127.0.0.1:" + QString::number(serverPort()); }

    QHash<QString, QString> answers;
    QStringList requests;

private:
    void serve(QTcpSocket &socket)
    {
        if (!socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n"))
            return;
        requests << socket.readAll();
        socket.write(answers.value(requests.last().section(' ', 1, 1), reply(404, "{}")).toUtf8());
    }
};

class TestGameServer : public QObject
{
    Q_OBJECT

    const QString m_list = "/api/characters/";
    std::optional<Site> m_site;

    GameObjects read(const QString &name = {}, const Progress &progress = {})
    {
        GameServer server(m_site->address(), "staff");
        server.setPassword("sëcret");
        return server.read("skills", name, progress);
    }
    void listPages(const QString &nextHost)
    {
        m_site->answers[m_list] = Site::reply(
            200, "{\"next\": \"" + nextHost
                     + "/api/characters/?offset=2\", \"results\": [{\"id\": 3}, {\"id\": 4}]}");
    }

private Q_SLOTS:
    void init()
    {
        m_site.emplace();
        listPages(m_site->address());
        m_site->answers[m_list + "?offset=2"] =
            m_site->answers[m_list + "?name=Zo%C3%AB%20%26%2B"] =
                Site::reply(200, "{\"next\": null, \"results\": [{\"id\": 5}]}");
        for (const QString id : {"3", "5"})
            m_site->answers[m_list + id + '/'] = Site::reply(
                200, "{\"id\": " + id
                         + ", \"db_key\": \"Zoë\", \"attributes\": [{\"db_key\": \"skills\", "
                           "\"db_category\": null, "
                           "\"value_display\": \"OrderedDict({'A': {'curr': 6.4, 'teacher': Ira}}"
                           ")\"}]}");
    }

    void everyPageIsReadAndNothingIsWritten()
    {
        double share = 0;
        const GameObjects objects = read({}, Progress([&](double now) { share = now; }));
        QCOMPARE(objects.size(), 2U); // the fourth was deleted meanwhile
        QCOMPARE(objects[1].id, 5U);
        QCOMPARE(objects[1].attributes.at(0).value.find("A")->find("curr")->number, 6.4);
        QVERIFY(share > 0.6);
        for (const QString &request : std::as_const(m_site->requests)) {
            QVERIFY(request.startsWith("GET "));
            VERIFY_CONTAINS(request, "Basic " + QByteArray("staff:sëcret").toBase64());
        }
        QCOMPARE(read("Zoë &+").size(), 1U);
    }

    void oneFailingCharacterStopsNoOther()
    {
        m_site->answers[m_list + "3/"] = Site::reply(500, "<html>");
        const GameObjects objects = read();
        VERIFY_CONTAINS(objects.at(0).attributes.at(0).fault, "status 500");
        QCOMPARE(objects.at(1).name, "Zoë");
    }

    void thePasswordGoesToNoOtherHost()
    {
        const Site other;
        listPages(other.address());
        QCOMPARE(read().size(), 2U);
        m_site->answers["/moved/"] = m_site->answers[m_list + "3/"];
        m_site->answers[m_list + "3/"] = Site::reply(302, {}, "Location: /moved/");
        QCOMPARE(read().size(), 2U);
        m_site->answers[m_list + "3/"] =
            Site::reply(302, {}, "Location: " + other.address() + m_list);
        VERIFY_REFUSED("The password is not sent on", read());
        QVERIFY(other.requests.isEmpty());
        QVERIFY(!testing::refusal([] {
                     GameServer("http://staff:sëcret@127.0.0.1", "staff", {});
                 }).contains("sëcret"));
    }

    void refusalsAreInPlainWords()
    {
        const QList<std::pair<QString, QString>> cases{
            {Site::reply(401, "{}", "WWW-Authenticate: Basic realm=\"api\""),
             "name and password for staff (401)"},
            {Site::reply(403, "{}"), "may not read characters (403)"},
            {Site::reply(404, "<html>"), "REST_API_ENABLED"},
            {Site::reply(500, "<html>"), "status 500"},
            {Site::reply(200, "<html>"), "is not Evennia's REST API"},
            {Site::reply(302, {}, "Location: " + m_list), "redirects without end"},
            {Site::reply(200, "{\"next\": \"/api/characters/\", \"results\": [{\"id\": 3}]}"),
             "circle"}};
        for (const auto &[answer, words] : cases) {
            m_site->answers[m_list] = answer;
            VERIFY_REFUSED(words, read());
        }
    }

    void aSilentServerIsGivenUpOrCancelled()
    {
        m_site->answers[m_list] = QString();
        VERIFY_REFUSED("did not answer within 0.2 seconds",
                       GameServer(m_site->address(), "staff", {}, std::chrono::milliseconds(200))
                           .read("skills"));
        VERIFY_REFUSED("cancelled", read({}, Progress([](double) { throw Error("cancelled"); })));
    }

    void aCharacterThatMayNotBeExaminedStopsNoOther()
    {
        m_site->answers[m_list + "3/"] = Site::reply(403, "{}");
        const GameObjects objects = read();
        VERIFY_CONTAINS(objects.at(0).attributes.at(0).fault, "may not examine it (403)");
        QCOMPARE(objects.at(1).name, "Zoë");
    }

    void charactersOfATypeclassThatWasLoadedLateAreFound()
    {
        m_site->answers["/api/objects/?limit=1000"] = Site::reply(200, R"({"results": [
            {"id": 3, "db_typeclass_path": "typeclasses.characters.Character"},
            {"id": 6, "db_typeclass_path": "world.folk.Nomad"},
            {"id": 7, "db_typeclass_path": "typeclasses.rooms.Room"}]})");
        m_site->answers["/api/objects/6/"] = Site::reply(
            200,
            R"({"id": 6, "db_key": "Sefa", "attributes": [{"db_key": "skills", "value_display": "{}"}]})");
        m_site->answers["/api/objects/7/"] =
            Site::reply(200, R"({"id": 7, "db_key": "Limbo", "attributes": []})");
        const GameObjects objects = read();
        QCOMPARE(objects.size(), 3U);
        QCOMPARE(objects.back().name, "Sefa");
    }

    /// Nothing is read here, so nothing is sent anywhere.
    void thePasswordCrossesNoNetworkInTheClearUnasked()
    {
        QCOMPARE(GameServer("game.invalid:4001", "staff").url().toString(),
                 "https://game.invalid:4001/api/");
        for (const char *address :
             {"localhost:4001", "127.0.0.1:4001", "[::1]:4001", "http://localhost"})
            QCOMPARE(GameServer(address, "staff").url().scheme(), "http");
        for (const char *address :
             {"http://game.invalid", "HTTP://localhost.invalid", " http://127.0.0.1.invalid"}) {
            VERIFY_REFUSED("so it is not sent", GameServer(address, "staff"));
            QCOMPARE(GameServer(address, "staff", GameServer::PlainHttp::Allowed).url().scheme(),
                     "http");
        }
    }
};

SKILLWRIGHT_TEST(TestGameServer)
#include "tst_game_server.moc"
