#include "models/exchange/catalogue_table.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/renaming.h"
#include "engine/formulas/dice_sum.h"
#include "engine/records/codec.h"
#include "models/names.h"
#include "models/storage/schemas.h"

#include <map>

namespace skillwright {
namespace {

/// A part such as a shield, which has nothing to fill in but is there or not.
bool isMark(const Json &schema)
{
    return schema["type"] == "object";
}

/// Removes a value, and each object that this leaves with nothing but switches that are off.
void erase(Json &record, Json::json_pointer pointer)
{
    while (!pointer.empty() && record.contains(pointer)) {
        Json &holder = record[pointer.parent_pointer()];
        holder.erase(pointer.back());
        if (!holder.empty())
            return;
        pointer.pop_back();
    }
}

} // namespace

CatalogueTable::CatalogueTable(Content content, RecordKind kind)
    : m_content(std::move(content))
    , m_kind(kind)
{
    addColumns(schemaOf(kind, m_content.rules()), Json::json_pointer());
}

void CatalogueTable::addColumns(const Json &schema, const Json::json_pointer &pointer,
                                bool isNeeded)
{
    const size_t before = m_columns.size();
    if (schema.contains("propertyNames")) {
        std::vector<std::string> types = m_content.rules().damageTypes;
        for (const Item &item : m_content.items) {
            for (const std::string &type : item.armour.keys())
                appendOnce(types, type);
        }
        for (const std::string &type : types)
            addColumns(schema["additionalProperties"], pointer / type);
        return;
    }
    const Json properties = schema.value("properties", Json::object());
    for (const auto &[key, property] : properties.items()) {
        if (key != "extra" && isInPlay(property, m_content.rules()))
            addColumns(property, pointer / key,
                       contains(schema.value("required", Json::array()), key));
    }
    if (m_columns.size() == before)
        m_columns.push_back({qs(pointer.to_string()).mid(1).replace('/', ' ').replace('_', ' '),
                             pointer, schema, isNeeded});
}

/// A column's whole name, or its end alone if no other has that end: "damage" for an item's.
QString CatalogueTable::columnFor(const QString &header) const
{
    const QString wanted =
        squashedKey(header).replace("armor", "armour").replace("damagetype", "type");
    if (wanted == qs(nounFor(m_kind)) || wanted == qs(nounFor(m_kind)) + "name")
        return "name";
    QStringList ending;
    for (const Column &column : m_columns) {
        if (squashedKey(column.header) == wanted)
            return column.header;
        if (squashedKey(qs(column.pointer.back())) == wanted)
            ending << column.header;
    }
    return ending.size() == 1 ? ending.front() : QString();
}

HeadedTable CatalogueTable::tableOf(const QString &text, HeadedTable::Extent extent) const
{
    return {text,
            [this](const QString &header) { return columnFor(header); },
            {"name"},
            tr("name (or %1)").arg(qs(nounFor(m_kind))),
            extent};
}

int CatalogueTable::columnsIn(const QString &text) const
{
    try {
        const HeadedTable table = tableOf(text, HeadedTable::Extent::HeaderOnly);
        return static_cast<int>(std::ranges::count_if(
            m_columns, [&](const Column &column) { return table.has(column.header); }));
    } catch (const Error &) {
        return 0;
    }
}

RecordKey CatalogueTable::keyFor(const HeadedTable &table, const Table::Row &row,
                                 NameIndex &names) const
{
    const QString name = Table::onOneLine(table.cell(row, "name"));
    std::string id = table.cell(row, "id").toStdString();
    if (!id.empty() && !isValidId(id))
        fail(tr("the id '%1' should be small letters, digits and underscores").arg(qs(id)));
    if (id.empty())
        id = names.named(name) ? *names.named(name) : names.newId(name);
    names.requireFree(id, name);
    names.put(id, name);
    return {m_kind, id};
}

/// Null for a cell that leaves the value at its default.
Json CatalogueTable::valueOf(const QString &text, const Json &schema, Content &content,
                             NameIndex &skills)
{
    const bool isFreeText = schema["type"] == "string" && !schema.contains("oneOf")
                            && !schema.contains("x-refers-to")
                            && schema.value("x-editor", "") != "dice";
    if (isFreeText ? text.isEmpty() : Table::isBlank(text))
        return {};
    if (schema["type"] == "boolean" || isMark(schema))
        return !Table::parseSwitch(text) ? Json() : isMark(schema) ? Json::object() : Json(true);
    if (schema["type"] == "integer" && !Table::parseNumber(text).isWhole())
        fail(tr("'%1' is not a whole number").arg(text));
    if (schema["type"] != "string")
        return Table::parseReal(text);
    if (schema.value("x-refers-to", "") == "skill")
        return skills.findOrAdd(content.skills, Table::onOneLine(text));
    if (schema.value("x-editor", "") == "dice") {
        std::string dice = withRangeAsDice(QString(text).replace(u'\u2212', '-').toStdString());
        if (DiceSum::parse(dice).dice.empty() && dice.find('-', 1) != std::string::npos)
            fail(tr("'%1' is neither dice nor a range from low to high").arg(text));
        return dice;
    }
    std::vector<std::string> known = content.rules().damageTypes;
    for (const NamedInRules &family : ruleSystems().all<NamedInRules>())
        appendAll(known, family.names(content.rules()));
    for (const Json &choice : schema.value("oneOf", Json::array()))
        known.push_back(choice["const"]);
    const auto found = std::ranges::find(known, nameKey(text),
                                         [](const std::string &each) { return nameKey(qs(each)); });
    return isFreeText || found == known.end() ? text.toStdString() : *found;
}

Json CatalogueTable::recordFrom(const HeadedTable &table, const Table::Row &row,
                                const RecordKey &key, Content &content, NameIndex &skills) const
{
    Json record = content.contains(key) ? recordToJson(content, key) : Json{{"id", key.id}};
    for (const Column &column : m_columns) {
        if (!table.has(column.header) || column.header == "id"
            || table.endsBefore(row, column.header))
            continue;
        QString text = table.cell(row, column.header);
        // What comes back as it was exported stays as it is, to the last space.
        if (record.contains(column.pointer) && text == textOf(record, column).trimmed())
            continue;
        try {
            if (column.header == "name")
                text = Table::onOneLine(text);
            else if (column.schema["type"] != "string")
                text = table.figure(row, column.header);
            const Json value = valueOf(text, column.schema, content, skills);
            if (value.is_null())
                erase(record, column.pointer);
            else if (!isMark(column.schema) || !record.contains(column.pointer))
                record[column.pointer] = value;
        } catch (const Error &error) {
            fail(table.headerOf(column.header) + ": " + error.what());
        }
    }
    for (const Column &column : m_columns) {
        if (column.isNeeded && record.contains(column.pointer.parent_pointer())
            && !record.contains(column.pointer))
            fail(tr("the %1 is needed").arg(column.header));
    }
    return record;
}

ImportedTable CatalogueTable::read(const QString &text) const
{
    requireReadable(m_content, {m_kind, {}});
    NameIndex skills(m_content, RecordKind::Skill);
    NameIndex items(m_content, RecordKind::Item);
    NameIndex &names = m_kind == RecordKind::Skill ? skills : items;
    HeadedTable table = tableOf(text, HeadedTable::Extent::Whole);
    table.passOverTotals("name", [&](const Table::Row &row) {
        return names.named(table.cell(row, "name")) || !table.cell(row, "id").isEmpty();
    });
    // With no damage beside it, "Type" more likely says what sort of thing each is.
    for (const QString part : {"weapon", "attack"}) {
        if (squashedKey(table.headerOf(part + " type")) == "type" && !table.has(part + " damage"))
            table.passOverColumn(part + " type");
    }
    if (countOf(table.rows()) > mostRecords)
        fail(tr("The table has more than %1 rows").arg(mostRecords));
    ImportedTable result{m_content, {}, table.report()};
    std::map<RecordKey, int> lines;
    table.forEachRow([&](const Table::Row &row) {
        const RecordKey key = keyFor(table, row, names);
        if (!lines.emplace(key, row.line).second)
            fail(tr("'%1' is on line %2 already")
                     .arg(table.cell(row, "name"), QString::number(lines[key])));
        putRecordFromJson(result.content, key, recordFrom(table, row, key, result.content, skills));
        result.records.push_back(key);
    });

    const std::vector<RecordKey> changed = changedRecords(m_content, result.content);
    const auto touched = std::ranges::count(changed, m_kind, &RecordKey::kind);
    const auto added = std::ranges::count_if(
        result.records, [&](const RecordKey &key) { return !m_content.contains(key); });
    result.report << tr("%1: %2 new, %3 changed, %4 as they were.")
                         .arg(Names::pluralTitle(m_kind))
                         .arg(added)
                         .arg(touched - added)
                         .arg(countOf(result.records) - touched);
    return result;
}

QString CatalogueTable::textOf(const Json &record, const Column &column) const
{
    if (!record.contains(column.pointer))
        return {};
    const Json &value = record[column.pointer];
    if (value.is_boolean() || value.is_object())
        return value == false ? QString() : "yes";
    if (!value.is_string())
        return qs(value.dump());
    const std::string text = value.get<std::string>();
    return qs(column.schema.value("x-refers-to", "") == "skill" ? m_content.skills.nameOf(text)
                                                                : text);
}

FigureTable CatalogueTable::written(const std::vector<std::string> &ids) const
{
    FigureTable table{.textColumns = countOf(m_columns)};
    std::ranges::transform(m_columns, std::back_inserter(table.header), &Column::header);
    for (const std::string &id : ids) {
        const Json record = recordToJson(m_content, {m_kind, id}, Detail::Complete);
        QStringList &row = table.rows.emplace_back();
        for (const Column &column : m_columns)
            row << textOf(record, column);
    }
    return table;
}

} // namespace skillwright
