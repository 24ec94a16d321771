#include "models/records/record_writer.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/dice_sum.h"
#include "engine/records/codec.h"
#include "models/strings.h"
#include "models/tables/table.h"
#include <QRegularExpression>

namespace skillwright {

namespace {

using Column = RecordColumns::Column;

/// Removes a value, and each object that this leaves empty.
void eraseValue(Json &record, Json::json_pointer pointer)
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

RecordWriter::RecordWriter(Content &content, const RecordColumns &columns, Source source)
    : m_content(content)
    , m_columns(columns)
    , m_source(source)
{}

NameIndex &RecordWriter::namesOf(RecordKind kind)
{
    return m_names.try_emplace(kind, m_content, kind).first->second;
}

std::string RecordWriter::skillNamed(const QString &name)
{
    return namesOf(RecordKind::Skill)
        .findOrAdd(m_content.skills, m_joins.value(nameKey(name), name));
}

RecordKey RecordWriter::findOrAdd(const QString &name, const std::string &id)
{
    const RecordKind kind = m_columns.kind();
    NameIndex &names = namesOf(kind);
    if (!id.empty() && !isValidId(id))
        fail(tr("the id '%1' should be small letters, digits and underscores").arg(qs(id)));
    if (name.trimmed().isEmpty())
        fail(tr("the %1 is not named").arg(qs(translatedNoun(kind))));
    const RecordKey key{kind, !id.empty()         ? id
                              : names.named(name) ? *names.named(name)
                                                  : names.newId(name)};
    names.requireFree(key.id, name);
    names.put(key.id, name);
    if (!m_content.contains(key))
        putRecordFromJson(m_content, key,
                          isTemplate(kind) ? Json{{"name", name.toStdString()}}
                                           : Json{{"id", key.id}, {"name", name.toStdString()}});
    return key;
}

QStringList RecordWriter::write(const RecordKey &key, const std::vector<Cell> &cells)
{
    m_remarks.clear();
    m_typeAfterDice.clear();
    const Json complete = recordToJson(m_content, key, Detail::Complete);
    Json record = recordToJson(m_content, key);
    for (const Cell &cell : cells) {
        // What comes back as it was exported stays as it is, to the last space.
        if (cell.column->key == "id"
            || cell.text == RecordColumns::textOf(complete, *cell.column, m_content).trimmed())
            continue;
        Table::atPlace(cell.place, [&] {
            if (cell.column->key == "name") {
                namesOf(key.kind).requireFree(key.id, cell.text);
                namesOf(key.kind).put(key.id, Table::onOneLine(cell.text));
                record["name"] = Table::onOneLine(cell.text).toStdString();
            } else {
                set(record, cell);
            }
        });
    }
    completeParts(record, cells);
    putRecordFromJson(m_content, key, record);

    return m_remarks;
}

void RecordWriter::set(Json &record, const Cell &cell)
{
    const Column &column = *cell.column;
    const bool isRange = column.pointer.back() == "ranged";
    std::optional<bool> isRanged = isRange ? isRangedBy(cell.text) : std::nullopt;
    // Under a header such as Range, whatever is not melee is a distance.
    if (isRange && !isRanged && m_source == Source::Imported && nameKey(cell.place) != column.key
        && !Table::isSwitch(cell.text)) {
        isRanged = true;
        m_remarks << tr("'%1' is taken to mean ranged").arg(cell.text);
    }
    if (column.isSwitch() && !(isRanged ? *isRanged : Table::parseSwitch(cell.text))) {
        eraseValue(record, column.pointer);
        return;
    }
    if (column.isMark() && record.contains(column.pointer))
        return;
    const Json value = column.isMark()     ? Json::object()
                       : column.isSwitch() ? Json(true)
                                           : valueOf(cell.text, column.schema);
    // In a sheet, 0 is how one writes that there is no armour against that.
    if (value.is_null()
        || (value == 0 && m_source == Source::Imported && column.key.startsWith("armour ")))
        eraseValue(record, column.pointer);
    else
        record[column.pointer] = value;
}

/// A weapon, an attack or a spell is one by its dice, and then needs the rest.
void RecordWriter::completeParts(Json &record, const std::vector<Cell> &cells)
{
    for (const Column &dice : m_columns.all()) {
        const Json::json_pointer part = dice.pointer.parent_pointer();
        if (!dice.isDice() || !record.contains(part) || record.contains(dice.pointer))
            continue;
        if (std::ranges::count(cells, &dice, &Cell::column) > 0) {
            m_remarks
                << tr("it has no %1, so it is no %2").arg(qs(dice.pointer.back()), qs(part.back()));
            eraseValue(record, part);
        } else if (m_source == Source::Typed) {
            record[dice.pointer] = dice.schema["default"];
        }
    }
    for (const Column &column : m_columns.all()) {
        const Json::json_pointer part = column.pointer.parent_pointer();
        const std::string subject = column.schema.value("x-refers-to", "");
        if (!record.contains(part))
            continue;
        const auto gives = [&](const Cell &cell) {
            return cell.column == &column && !Table::isBlank(cell.text);
        };
        if (subject == "damage_type" && !m_typeAfterDice.empty()
            && std::ranges::none_of(cells, gives))
            record[column.pointer] = m_typeAfterDice;
        if (column.key == "weapon skill" && record.value(column.pointer, "").empty())
            record[column.pointer] =
                m_weaponSkill.trimmed().isEmpty() ? "" : skillNamed(m_weaponSkill.trimmed());
        if (!column.isNeeded || record.contains(column.pointer))
            continue;
        const std::vector<std::string> &types = m_content.rules().damageTypes;
        if (subject != "damage_type" || types.empty())
            fail(tr("the %1 is needed").arg(column.key));
        record[column.pointer] = types.front();
        m_remarks << tr("no damage type is given, so it is %1").arg(qs(types.front()));
    }
}

/// Null for a cell that leaves the value at its default.
Json RecordWriter::valueOf(const QString &text, const Json &schema)
{
    const bool isDice = schema.value("x-editor", "") == "dice";
    const bool isFreeText = schema["type"] == "string" && !schema.contains("oneOf")
                            && !schema.contains("x-refers-to") && !isDice;
    if (isFreeText ? text.isEmpty() : Table::isBlank(text))
        return {};
    if (schema["type"] == "array" || schema.contains("propertyNames"))
        return listIn(text, schema);
    if (schema["type"] == "integer" && !Table::parseNumber(text).isWhole())
        fail(tr("'%1' is not a whole number").arg(text));
    if (schema["type"] != "string")
        return Table::asJsonNumber(Table::parseReal(text));
    return isDice ? diceIn(text) : isFreeText ? text.toStdString() : wordFor(text, schema);
}

Json RecordWriter::listIn(const QString &text, const Json &schema)
{
    const bool isMap = schema.contains("propertyNames");
    Json list = isMap ? Json::object() : Json::array();
    for (const QString &entry : Table::parseList(text)) {
        const qsizetype colon = entry.lastIndexOf(':');
        if (!isMap)
            list.push_back(schema["items"].contains("x-refers-to") ? wordFor(entry, schema["items"])
                                                                   : entry.toStdString());
        else if (const Json value = colon < 0 ? Json()
                                              : valueOf(entry.mid(colon + 1).trimmed(),
                                                        schema["additionalProperties"]);
                 value.is_null())
            fail(tr("'%1' should be a name, a colon and a value, as in Ride: 8").arg(entry));
        else
            list[wordFor(entry.left(colon).trimmed(), schema["propertyNames"])] = value;
    }
    return list;
}

std::optional<bool> RecordWriter::isRangedBy(const QString &text)
{
    static const QRegularExpression sort(
        R"(^(?:(?:simple|martial|exotic) )?(melee|ranged|missile|thrown)(?: weapons?)?$)");
    const QString word = sort.match(nameKey(text)).captured(1);
    return word.isEmpty() ? std::nullopt : std::optional(word != "melee");
}

std::string RecordWriter::damageTypeIn(const QString &text, const Rules &rules)
{
    static const QList<QStringList> synonyms{
        {"blunt", "b", "bludgeoning", "bludgeon", "bashing", "bash", "crushing", "crush", "cr",
         "impact"},
        {"piercing", "p", "pierce", "impaling", "imp", "stabbing", "stab", "thrust"},
        {"slashing", "s", "slash", "cutting", "cut"},
        {"magic", "mag", "magical", "magick"}};
    const QString word = nameKey(text.endsWith('.') ? text.chopped(1) : text);
    const auto meaning = std::ranges::find_if(
        synonyms, [&](const QStringList &each) { return each.contains(word); });
    for (const QStringList &spellings :
         {QStringList{word}, meaning == synonyms.end() ? QStringList() : *meaning}) {
        for (const std::string &type : rules.damageTypes) {
            if (spellings.contains(nameKey(qs(type))))
                return type;
        }
    }
    return {};
}

std::string RecordWriter::wordFor(const QString &text, const Json &schema)
{
    const std::string subject = schema.value("x-refers-to", "");
    const QString word = Table::onOneLine(text);
    Rules &rules = m_content.project.rules;
    if (subject == "skill")
        return skillNamed(word);
    if (const std::optional<RecordKind> kind = kindWithNoun(subject)) {
        if (const std::optional<std::string> id = namesOf(*kind).findName(word))
            return *id;
        fail(tr("there is no %1 '%2'").arg(qs(subject), word));
    }
    if (subject == "damage_type") {
        static const QRegularExpression others(R"(\s*(/|,|&|\bor\b|\band\b).*)");
        if (std::string type = damageTypeIn(word, rules); !type.empty())
            return type;
        const QString first = QString(word).remove(others);
        if (m_source == Source::Typed || first.isEmpty())
            fail(tr("the rules have no damage type '%1'. They have: %2")
                     .arg(word, qs(joined(rules.damageTypes, ", "))));
        if (first != word)
            m_remarks << tr("it has several damage types, and the first is taken");
        if (std::string type = damageTypeIn(first, rules); !type.empty())
            return type;
        return rules.damageTypes.emplace_back(first.toLower().toStdString());
    }
    const QStringList known = RecordColumns::choicesFor(schema, m_content);
    if (const auto found = std::ranges::find(known, nameKey(word), nameKey); found != known.end())
        return found->toStdString();
    if (subject == "group")
        rules.groups.push_back({word.toStdString()});
    else if (subject == "armour_slot")
        rules.armourSlots.push_back(word.toStdString());
    return word.toStdString();
}

/// Tables write more than dice there: "1d8 slashing", "1d8 (1d10)", "1d6+DB".
std::string RecordWriter::diceIn(const QString &text)
{
    static const QRegularExpression withMore(
        R"(^((?:\d*d\d+(?:\s*[-+]\s*\d*d?\d+(?![\w/]))*|\d+(?:\s*(?:-|\x{2013}|to)\s*\d+)?))(?=\s+[^\s\d+-]|\s*[(/,;*\x{2020}]|\s*[-+]\s*(?:[^\s\d]|\d/))\s*(?![x\x{d7}*]\s*\d)(\S.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    Table::refuseDate(text);
    QString typed = Table::onOneLine(text).replace(u'\u2212', '-');
    if (const QRegularExpressionMatch match = withMore.match(typed);
        match.hasMatch() && withRangeAsDice(typed.toStdString()) == typed.toStdString()) {
        static const QRegularExpression aside(R"([()]|\bdamage\b)");
        bool isAllDice = true;
        try {
            DiceSum::parse(typed.toStdString());
        } catch (const Error &) {
            isAllDice = false;
        }
        if (!isAllDice) {
            typed = match.captured(1);
            m_typeAfterDice = damageTypeIn(match.captured(2).remove(aside), m_content.rules());
            if (m_typeAfterDice.empty())
                m_remarks << tr("what follows the dice of its damage is passed over");
        }
    }
    std::string dice = withRangeAsDice(typed.toStdString());
    if (DiceSum::parse(dice).dice.empty() && dice.find('-', 1) != std::string::npos)
        fail(tr("'%1' is neither dice nor a range from low to high").arg(text));
    return dice;
}

} // namespace skillwright
