#pragma once

#include "engine/batches/histogram.h"
#include "engine/batches/search.h"
#include "engine/core/range.h"
#include "widgets/charts/chart_box.h"

namespace skillwright {

/// Bars that can be chosen: by a click, or with Left, Right and Enter.
class HistogramChart : public ChartBox
{
    Q_OBJECT

public:
    explicit HistogramChart(QWidget *parent = nullptr);
    void show(const Histogram &histogram);

Q_SIGNALS:
    void barChosen(skillwright::Range values);

protected:
    void hover(double across, const QPoint &onScreen) override;
    void click(double across) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Bar
    {
        Range values;
        std::uint64_t count = 0;

        double middle() const { return (values.least + values.most) / 2.0; }
    };

    int barNearest(double across) const;
    void pointAt(int bar, const QPoint &onScreen);

    std::vector<Bar> m_bars; ///< only those with something in them
    std::uint64_t m_total = 0;
    int m_current = 0;
};

} // namespace skillwright
