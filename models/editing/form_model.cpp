#include "models/editing/form_model.h"

#include "engine/checks/checks.h"
#include "engine/combat/fight_mode.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/switching.h"
#include "engine/formulas/dice_sum.h"
#include "engine/records/codec.h"
#include "models/editing/form_extras.h"
#include "models/editing/roster.h"
#include "models/names.h"
#include "models/storage/schemas.h"
#include "models/system_models.h"
#include "models/tables/table.h"

#include "engine/records/own_fields.h"
#include <QRegularExpression>

namespace skillwright {
namespace {

using Pointer = Json::json_pointer;

/// Rewrites each map in a schema as a list of key and value.
void listMaps(Json &schema)
{
    if (schema.contains("propertyNames")) {
        schema["type"] = "array";
        schema["items"] = {
            {"type", "object"},
            {"required", {"key", "value"}},
            {"properties",
             {{"key", schema["propertyNames"]}, {"value", schema["additionalProperties"]}}}};
    } else if (schema.contains("items")) {
        listMaps(schema["items"]);
    } else if (schema.contains("properties")) {
        for (Json &property : schema["properties"])
            listMaps(property);
    }
}

/// Turns each map in a value into its list, or each such list back into its map.
Json flipMaps(const Json &schema, Json value)
{
    if (schema.contains("propertyNames")) {
        Json flipped = value.is_object() ? Json::array() : Json::object();
        for (const auto &entry : value.items()) {
            if (value.is_object()) {
                flipped.push_back({{"key", entry.key()}, {"value", entry.value()}});
            } else if (const std::string key = entry.value().value("key", "");
                       flipped.contains(key)) {
                fail(FormModel::tr("'%1' is in this list already").arg(qs(key)));
            } else {
                flipped[key] = entry.value().value("value", Json());
            }
        }
        return flipped;
    }
    if (value.is_structured()) {
        for (const auto &entry : value.items()) {
            const Pointer inner =
                value.is_array() ? Pointer("/items") : Pointer("/properties") / entry.key();
            if (schema.contains(inner))
                entry.value() = flipMaps(schema[inner], entry.value());
        }
    }
    return value;
}

/// A short list that is typed on one line.
Json listIn(const QString &text, bool holdsNumbers)
{
    static const QRegularExpression space(R"(,?[\s;]+)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}(,\d{3})+$)");
    const QStringList words = text.split(space, Qt::SkipEmptyParts);
    Json list = Json::array();
    for (const QString &word : words) {
        // A comma marks thousands only where something else parts the numbers.
        const bool isOneNumber = holdsNumbers && words.size() > 1 && word.contains(thousands);
        for (const QString &part :
             isOneNumber ? QStringList{word} : word.split(',', Qt::SkipEmptyParts)) {
            if (holdsNumbers && part.size() > 1 && part.startsWith('0'))
                fail(FormModel::tr("In '%1', it is not clear which commas part the numbers. Put a "
                                   "space after those that do")
                         .arg(word.left(60)));
            list.push_back(holdsNumbers ? Json(Table::parsePoints(part))
                                        : Json(part.toStdString()));
        }
    }
    return list;
}

/// A line for each row, as a spreadsheet copies them or a program's source has them.
/// One row or one column is a plain list.
Json tableIn(const QString &text)
{
    static const QRegularExpression gap(R"([,;]?(\s+|$)|;|,?[{}\[\]],?)",
                                        QRegularExpression::UseUnicodePropertiesOption);
    Json rows = Json::array();
    Json cells = Json::array();
    for (const QString &line : text.split('\n')) {
        Json row = Json::array();
        for (const QString &word : line.split(gap, Qt::SkipEmptyParts))
            row.push_back(Table::parseNumber(word).toDouble());
        cells.insert(cells.end(), row.begin(), row.end());
        if (!row.empty())
            rows.push_back(std::move(row));
    }
    return rows.size() == 1 || rows.size() == cells.size() ? cells : rows;
}

} // namespace

FormModel::FormModel(Project &project, RecordKey key, QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_key(std::move(key))
{
    if (m_key.kind == RecordKind::Character)
        m_draft = &project.roster().open(m_key.id);
    connect(&project, &Project::changed, this, &FormModel::refresh);
    refresh();
}

void FormModel::refresh()
{
    const Rules &rules = m_project.content().rules();
    if (const std::vector<OwnField> fields = ownFieldsOf(rules, m_key.kind);
        std::exchange(m_fields, fields) != fields) {
        m_schema = schemaOf(m_key.kind, rules);
        listMaps(m_schema);
    }
    if (!m_project.contains(m_key))
        return;
    m_value =
        flipMaps(m_schema, m_draft ? characterToJson(m_draft->current(), Detail::Complete)
                                   : recordToJson(m_project.content(), m_key, Detail::Complete));
    if (!m_fields->empty() && !m_value.contains("extra"))
        m_value["extra"] = Json::object();
    m_written = m_draft ? Json() : recordToJson(m_project.content(), m_key);
    Q_EMIT changed();
}

const Json &FormModel::schemaAt(const std::string &pointer) const
{
    if (pointer.empty())
        return m_schema;
    const Pointer path(pointer);
    const Json &parent = schemaAt(path.parent_pointer().to_string());
    return parent.contains("items") ? parent.at("items") : parent.at("properties").at(path.back());
}

bool FormModel::isShown(const std::string &pointer) const
{
    return schemaAt(pointer).value("x-editor", "") != "none" && counts(pointer);
}

bool FormModel::counts(const std::string &pointer) const
{
    const Json &schema = schemaAt(pointer);
    return isInPlay(schema, m_project.content().rules())
           && (!schema.contains("x-when") || holds(schema.value("x-when", ""), pointer)
               || m_written.contains(Pointer(pointer)));
}

bool FormModel::isUnusedInFights(const std::string &pointer) const
{
    return schemaAt(pointer).value("x-unused-in", "")
           == m_project.content().rules().combat.mode->key;
}

bool FormModel::holds(const std::string &condition, const std::string &pointer) const
{
    const Content &content = m_project.content();
    const Scenario *scenario =
        m_key.kind == RecordKind::Scenario ? content.scenarios.find(m_key.id) : nullptr;
    if (!scenario)
        return valueAt((Pointer(pointer).parent_pointer() / condition).to_string()) == true;
    if (condition == "not_stored")
        return !m_written.contains(Pointer(pointer).parent_pointer() / "character");
    if (condition == "plain_rounds")
        return inModeOf<FightMode>(*scenario, content.rules()).isPlainRounds();
    if (condition == "presence")
        return inModeOf<FightMode>(*scenario, content.rules()).traits().hasPresence;
    for (const FormCondition &known : systemModels().all<FormCondition>()) {
        if (condition == known.word || condition == "no_" + std::string(known.word))
            return known.holds(*scenario, content.rules(), pointer) == (condition == known.word);
    }
    return condition.starts_with("no_");
}

Json FormModel::valueAt(const std::string &pointer) const
{
    return m_value.contains(Pointer(pointer)) ? m_value[Pointer(pointer)] : Json();
}

Problems FormModel::problems() const
{
    return m_draft ? checkCharacter(m_project.content(), m_draft->current())
                   : checkRecord(m_project.content(), m_key);
}

QString FormModel::titleAt(const std::string &pointer) const
{
    const Json &schema = schemaAt(pointer);
    return schema.contains("title") ? wordsIn(schema, "title")
                                    : titleAt(Pointer(pointer).parent_pointer().to_string());
}

Json FormModel::with(const std::string &pointer, const Json &value) const
{
    Json record = m_value;
    const Pointer path(pointer);
    if (value != valueAt(pointer)) {
        for (const Json &key : schemaAt(pointer).value("x-clears", Json::array()))
            record[path.parent_pointer()].erase(key.get<std::string>());
    }
    const bool isUnticked = value == false && pointer.starts_with("/extra/");
    if ((value.is_null() || isUnticked) && record[path.parent_pointer()].is_object())
        record[path.parent_pointer()].erase(path.back());
    else
        record[path] = value;
    if (record.contains("extra") && record["extra"].empty())
        record.erase("extra");
    return flipMaps(m_schema, record);
}

void FormModel::commit(const QString &label, const Json &record)
{
    if (m_draft) {
        m_draft->edit(label, [&](Character &character) { character = characterFromJson(record); });
        return;
    }
    if (const std::string name = record.value("name", "");
        m_key.kind != RecordKind::Project && name != m_project.content().nameOf(m_key))
        Names::requireFree(m_project.content(), m_key, qs(name));
    std::optional<Renaming> renaming;
    m_project.edit(tr("%1 in %2").arg(label, m_project.nameOf(m_key)), [&](Content &content) {
        const Rules before = content.rules();
        putRecordFromJson(content, m_key, record);
        renaming = renamingBetween(before, content.rules());
        if (renaming)
            follow(content, *renaming, m_project.roster().store().hasAnyFromGame());
        followSwitches(content, before);
    });
    if (renaming)
        Q_EMIT renamed(*renaming);
}

void FormModel::set(const std::string &pointer, const Json &value)
{
    commit(tr("Set %1").arg(titleAt(pointer)), with(pointer, value));
}

Json FormModel::parse(const std::string &pointer, const QString &text) const
{
    const Json &schema = schemaAt(pointer);
    const QString typed = text.trimmed();
    if (schema.value("x-editor", "") == "choice_or_number")
        return typed.toStdString();
    if (schema.value("x-editor", "") == "table")
        return tableIn(typed);
    if (typed.isEmpty() && schema.contains("x-blank"))
        return {};
    if (schema.value("x-editor", "") == "dice")
        return withRangeAsDice(typed.toStdString());
    if (schema["type"] == "string")
        return typed.toStdString();
    if (schema["type"] == "array")
        return listIn(typed, schema["x-editor"] == "numbers");
    if (typed.isEmpty())
        fail(tr("A number is needed"));
    if (schema.value("x-editor", "") == "points")
        return Table::parsePoints(typed);
    if (pointer.starts_with("/extra/"))
        return Table::asJsonNumber(Table::parseReal(typed));
    const Hundredths number = Table::parseNumber(typed);
    if (schema["type"] == "integer" && !number.isWhole())
        fail(tr("'%1' is not a whole number").arg(typed));
    return number.toDouble();
}

void FormModel::setText(const std::string &pointer, const QString &text)
{
    set(pointer, parse(pointer, text));
}

void FormModel::tryText(const std::string &pointer, const QString &text)
{
    if (m_draft)
        return;
    try {
        m_project.tryOut([&](Content &content) {
            putRecordFromJson(content, m_key, with(pointer, parse(pointer, text)));
            if (const auto renaming = renamingBetween(m_project.content().rules(), content.rules()))
                follow(content, *renaming, false);
        });
    } catch (const Error &) {
        endTrial(); // half a number is no mistake yet
    }
}

/// The least that the schema allows. A choice or a name avoids those that are taken.
Json FormModel::fresh(const std::string &pointer, const Json &taken) const
{
    const Json &schema = schemaAt(pointer);
    if (schema["type"] == "object") {
        Json object = Json::object();
        for (const auto &[key, property] : schema["properties"].items()) {
            const std::string subject = property.value("x-refers-to", "");
            if (!contains(schema.value("required", Json::array()), key) && subject != "side"
                && !property.contains("x-needed")
                && (subject != "skill" || property.contains("x-blank")))
                continue;
            Json used = Json::array();
            for (const Json &other : taken)
                used.push_back(other.value(key, Json()));
            object[key] = fresh(format("{}/{}", pointer, key), used);
        }
        return object;
    }
    if (schema.contains("x-refers-to") && !schema.contains("default")) {
        const QList<Choice> choices = choicesAt(pointer);
        if (choices.isEmpty() && schema["x-refers-to"] == "move")
            fail(tr("This fighter has no skill that is an attack or a spell. Set one under Skills "
                    "first."));
        if (choices.isEmpty())
            fail(tr("There is nothing to choose from yet for '%1'. Stats and damage types are made "
                    "in Rules, the rest in the project list.")
                     .arg(titleAt(pointer)));
        const auto free = std::ranges::find_if(
            choices, [&](const Choice &choice) { return !contains(taken, choice.value); });
        return (free != choices.end() ? *free : choices.first()).value;
    }
    Json value = schema.value("default", Json::array());
    const bool isName =
        value.is_string() && !schema.contains("oneOf") && !schema.contains("pattern");
    for (int number = 2; isName && contains(taken, value); ++number)
        value = format("{}{}", schema.value("default", ""), number);
    return value;
}

void FormModel::setPresent(const std::string &pointer, bool present)
{
    set(pointer, present ? fresh(pointer, Json::array()) : Json());
}

void FormModel::append(const std::string &list, const Json &element)
{
    Json elements = valueAt(list);
    elements.push_back(element.is_null() ? fresh(list + "/0", elements) : element);
    commit(tr("Add to %1").arg(titleAt(list)), with(list, elements));
}

std::optional<Subject> FormModel::subjectAt(const std::string &list, int index) const
{
    const Rules &rules = m_project.content().rules();
    if (list == "/rules/stats")
        return Subject{std::nullopt, rules.stats.keys().at(index)};
    for (const NamedInRules &family : NamedInRules::all()) {
        if (list == family.pointer)
            return Subject{std::nullopt,
                           std::string(family.prefix) + family.names(rules).at(index)};
    }
    return std::nullopt;
}

void FormModel::removeAt(const std::string &list, int index)
{
    Json elements = valueAt(list);
    elements.erase(index);
    const bool becomesBlank = elements.empty() && schemaAt(list).contains("x-blank");
    commit(tr("Remove from %1").arg(titleAt(list)), with(list, becomesBlank ? Json() : elements));
}

void FormModel::moveUp(const std::string &list, int index)
{
    Json elements = valueAt(list);
    elements[index].swap(elements[index - 1]);
    commit(tr("Reorder %1").arg(titleAt(list)), with(list, elements));
}

} // namespace skillwright
