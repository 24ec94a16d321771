#pragma once

#include <QWidget>

class QChart;
class QChartView;
class QGraphicsLineItem;
class QLineSeries;
class QValueAxis;

namespace skillwright {

class ChartLegend;

/// A chart in the program's colours. Qt Charts is used in this folder and nowhere else.
class ChartBox : public QWidget
{
    Q_OBJECT

public:
    /// With some words in its place, if they are given.
    void clear(const QString &words = {});
    /// An upright line at that value; none hides it.
    void setMarker(std::optional<double> across);

Q_SIGNALS:
    /// The left button went down, or was dragged, at that value.
    void pointed(double across);

protected:
    ChartBox(const QString &name, QWidget *parent);
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// Called as the pointer moves over the plot, and when it clicks there.
    virtual void hover(double /*across*/, const QPoint & /*onScreen*/) {}
    virtual void click(double /*across*/) {}

    /// The drawing is run now, and again when the theme changes.
    void draw(std::function<void()> drawing);
    /// Colour and dash both tell lines apart.
    QLineSeries *addLine(const QString &name, const QList<QPointF> &points, int colour, int dash);
    void addArea(const QList<QPointF> &upper, const QList<QPointF> &lower, const QColor &colour);
    void setAcross(const QString &title, double least, double most);
    void setUp(const QString &title, double most);

private:
    void redraw();
    void placeMarker();

    QChart *m_chart;
    QChartView *m_view;
    ChartLegend *m_legend;
    QValueAxis *m_across;
    QValueAxis *m_up;
    QGraphicsLineItem *m_marker;
    std::optional<double> m_markerAt;
    std::function<void()> m_drawing;
    std::function<void()> m_rescale; ///< a narrow chart has room for fewer numbers
};

} // namespace skillwright
