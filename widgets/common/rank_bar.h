#pragma once

#include "models/items/roles.h"

#include <QRectF>

class QPainter;

namespace skillwright {

/// A band for each rank up to the ceiling, the range from St to Max, and marks for Curr and GoOn.
/// Values past the ceiling lengthen the scale, and that stretch is hatched.
class RankBar
{
public:
    /// The scale reaches at least to `least`, so that several bars can share one.
    RankBar(RankBarData data, const QRectF &area, double least = 0);

    double xOf(double value) const;
    double valueAt(double x) const;
    void paint(QPainter &painter) const;

private:
    void paintBands(QPainter &painter) const;

    RankBarData m_data;
    QRectF m_area;
    double m_extent;
};

} // namespace skillwright
