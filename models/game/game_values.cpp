#include "models/game/game_values.h"

#include "models/strings.h"

#include <QCoreApplication>

namespace skillwright {

std::vector<GameValue> gameValues(const SkillRow &row, std::optional<Instant> time,
                                  const GameKeys &keys)
{
    std::vector<GameValue> values;
    for (const Field field : allFields) {
        const FieldValue value = row.get(field);
        GameValue &added = values.emplace_back(GameValue{qs(labelFor(field)), keys.of(field),
                                                         isPowerLevel(field) ? "whole" : "number",
                                                         nullptr, value || field == Field::GoOn});
        if (value && isPowerLevel(field))
            added.value = value->whole();
        else if (value)
            added.value = value->toDouble();
    }
    values.push_back(
        {QCoreApplication::translate("GameValue", "Held"), keys.held, "flag", row.held, row.held});
    values.push_back({QCoreApplication::translate("GameValue", "Timer"), keys.time, "time", nullptr,
                      time.has_value()});
    if (time)
        values.back().value = time->time_since_epoch().count();
    return values;
}

} // namespace skillwright
