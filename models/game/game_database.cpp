#include "models/game/game_database.h"

#include "models/python/pickle.h"
#include "models/storage/sqlite.h"

namespace skillwright {
namespace {

// An attribute with a db_attrtype is a nick, not an attribute.
constexpr auto attributesOf =
    "FROM objects_objectdb_db_attributes AS link JOIN typeclasses_attribute AS attribute "
    "ON attribute.id = link.attribute_id WHERE attribute.db_attrtype IS NULL";

PythonValue valueOf(const std::string &pickled, const std::string &plain)
{
    PythonValue value;
    if (!pickled.empty()) {
        const auto bytes = QByteArray::fromBase64Encoding(QByteArray::fromStdString(pickled),
                                                          QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes)
            fail(GameDatabase::tr("The stored value is not base64"));
        value = parsePickle(bytes.decoded.toStdString());
    }
    const bool isPlain = value.kind == PythonValue::Kind::None && !plain.empty();
    return isPlain ? PythonValue{.kind = PythonValue::Kind::Text, .text = plain} : value;
}

} // namespace

GameObjects GameDatabase::read(const QString &path, const GameMapping &mapping,
                               const Progress &progress)
{
    sql::Database database = sql::Database::snapshotOf(path);
    for (const std::string table :
         {"objects_objectdb", "objects_objectdb_db_attributes", "typeclasses_attribute"}) {
        if (!sql::Statement(
                 database, "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", {table})
                 .step())
            fail(tr("%1 is not an Evennia database: it has no table %2").arg(path, qs(table)));
    }

    GameObjects objects;
    sql::Statement listed(database,
                          "SELECT id, db_key FROM objects_objectdb WHERE db_typeclass_path LIKE "
                          "'%character%' OR id IN (SELECT link.objectdb_id "
                              + std::string(attributesOf)
                              + " AND attribute.db_key = ? COLLATE NOCASE) ORDER BY id",
                          {mapping.tree});
    while (listed.step())
        objects.push_back(
            {.id = listed.number(0), .name = qs(listed.text(1)), .hasEveryAttribute = true});

    sql::Statement stored(database, "SELECT db_key, db_category, db_value, db_strvalue "
                                        + std::string(attributesOf) + " AND link.objectdb_id = ?");
    for (double done = 0; GameObject & object : objects) {
        progress.report(done++ / static_cast<double>(objects.size()));
        stored.bind({static_cast<std::int64_t>(object.id.value_or(0))});
        while (stored.step())
            object.attributes.emplace_back(GameAttribute{stored.text(0), stored.text(1)})
                .readWith([&] { return valueOf(stored.text(2), stored.text(3)); });
    }
    return objects;
}

} // namespace skillwright
