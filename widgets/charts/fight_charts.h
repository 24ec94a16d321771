#pragma once

#include "models/editing/dry_run.h"

#include <QWidget>

class QChart;
class QValueAxis;

namespace skillwright {

/// A chart in the program's colours. Qt Charts is used in this folder and nowhere else.
class ChartBox : public QWidget
{
    Q_OBJECT

public:
    void clear();

protected:
    ChartBox(const QString &title, QWidget *parent);
    void changeEvent(QEvent *event) override;
    void draw(std::function<void()> drawing);

    QChart *m_chart;
    QValueAxis *m_across;
    QValueAxis *m_up;

private:
    void redraw();

    std::function<void()> m_drawing;
};

/// Each fighter's health, round by round.
class HealthChart : public ChartBox
{
    Q_OBJECT

public:
    explicit HealthChart(QWidget *parent = nullptr);
    void show(const std::shared_ptr<const LoggedFight> &fight, int events);
};

/// How long the fights of a batch lasted.
class RoundsChart : public ChartBox
{
    Q_OBJECT

public:
    explicit RoundsChart(QWidget *parent = nullptr);
    void show(const BatchTotals &totals);
};

} // namespace skillwright
