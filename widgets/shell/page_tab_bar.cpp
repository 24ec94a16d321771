#include "widgets/shell/page_tab_bar.h"

#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QStyleOptionTab>
#include <QStylePainter>

namespace skillwright {

int PageTabBar::previewIndex() const
{
    for (int index = 0; index < count(); ++index) {
        if (tabData(index).toBool())
            return index;
    }
    return -1;
}

void PageTabBar::setPreview(int index, bool isPreview)
{
    setTabData(index, isPreview);
    update();
}

void PageTabBar::initStyleOption(QStyleOptionTab *option, int index) const
{
    QTabBar::initStyleOption(option, index);
    if (tabData(index).toBool())
        option->text.clear();
}

void PageTabBar::paintEvent(QPaintEvent *event)
{
    QTabBar::paintEvent(event);
    const int index = previewIndex();
    if (index < 0)
        return;
    QStyleOptionTab tab;
    QTabBar::initStyleOption(&tab, index);
    QPainter painter(this);
    QFont italic = font();
    italic.setItalic(true);
    painter.setFont(italic);
    painter.setPen(index == currentIndex() ? palette().color(QPalette::Text) : theme::muted());
    painter.drawText(style()->subElementRect(QStyle::SE_TabBarTabText, &tab, this),
                     Qt::AlignCenter | Qt::TextHideMnemonic | Qt::TextDontClip, tab.text);
}

void PageTabBar::mouseMoveEvent(QMouseEvent *event)
{
    // Whoever arranges the tabs means to keep them.
    if (event->buttons().testFlag(Qt::LeftButton))
        Q_EMIT keepRequested();
    QTabBar::mouseMoveEvent(event);
}

void PageTabBar::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (tabAt(event->pos()) == previewIndex())
        Q_EMIT keepRequested();
    QTabBar::mouseDoubleClickEvent(event);
}

} // namespace skillwright
