#pragma once

#include "models/roster/players_growth.h"
#include "widgets/charts/chart_box.h"

namespace skillwright {

/// One character's skills over the days.
class GrowthChart : public ChartBox
{
    Q_OBJECT
public:
    explicit GrowthChart(QWidget *parent = nullptr)
        : ChartBox(tr("Skills over time"), parent)
    {}

    /// By the skills' names. Of many, it draws those that have risen most.
    void show(std::vector<std::pair<QString, PlayersGrowth::Line>> lines);
};

} // namespace skillwright
