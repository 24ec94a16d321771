#pragma once

#include "engine/analysis/matchups.h"
#include <QStandardItemModel>
#include <QTableView>

namespace skillwright {

/// Every class against every class, coloured by who is ahead.
class HeatMap : public QTableView
{
    Q_OBJECT

public:
    explicit HeatMap(QWidget *parent = nullptr);

    /// With each row's mean at its end.
    void fill(const Matchups &matchups);
    /// A table for each stage of growth, side by side, with each cell's change.
    void fill(const std::vector<int> &stages, const std::vector<Matchups> &now,
              const std::vector<Matchups> &before);

private:
    void setCell(int row, int column, const Estimate &win, const Estimate &draw,
                 const QString &meaning, std::optional<double> change = {});
    void setTitle(Qt::Orientation orientation, int section, const QString &title);

    QStandardItemModel m_model;
};

} // namespace skillwright
