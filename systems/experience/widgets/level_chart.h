#pragma once

#include "systems/experience/engine/experience_rules.h"
#include "widgets/charts/chart_box.h"

namespace skillwright {

/// The experience that each level needs, for each table. It is on a log scale, as tables double.
class LevelChart : public ChartBox
{
    Q_OBJECT

public:
    explicit LevelChart(QWidget *parent = nullptr);
    void show(const ExperienceRules &rules);

protected:
    void hover(double across, const QPoint &onScreen) override;

private:
    struct Curve
    {
        QString name;
        LevelTable levels;
    };

    std::vector<Curve> m_curves;
};

} // namespace skillwright
