#pragma once

#include <QPen>
#include <QWidget>

namespace skillwright {

/// Names a chart's lines. It takes another row where Qt Charts' own legend would cut each name to
/// a letter.
class ChartLegend : public QWidget
{
    Q_OBJECT

public:
    explicit ChartLegend(QWidget *parent = nullptr);
    void add(const QString &name, const QPen &pen);
    void clear();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Entry
    {
        QString name;
        QPen pen;
        QRect place;
    };

    void arrange();

    std::vector<Entry> m_entries;
};

} // namespace skillwright
