#pragma once

#include "systems/waves/engine/spending.h"
#include "widgets/charts/chart_box.h"

namespace skillwright {

/// How heroes and monsters grow with their levels.
class PowerChart : public ChartBox
{
    Q_OBJECT

public:
    explicit PowerChart(QWidget *parent = nullptr);

    void show(const std::vector<PowerAtLevel> &curve);

protected:
    void hover(double across, const QPoint &onScreen) override;

private:
    std::vector<PowerAtLevel> m_curve;
};

} // namespace skillwright
