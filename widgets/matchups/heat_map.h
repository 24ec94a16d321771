#pragma once

#include "engine/analysis/matchups.h"

#include <QStandardItemModel>
#include <QTableView>

namespace skillwright {

/// Every class against every class, coloured by who is ahead, with each row's mean at its end.
class HeatMap : public QTableView
{
    Q_OBJECT

public:
    explicit HeatMap(QWidget *parent = nullptr);
    void fill(const Matchups &matchups);

private:
    QStandardItemModel m_model;
};

} // namespace skillwright
