#pragma once

#include "engine/analysis/sweeps.h"
#include "models/fights/fight_session.h"
#include "models/fights/gauges.h"
#include "widgets/charts/chart_box.h"

namespace skillwright {

/// Each fighter's health, or another gauge, round by round.
class GaugeChart : public ChartBox
{
    Q_OBJECT

public:
    explicit GaugeChart(Gauge gauge, QWidget *parent = nullptr);

    /// It hides if the fight's rules have no such gauge.
    void show(const SharedFight &fight);

private:
    Gauge m_gauge;
};

/// Each side's chance of winning against some other number, with a band for any margin.
class ChanceChart : public ChartBox
{
    Q_OBJECT

public:
    explicit ChanceChart(const QString &name, QWidget *parent = nullptr);
    void show(const std::vector<WinChances> &chances, const LoggedFight &fight);
    void show(const std::vector<SweepPoint> &points, const QString &across,
              const Encounter &encounter);

protected:
    void hover(double across, const QPoint &onScreen) override;

private:
    using Points = std::map<double, std::vector<Estimate>>;

    void plot(Points points, const QString &across, const Encounter &encounter);

    Points m_points;
    QStringList m_sides;
};

} // namespace skillwright
