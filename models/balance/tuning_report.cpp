#include "models/balance/tuning_report.h"

#include "models/strings.h"
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace skillwright {

QString TuningReport::subject(const GoalFigure &figure) const
{
    return qs(subjectOf(figure, m_goals.at(figure.goal), m_content));
}

QString TuningReport::summary(const Suggestion &suggestion, const GoalFigures &before) const
{
    const GoalFigure &worst = worstOf(suggestion.figures);
    const int count = countOf(suggestion.edits);
    if (!suggestion.meetsGoals()) {
        QStringList sentences{count == 0
                                  ? tr("No edit was found that comes nearer to the goals.")
                                  : tr("The goals are not all met. This came nearest, with %1.")
                                        .arg(qs(counted(count, "{} edit", "{} edits")))};
        for (int goal = 0; goal < countOf(m_goals); ++goal) {
            const auto isMissed = [goal](const GoalFigure &figure) {
                return figure.goal == goal && !figure.isMet();
            };
            if (std::ranges::none_of(before, isMissed)
                && std::ranges::any_of(suggestion.figures, isMissed))
                sentences << tr("It would break a goal that is met now: %1.")
                                 .arg(qs(describe(m_goals[goal], m_content)));
        }
        return (sentences << tr("To meet them all, widen a band or the reach, or unlock a value."))
            .join('\n');
    }
    const bool isExact = std::ranges::all_of(
        suggestion.figures, [](const GoalFigure &figure) { return figure.found.isExact(); });
    return tr("%1 Nearest to missing, %2: %3.")
        .arg(count == 0 ? tr("The goals are met already.")
             : isExact  ? tr("The goals are met with %1, by exact odds.")
                             .arg(qs(counted(count, "{} edit", "{} edits")))
                       : tr("The goals are met with %1, on fresh dice.")
                             .arg(qs(counted(count, "{} edit", "{} edits"))),
             subject(worst), qs(showFound(worst)));
}

QString TuningReport::whatItBuys(const TunedEdit &edit) const
{
    const QString change =
        tr("%1: %2, and without it %3")
            .arg(subject(edit.with), qs(showFound(edit.with)), qs(showFound(edit.without)));
    return edit.newArms.empty() ? change
                                : tr("%1. It now fights with %2").arg(change, qs(edit.newArms));
}

FigureTable TuningReport::edits(const Suggestion &suggestion) const
{
    FigureTable table{{tr("Value"), tr("From"), tr("To"), tr("What it buys")}, {}, 4};
    for (const TunedEdit &edit : suggestion.edits)
        table.rows << QStringList{qs(nameOf(edit.value, m_content)),
                                  qs(showValue(edit.value, edit.from)),
                                  qs(showValue(edit.value, edit.to)), whatItBuys(edit)};
    return table;
}

Json TuningReport::json(const Suggestion &suggestion) const
{
    Json edits = Json::array();
    for (const TunedEdit &edit : suggestion.edits) {
        const bool isStat = !edit.value.stat.empty();
        edits.push_back({{"class", edit.value.classId},
                         {"skill", orNull(edit.value.skill)},
                         {"field", isStat ? Json() : Json(keyFor(edit.value.field))},
                         {"stat", orNull(edit.value.stat)},
                         {"from", edit.from.toDouble()},
                         {"to", edit.to.toDouble()},
                         {"buys", whatItBuys(edit).toStdString()}});
    }
    Json figures = Json::array();
    for (const GoalFigure &figure : suggestion.figures)
        figures.push_back(
            {{"goal", figure.goal},
             {"what", subject(figure).toStdString()},
             {"value", std::isinf(figure.found.value) ? Json() : Json(figure.found.value)},
             {"exact", figure.found.isExact()},
             {"met", figure.isMet()}});
    return {{"met", suggestion.meetsGoals()}, {"edits", edits}, {"figures", figures}};
}

} // namespace skillwright
