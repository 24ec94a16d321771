#pragma once

#include "engine/balance/tuner.h"
#include "engine/records/json.h"
#include "models/figure_table.h"
#include <QCoreApplication>

namespace skillwright {

/// What the tuner found, in words and as JSON.
class TuningReport
{
    Q_DECLARE_TR_FUNCTIONS(TuningReport)

public:
    /// They must outlive it.
    TuningReport(const Content &content, const std::vector<Goal> &goals)
        : m_content(content)
        , m_goals(goals)
    {}

    /// "3 edits meet the goals. Nearest to missing, ...".
    QString summary(const Suggestion &suggestion, const GoalFigures &before) const;
    FigureTable edits(const Suggestion &suggestion) const;
    Json json(const Suggestion &suggestion) const;

private:
    QString whatItBuys(const TunedEdit &edit) const;
    QString subject(const GoalFigure &figure) const;

    const Content &m_content;
    const std::vector<Goal> &m_goals;
};

} // namespace skillwright
