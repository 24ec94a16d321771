#include "models/game/game_source.h"

#include "models/game/game_database.h"
#include "models/game/game_server.h"
#include "models/game/pasted_output.h"
#include "models/storage/files.h"
#include "models/storage/sqlite.h"
#include "models/storage/text_file.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace skillwright {

GameObjects GameSource::picked(GameObjects objects, const QString &name)
{
    if (name.isEmpty())
        return objects;
    std::erase_if(objects,
                  [&](const GameObject &object) { return nameKey(object.name) != nameKey(name); });
    if (objects.empty())
        fail(tr("The game has no character called '%1'").arg(name));
    return objects;
}

GameObjects GameSource::readFile(const QString &path, const GameMapping &mapping,
                                 const QString &name, const Progress &progress)
{
    if (sql::isDatabase(path))
        return picked(GameDatabase::read(path, mapping, progress), name);
    const std::string bytes = Files::read(path);
    try {
        return readText(TextFile::decode(bytes).text, name);
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

GameObjects GameSource::readText(const QString &text, const QString &name)
{
    static const QRegularExpression restReply(
        R"re(^\s*(HTTP/\d|\{\s*"(db_\w+|id|count|detail)"\s*:))re");
    GameObjects objects;
    if (text.contains(restReply)) {
        const Json json = parseJson(text.mid(text.indexOf('{')).toStdString());
        if (json.contains("detail") && json["detail"].is_string())
            fail(tr("This reply is a refusal: %1").arg(qs(json["detail"].get<std::string>())));
        if (json.contains("results"))
            fail(tr("This reply only lists characters. Give the game's address to read them"));
        objects.push_back(GameServer::objectFrom(json));
    } else {
        objects = PastedOutput::read(text);
    }
    if (GameObject &only = objects.front();
        objects.size() == 1 && nameKey(only.name) != nameKey(name)) {
        (only.name.isEmpty() ? only.name : only.localName) = name.trimmed();
        return objects;
    }
    return picked(std::move(objects), name);
}

} // namespace skillwright
