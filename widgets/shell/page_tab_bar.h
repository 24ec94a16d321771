#pragma once

#include <QTabBar>

namespace skillwright {

/// Shows the title of the preview's tab in italics, which a QTabBar cannot.
class PageTabBar : public QTabBar
{
    Q_OBJECT

public:
    /// -1 if there is none.
    int previewIndex() const;
    void setPreview(int index, bool isPreview);

Q_SIGNALS:
    void keepRequested();

protected:
    void initStyleOption(QStyleOptionTab *option, int index) const override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
};

} // namespace skillwright
