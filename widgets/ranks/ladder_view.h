#pragma once

#include "models/editing/ladder_editor.h"
#include "widgets/common/rank_bar.h"

#include <QWidget>

namespace skillwright {

/// One skill's ranks, every template's range on them, and where the characters stand.
/// The start of a rank, and each Max, is a handle to drag or to move with the arrow keys.
class LadderView : public QWidget
{
    Q_OBJECT

public:
    explicit LadderView(Project &project, QWidget *parent = nullptr);

    void showSkill(const std::string &skill);
    /// Handles are counted from the second rank's start, on through each template's Max.
    QPointF handleAt(int handle) const;

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    int rowHeight() const { return fontMetrics().height() + 12; }
    int rankHandles() const;
    int handleCount() const;
    int handleNear(QPointF point) const;
    QRectF barArea(int row) const;
    RankBar scale() const;
    double valueOf(int handle) const;
    void moveHandle(int handle, double value, bool commit);
    void paintRanks(QPainter &painter) const;
    void paintRow(QPainter &painter, int row, const QString &name, const QString &remark) const;
    void paintCharacters(QPainter &painter) const;

    Project &m_project;
    LadderEditor m_editor;
    std::map<Hundredths, int> m_characters;
    double m_extent = 1; ///< held still during a drag, or the scale would run from the pointer
    int m_current = 0;
    bool m_dragging = false;
    std::optional<double> m_dragged;
};

} // namespace skillwright
