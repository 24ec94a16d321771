#include "engine/core/lists.h"
#include "engine/records/codec.h"
#include "models/storage/files.h"
#include "models/storage/schemas.h"
#include "tests/support/sample.h"

#include <QDirIterator>

#include <set>

#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

class TestSchemas : public QObject
{
    Q_OBJECT

    std::set<std::string> m_absent; ///< the keys of systems that are not built

    static std::string schemaText(const QString &name)
    {
        return Files::read(":/schemas/" + name + ".schema.json");
    }

    /// The schemas describe every rule system, and a build may leave some out.
    static bool isBuilt(const Json &schema)
    {
        Rules everything;
        for (const SystemSwitch *system : SystemSwitch::all())
            everything.systems.emplace_back(system->key);
        return isInPlay(schema, everything);
    }

    /// A value that has every key which the schema knows, in the schema's order.
    Json fullValue(const Json &schema, const Json &root, int rowDepth = 0)
    {
        if (schema.contains("$ref"))
            return fullValue(root[Json::json_pointer(schema.value("$ref", "").substr(1))], root,
                             rowDepth + 1);
        if (schema.contains("oneOf"))
            return (
                *std::find_if(schema["oneOf"].rbegin(), schema["oneOf"].rend(), isBuilt))["const"];
        if (schema.contains("examples"))
            return schema["examples"].front();
        if (schema["type"] == "array")
            return Json::array({fullValue(schema["items"], root, rowDepth)});
        if (schema.contains("pattern") && schema.value("x-editor", "") == "number")
            return "18446744073709551615";
        if (schema["type"] == "boolean")
            return true;
        if (schema["type"] != "object")
            return schema["type"] == "string" ? Json("2030-01-01T00:00:00Z") : Json(1);
        Json object = Json::object();
        if (!schema.contains("properties"))
            object["blunt"] = schema.contains("propertyNames")
                                  ? fullValue(schema["additionalProperties"], root)
                                  : Json(1);
        const Json properties = schema.value("properties", Json::object());
        for (const auto &[key, property] : properties.items()) {
            if (!isBuilt(property))
                m_absent.insert(key);
            else if (key != "$schema" && (key != "branches" || rowDepth < 2))
                object[key] = fullValue(property, root, rowDepth);
        }
        if (object.contains("systems"))
            object["systems"] = Json::array();
        if (object.contains("frozen"))
            object["frozen"] = characterToJson({.name = "Ira"});
        if (object.contains("skill") && rowDepth > 0)
            object["skill"] = std::to_string(rowDepth);
        return object;
    }

    QStringList pointersOf(const Json &json) const
    {
        QStringList pointers;
        const Json flat = json.flatten();
        for (const auto &entry : flat.items())
            pointers << qs(entry.key());
        pointers.removeIf([this](const QString &pointer) {
            return std::ranges::any_of(pointer.split('/'), [this](const QString &key) {
                return m_absent.contains(key.toStdString());
            });
        });
        // The default nouns are laid under those given.
        pointers.removeIf([](const QString &pointer) {
            return pointer.contains("/blows/") && !pointer.endsWith("blunt");
        });
        return pointers;
    }

private Q_SLOTS:
    void schemasAndStructsHaveTheSameKeysInTheSameOrder()
    {
        const std::map<QString, RecordKind> kinds{
            {"project", RecordKind::Project},   {"template", RecordKind::Class},
            {"skills", RecordKind::Skill},      {"items", RecordKind::Item},
            {"scenario", RecordKind::Scenario}, {"character", RecordKind::Character}};
        for (const auto &[name, kind] : kinds) {
            const Json root = parseJson(schemaText(name));
            Json full = fullValue(root, root);
            if (kind == RecordKind::Skill || kind == RecordKind::Item)
                full = Json(full[name.toStdString()][0]);
            Content content;
            if (kind != RecordKind::Character)
                putRecordFromJson(content, {kind, "any"}, full);
            const Json written = kind == RecordKind::Character
                                     ? characterToJson(characterFromJson(full), Detail::Complete)
                                     : recordToJson(content, {kind, "any"}, Detail::Complete);
            QCOMPARE(pointersOf(written), pointersOf(full));
        }
    }
};

SKILLWRIGHT_TEST(TestSchemas)
#include "tst_schemas.moc"
