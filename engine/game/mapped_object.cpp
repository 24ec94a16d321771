#include "engine/game/mapped_object.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

#include <cmath>

namespace skillwright {

namespace {

using Kind = PythonValue::Kind;

const PythonValue &valueAt(const PythonValue &dict, const std::string &key)
{
    static const PythonValue none;
    const PythonValue *value = key.empty() ? nullptr : dict.find(key);
    return value ? *value : none;
}

/// "sheet.stats" is the key "stats" within "sheet", unless something has that whole name.
const PythonValue *atPath(const std::string &path, const MappedObject::Attributes &find)
{
    for (size_t end = path.size(); end != 0 && end != std::string::npos;
         end = path.rfind('.', end - 1)) {
        if (const PythonValue *found = find(path.substr(0, end)))
            return end == path.size()
                       ? found
                       : atPath(path.substr(end + 1),
                                [found](const std::string &key) { return found->find(key); });
    }
    return nullptr;
}

/// A counter has no `current` until it is first set. What a `mod` adds is passing, and no skill.
const PythonValue &numberOfTrait(const PythonValue &trait)
{
    for (const char *key : {"current", "base"}) {
        if (const PythonValue &value = valueAt(trait, key); value.kind != Kind::None)
            return value;
    }
    return valueAt(trait, "value");
}

std::optional<Instant> readTime(const PythonValue &value)
{
    constexpr double year9000 = 2.2e11;
    if (value.kind == Kind::None)
        return std::nullopt;
    if ((value.kind != Kind::Number && value.kind != Kind::Time) || !(value.number < year9000))
        throw Error(tr("its time is {}, not a datetime or seconds since 1970", value.described()));
    if (value.number < 1)
        return std::nullopt;
    return Instant(std::chrono::seconds(static_cast<std::int64_t>(value.number)));
}

std::string pathOfStat(const std::string &stat, const GameMapping &mapping)
{
    return (mapping.stats.empty() ? "" : mapping.stats + '.') + mapping.nameOfStat(stat);
}

} // namespace

MappedObject::MappedObject(const PythonValue &tree, Attributes attributes,
                           const GameMapping &mapping, const Stats &projectStats)
    : m_attributes(std::move(attributes))
    , m_mapping(mapping)
{
    if (tree.kind != Kind::Dict)
        throw Error(
            tr("The attribute '{}' is {}, not a dictionary", mapping.tree, tree.described()));
    for (const std::string &stat :
         mapping.stats == mapping.tree ? projectStats.keys() : std::vector<std::string>())
        m_statsAmongSkills.push_back(mapping.nameOfStat(stat));
    readBranch(tree, {});
    readStats(projectStats);
}

void MappedObject::readBranch(const PythonValue &branch, const std::string &parent)
{
    for (size_t index = 0; index < branch.items.size(); ++index) {
        const std::string &name = branch.keys[index];
        const PythonValue &values = branch.items[index];
        if (isNoSkill(name, values))
            continue;
        if (countOf(m_skills) == mostSkills)
            throw Error(tr("It has more than {} skills", mostSkills));
        const PythonValue &children = valueAt(values, m_mapping.isFlat() ? "" : m_keys.children);
        try {
            m_skills.push_back(readSkill(name, values));
            if (children.kind != Kind::Dict && children.kind != Kind::None
                && (children.kind != Kind::List || !children.items.empty()))
                throw Error(tr("'{}' is {}, not a dictionary of skills", m_keys.children,
                               children.described()));
        } catch (const Error &error) {
            throw Error(tr("The skill '{}': {}", name, error.what()));
        }
        if (!m_mapping.isFlat())
            m_skills.back().parent = parent;
        readBranch(children, name);
    }
}

/// One handler of traits often holds the stats too, and gauges such as health.
bool MappedObject::isNoSkill(const std::string &name, const PythonValue &values) const
{
    return contains(m_statsAmongSkills, name)
           || (m_mapping.shape == GameShape::Traits
               && (valueAt(values, "trait_type").text == "gauge"
                   || numberOfTrait(values).kind == Kind::Text));
}

MappedObject::Skill MappedObject::readSkill(const std::string &name, const PythonValue &values)
{
    Skill skill{.name = name};
    if (m_mapping.shape == GameShape::Numbers) {
        readField(skill, Field::Curr, values);
        return skill;
    }
    if (values.kind != Kind::Dict)
        throw Error(
            tr("it is {}, not a dictionary{}", values.described(),
               values.kind == Kind::Number
                   ? tr(". If each skill is a plain number, say so in the project's mapping")
                   : ""));
    if (m_mapping.shape == GameShape::Dictionaries)
        return readDictionary(name, values);
    if (!values.find("trait_type"))
        throw Error(tr("it has no 'trait_type', and so is no trait"));
    readField(skill, Field::Curr, numberOfTrait(values));
    skill.lacksMax = valueAt(values, "max").kind == Kind::None;
    if (!skill.lacksMax)
        readField(skill, Field::Max, valueAt(values, "max"));
    return skill;
}

MappedObject::Skill MappedObject::readDictionary(const std::string &name, const PythonValue &values)
{
    Skill skill{.name = name, .time = readTime(valueAt(values, m_keys.time))};
    for (const Field field : allFields) {
        const std::string &key = m_keys.of(field);
        if (key.empty())
            continue;
        constexpr size_t longestList = 200;
        if (isRequired(field) && !values.find(key))
            throw Error(tr("it has no key '{}' for {}. Its keys are {}; the project's mapping "
                           "says which is which",
                           key, labelFor(field), cutTo(joined(values.keys, ", "), longestList)));
        readField(skill, field, valueAt(values, key));
    }
    const PythonValue &held = valueAt(values, m_keys.held);
    if (held.kind != Kind::None && held.kind != Kind::Bool && held.kind != Kind::Number)
        throw Error(tr("'{}' is {}, not True or False", m_keys.held, held.described()));
    skill.row.held = held.number != 0;
    const PythonValue &parent = valueAt(values, m_keys.parent);
    if (parent.kind != Kind::Text && parent.kind != Kind::None)
        throw Error(tr("its parent is {}, not a name", parent.described()));
    skill.parent = parent.text;
    constexpr size_t mostListed = 20;
    for (const std::string &key : values.keys) {
        if (m_otherKeys.size() < mostListed && !contains(m_keys.fields, key) && key != m_keys.held
            && key != m_keys.time && key != m_keys.children && key != m_keys.parent)
            appendOnce(m_otherKeys, key);
    }
    return skill;
}

void MappedObject::readField(Skill &skill, Field field, const PythonValue &value)
{
    const FieldValue number =
        readNumber(value, skill.name + ' ' + std::string(labelFor(field)), isPowerLevel(field));
    requireFits(field, number);
    skill.row.set(field, number);
}

/// The same rounding is in python/skillwright/evennia/patch.py, which must find the value that was
/// read here.
FieldValue MappedObject::readNumber(const PythonValue &value, const std::string &what, bool isWhole)
{
    if (value.kind == Kind::None)
        return std::nullopt;
    if (value.kind != Kind::Number || std::isnan(value.number))
        throw Error(tr("{} is {}, not a number", what, value.described()));
    if (std::abs(value.number) > limits::number)
        throw Error(tr("{} is {}; the limit is {}", what, value.described(), limits::number));
    // Adding up floats leaves 4.3 as 4.299999999999999, which is not a finer value.
    constexpr double drift = 1e-6;
    const double steps = isWhole ? 1 : 100;
    const double kept = std::floor((value.number + drift) * steps) / steps;
    if (value.number - kept > drift)
        m_notes.push_back(
            tr("{} is {} in the game, and is rounded down to {}.", what, value.described(), kept));
    return Hundredths::fromDouble(kept);
}

std::optional<std::string> MappedObject::word(RecordKind kind) const
{
    const PythonValue *value = atPath(m_mapping.lineage[kind], m_attributes);
    if (!value)
        return std::nullopt;
    if (value->kind != Kind::Text && value->kind != Kind::None)
        throw Error(tr("The attribute '{}' is {}, not the name of a {}", m_mapping.lineage[kind],
                       value->described(), translatedNoun(kind)));
    return value->text;
}

void MappedObject::readStats(const Stats &projectStats)
{
    for (const std::string &stat : projectStats.keys()) {
        const PythonValue *value = atPath(pathOfStat(stat, m_mapping), m_attributes);
        if (!value)
            continue;
        if (const FieldValue number =
                readNumber(value->find("trait_type") ? numberOfTrait(*value) : *value,
                           tr("The stat '{}'", m_mapping.nameOfStat(stat)), true))
            m_stats[stat] = number->whole();
    }
}

std::vector<std::string> attributesReadBy(const GameMapping &mapping, const Stats &projectStats)
{
    std::vector<std::string> names{mapping.tree};
    const auto note = [&](const std::string &name) -> const PythonValue * {
        appendOnce(names, name);
        return nullptr;
    };
    for (const RecordKind kind : templateKinds)
        atPath(mapping.lineage[kind], note);
    atPath(mapping.stats, note);
    for (const std::string &stat :
         mapping.stats.empty() ? projectStats.keys() : std::vector<std::string>())
        atPath(mapping.nameOfStat(stat), note);
    return names;
}

} // namespace skillwright
