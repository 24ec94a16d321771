#include "models/records/record_columns.h"

#include "engine/core/lists.h"
#include "engine/design/renaming.h"
#include "engine/formulas/dice_sum.h"
#include "models/storage/schemas.h"
#include "models/strings.h"
#include "models/tables/tree_table.h"
#include <QRegularExpression>

namespace skillwright {

namespace {

/// The keys of a map that has a column for each; none for a map that is one cell.
std::optional<std::vector<std::string>> spreadKeysOf(const Json &schema, const Content &content)
{
    const std::string subject = schema["propertyNames"].value("x-refers-to", "");
    if (subject == "stat")
        return content.rules().stats.keys();
    if (subject != "damage_type")
        return std::nullopt;
    std::vector<std::string> types = content.rules().damageTypes;
    for (const Item &item : content.items) {
        for (const std::string &type : item.armour.keys())
            appendOnce(types, type);
    }
    return types;
}

QString plainTextOf(const Json &value, const Json &schema, const Content &content)
{
    if (!value.is_string())
        return value.is_number() ? QString::number(value.get<double>(), 'g', 15) : qs(value.dump());
    const std::optional<RecordKind> kind = kindWithNoun(schema.value("x-refers-to", ""));
    return qs(kind ? content.nameOf({*kind, value.get<std::string>()}) : value.get<std::string>());
}

QString spelledAsKeys(const QString &header)
{
    return squashedKey(header).replace("armor", "armour").replace("damagetype", "type");
}

} // namespace

RecordColumns::RecordColumns(const Content &content, RecordKind kind)
    : m_kind(kind)
{
    Json schema = schemaOf(kind, content.rules());
    for (const char *key : {"$schema", "skills", "nodes", "under"})
        schema["properties"].erase(key);
    if (isTemplate(kind))
        m_columns.push_back(
            {"id", "id", tr("Id"), Json::json_pointer("/id"), {{"type", "string"}}});
    add(schema, Json::json_pointer(), {}, false, content);

    for (Column &column : m_columns) {
        const QString last = qs(column.pointer.back());
        if (column.isOwnField() && !m_byName.contains(spelledAsKeys(last))
            && squashedKey(last) != qs(nounFor(kind))
            && (!isTemplate(kind) || TreeTable::meaningOf(last).isEmpty()))
            column.header = last;
        if (column.key == "name" && isTemplate(kind))
            column.header = qs(nounFor(kind));
        m_byName.insert(spelledAsKeys(column.key), column.key);
        m_byName.insert(spelledAsKeys(column.header), column.key);
        m_byEnd.insert(spelledAsKeys(last), column.key);
    }
}

void RecordColumns::add(const Json &schema, const Json::json_pointer &pointer,
                        const QStringList &titles, bool isNeeded, const Content &content)
{
    const size_t before = m_columns.size();
    if (schema.contains("propertyNames")) {
        if (const auto keys = spreadKeysOf(schema, content)) {
            for (const std::string &key : *keys)
                add(schema["additionalProperties"], pointer / key, titles + QStringList{qs(key)},
                    false, content);
            return;
        }
    }
    static const QRegularExpression lead("^Is an? ");
    const Json properties = schema.value("properties", Json::object());
    for (const auto &[key, property] : properties.items()) {
        if ((key == "extra" && !property.contains("properties"))
            || !isInPlay(property, content.rules()) || property.value("x-when", "") == "never")
            continue;
        QString title = wordsIn(property, "title", qs(key)).remove(lead);
        title.replace(0, 1, title.left(1).toUpper());
        add(property, pointer / key, key == "extra" ? QStringList() : titles + QStringList{title},
            contains(schema.value("required", Json::array()), key), content);
    }
    if (m_columns.size() == before) {
        QStringList words;
        for (Json::json_pointer rest = pointer; !rest.empty(); rest.pop_back())
            words.prepend(qs(rest.back()));
        const QString key =
            words.front() == "extra" ? words.join(' ') : words.join(' ').replace('_', ' ');
        m_columns.push_back({key, key, titles.join(": "), pointer, schema, isNeeded});
    }
}

const RecordColumns::Column *RecordColumns::find(const QString &key) const
{
    const auto found = std::ranges::find(m_columns, key, &Column::key);
    return found == m_columns.end() ? nullptr : &*found;
}

QString RecordColumns::keyFor(const QString &header, bool byItsEnd) const
{
    const QString wanted = spelledAsKeys(header);
    if (wanted == qs(nounFor(m_kind)) || wanted == qs(nounFor(m_kind)) + "name")
        return "name";
    return m_byName.value(wanted, byItsEnd && m_byEnd.count(wanted) == 1 ? m_byEnd.value(wanted)
                                                                         : QString());
}

QString RecordColumns::textOf(const Json &record, const Column &column, const Content &content)
{
    if (!record.contains(column.pointer))
        return {};
    const Json &value = record[column.pointer];
    if (value.is_boolean() || column.isMark())
        return value == false ? QString() : "yes";
    if (!value.is_structured() || column.isOwnField())
        return plainTextOf(value, column.schema, content);
    QStringList entries;
    for (const auto &entry : value.items()) {
        const QString text =
            value.is_array()
                ? plainTextOf(entry.value(), column.schema["items"], content)
                : plainTextOf(entry.key(), column.schema["propertyNames"], content) + ": "
                      + plainTextOf(entry.value(), column.schema["additionalProperties"], content);
        // A comma would part a list that has no semicolon.
        entries << Table::textCell(text, ',');
    }
    return entries.join("; ");
}

double RecordColumns::sizeOf(const QString &text, const Column &column)
{
    if (!column.isDice())
        return column.isNumber() ? text.toDouble() : 0;
    try {
        const DiceSum dice = DiceSum::parse(text.toStdString());
        return (dice.least() + dice.most()) / 2.0;
    } catch (const Error &) {
        return 0; // its cell is marked
    }
}

QStringList RecordColumns::choicesFor(const Json &schema, const Content &content)
{
    const Rules &rules = content.rules();
    const std::string subject = schema.value("x-refers-to", "");
    std::vector<std::string> words;
    if (const std::optional<RecordKind> kind = kindWithNoun(subject)) {
        for (const std::string &id : content.idsOf(*kind))
            words.push_back(content.nameOf({*kind, id}));
    }
    for (const NamedInRules &family : NamedInRules::all()) {
        if (!subject.empty() && squashedKey(qs(family.title)).endsWith(squashedKey(qs(subject)))
            && subject != "slot")
            appendAll(words, family.names(rules));
    }
    if (subject == "damage_type")
        words = rules.damageTypes;
    else if (subject == "pool")
        words = rules.poolNames();
    else if (subject == "stat")
        words = rules.stats.keys();
    for (const Json &choice : schema.value("oneOf", Json::array()))
        words.push_back(choice["const"]);
    QStringList choices;
    for (const std::string &word : words)
        choices << qs(word);
    return choices;
}

} // namespace skillwright
