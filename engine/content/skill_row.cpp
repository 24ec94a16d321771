#include "engine/content/skill_row.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"

#include <algorithm>

namespace skillwright {
namespace {

FieldValue fromLevel(std::optional<int> level)
{
    return level ? FieldValue(Hundredths::fromWhole(*level)) : std::nullopt;
}

std::optional<int> toLevel(FieldValue value)
{
    return value ? std::optional(value->whole()) : std::nullopt;
}

} // namespace

std::string_view labelFor(Field field)
{
    constexpr std::array<const char *, allFields.size()> labels{
        trNoop("Curr"),     trNoop("St"),           trNoop("Max"),          trNoop("GoOn"),
        trNoop("Opens at"), trNoop("Lowest power"), trNoop("Highest power")};
    return tr(labels.at(static_cast<size_t>(field)));
}

std::string_view keyFor(Field field)
{
    constexpr std::array<std::string_view, allFields.size()> keys{
        "curr", "st", "max", "go_on", "opens_at", "power_min", "power_max"};
    return keys.at(static_cast<size_t>(field));
}

std::string showValue(Field field, FieldValue value, std::string_view absent)
{
    if (!value)
        return std::string(absent);
    return isPowerLevel(field) ? std::to_string(value->whole()) : value->toString();
}

void requireFits(Field field, FieldValue value)
{
    if (!value) {
        if (isRequired(field))
            throw Error(tr("{} needs a value", labelFor(field)));
        return;
    }
    if (*value < Hundredths())
        throw Error(tr("{} cannot be {}; the least is 0", labelFor(field), *value));
    if (isPowerLevel(field)
        && (!value->isWhole() || value->whole() < 1 || value->whole() > limits::powerLevel)) {
        throw Error(tr("{} cannot be {}; a power level is a whole number from 1 to {}",
                       labelFor(field), *value, limits::powerLevel));
    }
}

FieldValue SkillValues::get(Field field) const
{
    switch (field) {
    case Field::St:
        return st;
    case Field::Max:
        return max;
    case Field::GoOn:
        return goOn;
    case Field::OpensAt:
        return opensAt;
    case Field::PowerMin:
        return fromLevel(powerMin);
    case Field::PowerMax:
        return fromLevel(powerMax);
    case Field::Curr:
        break;
    }
    return std::nullopt;
}

void SkillValues::set(Field field, FieldValue value)
{
    switch (field) {
    case Field::St:
        st = value.value();
        break;
    case Field::Max:
        max = value.value();
        break;
    case Field::GoOn:
        goOn = value;
        break;
    case Field::OpensAt:
        opensAt = value;
        break;
    case Field::PowerMin:
        powerMin = toLevel(value);
        break;
    case Field::PowerMax:
        powerMax = toLevel(value);
        break;
    case Field::Curr:
        break;
    }
}

void SkillRow::set(Field field, FieldValue value)
{
    if (field == Field::Curr)
        curr = value.value();
    else
        values.set(field, value);
}

bool SkillRow::isCustomised(Field field) const
{
    return baseline && field != Field::Curr && baseline->values.get(field) != values.get(field);
}

std::optional<Field> fieldWithKey(std::string_view key)
{
    const auto *found = std::ranges::find(allFields, key, keyFor);
    return found == allFields.end() ? std::nullopt : std::optional(*found);
}

} // namespace skillwright
