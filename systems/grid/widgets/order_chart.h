#pragma once

#include "systems/grid/engine/grid_rules.h"
#include "systems/grid/engine/tactics.h"
#include "widgets/charts/chart_box.h"

namespace skillwright {

/// The chance that one action lands before another, against its lead in speed: with the rules'
/// die, and for comparison with half and twice that.
class OrderChart : public ChartBox
{
    Q_OBJECT

public:
    explicit OrderChart(QWidget *parent = nullptr);

    void show(Pace one, Pace other, const GridRules &rules);

protected:
    void hover(double across, const QPoint &onScreen) override;

private:
    double chanceWith(int lead, int die) const;

    Pace m_one;
    Pace m_other;
    GridRules m_rules;
    std::vector<int> m_dice;
};

} // namespace skillwright
