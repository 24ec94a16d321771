#include "models/game/mapped_object.h"

#include "engine/core/limits.h"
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

} // namespace

const GameAttribute *MappedObject::treeOf(const GameObject &object, const GameMapping &mapping)
{
    const GameAttribute *tree = object.find(mapping.tree, mapping.category);
    return tree ? tree : object.find({}, {});
}

MappedObject::MappedObject(const GameObject &object, const GameMapping &mapping,
                           const Stats &projectStats)
    : m_object(object)
    , m_mapping(mapping)
{
    const GameAttribute *tree = treeOf(object, mapping);
    if (!tree)
        fail(tr("It has no attribute '%1'").arg(qs(mapping.tree)));
    if (!tree->fault.isEmpty())
        fail(tree->key.empty() ? tree->fault
                               : tr("The attribute '%1': %2").arg(qs(mapping.tree), tree->fault));
    if (tree->value.kind != Kind::Dict)
        fail(tr("The attribute '%1' is %2, not a dictionary")
                 .arg(qs(mapping.tree), qs(tree->value.described())));
    readBranch(tree->value, {});
    readStats(projectStats);
}

void MappedObject::readBranch(const PythonValue &branch, const std::string &parent)
{
    for (size_t index = 0; index < branch.items.size(); ++index) {
        const std::string &name = branch.keys[index];
        const PythonValue &values = branch.items[index];
        if (countOf(m_skills) == mostSkills)
            fail(tr("It has more than %1 skills").arg(mostSkills));
        const PythonValue &children =
            valueAt(values, m_mapping.isFlat() ? "" : m_mapping.keys.children);
        try {
            m_skills.push_back(readSkill(name, values));
            if (children.kind != Kind::Dict && children.kind != Kind::None
                && (children.kind != Kind::List || !children.items.empty()))
                fail(tr("'%1' is %2, not a dictionary of skills")
                         .arg(qs(m_mapping.keys.children), qs(children.described())));
        } catch (const Error &error) {
            fail(tr("The skill '%1': %2").arg(qs(name), error.what()));
        }
        if (!m_mapping.isFlat())
            m_skills.back().parent = parent;
        readBranch(children, name);
    }
}

MappedObject::Skill MappedObject::readSkill(const std::string &name, const PythonValue &values)
{
    const GameKeys &keys = m_mapping.keys;
    if (values.kind != Kind::Dict)
        fail(tr("it is %1, not a dictionary").arg(qs(values.described())));
    Skill skill{.name = name, .time = readTime(valueAt(values, keys.time))};
    for (const Field field : allFields) {
        const std::string &key = keys.of(field);
        if (key.empty() && field != Field::Curr && field != Field::Max)
            continue;
        if (isRequired(field) && !values.find(key))
            fail(tr("it has no key '%1' for %2. Its keys are %3; the project's mapping says which "
                    "is which")
                     .arg(qs(key), qs(labelFor(field)), qs(joined(values.keys, ", ")).left(200)));
        const FieldValue value = readNumber(
            valueAt(values, key), qs(name) + ' ' + qs(labelFor(field)), isPowerLevel(field));
        requireFits(field, value);
        skill.row.set(field, value);
    }
    const PythonValue &held = valueAt(values, keys.held);
    if (held.kind != Kind::None && held.kind != Kind::Bool && held.kind != Kind::Number)
        fail(tr("'%1' is %2, not True or False").arg(qs(keys.held), qs(held.described())));
    skill.row.held = held.number != 0;
    const PythonValue &parent = valueAt(values, keys.parent);
    if (parent.kind != Kind::Text && parent.kind != Kind::None)
        fail(tr("its parent is %1, not a name").arg(qs(parent.described())));
    skill.parent = parent.text;

    constexpr int mostListed = 20;
    for (const std::string &key : values.keys) {
        if (m_otherKeys.size() < mostListed && !contains(keys.fields, key)
            && !contains(std::array{keys.held, keys.time, keys.children, keys.parent}, key))
            appendOnce(m_otherKeys, qs(key));
    }
    return skill;
}

/// The same rounding is in game/skillwright.py, which must find the value that was read here.
FieldValue MappedObject::readNumber(const PythonValue &value, const QString &what, bool isWhole)
{
    if (value.kind == Kind::None)
        return std::nullopt;
    if (value.kind != Kind::Number || std::isnan(value.number))
        fail(tr("%1 is %2, not a number").arg(what, qs(value.described())));
    if (std::abs(value.number) > limits::number)
        fail(tr("%1 is %2; the limit is %3").arg(what, qs(value.described())).arg(limits::number));
    // Adding up floats leaves 4.3 as 4.299999999999999, which is not a finer value.
    constexpr double drift = 1e-6;
    const double steps = isWhole ? 1 : 100;
    const double kept = std::floor((value.number + drift) * steps) / steps;
    const Hundredths result = Hundredths::fromDouble(kept);
    if (value.number - kept > drift)
        m_notes << tr("%1 is %2 in the game, and is rounded down to %3.")
                       .arg(what, qs(value.described()), QString::number(kept));
    return result;
}

std::optional<Instant> MappedObject::readTime(const PythonValue &value)
{
    constexpr double year9000 = 2.2e11;
    if (value.kind == Kind::None)
        return std::nullopt;
    if ((value.kind != Kind::Number && value.kind != Kind::Time) || !(value.number < year9000))
        fail(tr("its time is %1, not a datetime or seconds since 1970").arg(qs(value.described())));
    if (value.number < 1)
        return std::nullopt;
    return Instant(std::chrono::seconds(static_cast<std::int64_t>(value.number)));
}

const PythonValue *MappedObject::attribute(const std::string &key) const
{
    const GameAttribute *found = key.empty() ? nullptr : m_object.find(key, m_mapping.category);
    if (found && !found->fault.isEmpty())
        fail(tr("The attribute '%1': %2").arg(qs(key), found->fault));
    return found ? &found->value : nullptr;
}

std::optional<std::string> MappedObject::word(RecordKind kind) const
{
    const PythonValue *value = attribute(m_mapping.lineage[kind]);
    if (!value)
        return std::nullopt;
    if (value->kind != Kind::Text && value->kind != Kind::None)
        fail(tr("The attribute '%1' is %2, not the name of a %3")
                 .arg(qs(m_mapping.lineage[kind]), qs(value->described()), qs(nounFor(kind))));
    return value->text;
}

void MappedObject::readStats(const Stats &projectStats)
{
    const PythonValue *dict = attribute(m_mapping.stats);
    for (const std::string &stat : projectStats.keys()) {
        const std::string &name = m_mapping.nameOfStat(stat);
        const PythonValue *value = m_mapping.stats.empty() ? attribute(name)
                                   : dict                  ? dict->find(name)
                                                           : nullptr;
        if (const FieldValue number =
                value ? readNumber(*value, tr("The stat '%1'").arg(qs(name)), true) : std::nullopt)
            m_stats[stat] = number->whole();
    }
}

} // namespace skillwright
