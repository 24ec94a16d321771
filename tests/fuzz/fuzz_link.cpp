#include "models/link/game_records.h"
#include "models/link/game_sync.h"
#include "models/requests/request_desk.h"
#include "models/storage/project_folder.h"
#include "tests/fuzz/readers.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace skillwright;

namespace {

/// On loopback, it answers each call with the input's member of that name, laid over "all".
class FuzzedGame : public QTcpServer
{
public:
    FuzzedGame()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
    }

    Json answers;

private:
    void answer(QTcpSocket &socket) const
    {
        const QByteArray request = socket.readAll();
        if (!request.startsWith("POST "))
            return;
        const std::string call = request.split(' ').at(1).split('/').last().toStdString();
        Json body = answers.value("all", Json::object());
        body.merge_patch(answers.value(call, Json::object()));
        const QByteArray text = QByteArray::fromStdString(body.dump());
        socket.write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(text.size())
                     + "\r\n\r\n" + text);
    }
};

void readLink(const std::string &bytes)
{
    static FuzzedGame game;
    game.answers = Json::parse(bytes, nullptr, false);
    if (!game.answers.is_object())
        return;
    const QTemporaryDir folder;
    ProjectFolder::create(folder.path(), "Game", 20);
    Content content = ProjectFolder(folder.path()).content();
    CharacterStore store(folder.path());
    const LinkLogin login{QString("127.0.0.1:%1").arg(game.serverPort()), "sw_" + QString(48, '0')};
    LinkClient client(login);
    GameSync sync(client, content, store, [&](const Content &withSkills) { content = withSkills; });

    const auto raiseAndSend = [&] {
        for (const CharacterSummary &each : store.list()) {
            store.update(qs(each.id),
                         [](Character &character) {
                             if (character.skills.size() > 0)
                                 character.skills[0].values.max = Hundredths::fromWhole(17);
                         },
                         {"Raised"});
            sync.send({each.id});
        }
    };
    const std::vector<std::function<void()>> calls{
        [&] { sync.fittedMapping(); },
        [&] { sync.catchUp(); },
        raiseAndSend,
        [&] { store.history({}); },
        [&] { GameRecords::fights(client, {}); },
        [&] { GameRecords::ledger(client, {}); },
        [&] { GameRecords::versions(client, {}); },
        [&] { GameRecords::replay(client, 1); },
        [&] { RequestDesk::of(content, store, login)->list(); },
        [&] { RequestDesk::of(content, store, login)->get(1); }};
    for (const auto &call : calls) {
        try {
            call();
        } catch (const Error &) {
            continue; // the other answers may still be read
        }
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

[[maybe_unused]] const bool isLinkAdded = fuzzing::addReader("link", {readLink, true});

} // namespace
