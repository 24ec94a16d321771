#include "widgets/debugger/fight_log_view.h"

#include "widgets/common/parts.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace skillwright {

FightLogView::FightLogView(const QString &name, QWidget *parent)
    : QTreeView(parent)
{
    styleAsTable(this, name);
    setModel(&m_log);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setResizeContentsPrecision(200);
    header()->setStretchLastSection(false);
}

void FightLogView::showFight(const SharedFight &fight, const LogFilter &filter)
{
    const int top = verticalScrollBar()->value();
    m_log.show(fight, filter);
    header()->resizeSections(QHeaderView::ResizeToContents);
    m_textWidth = columnWidth(FightLogModel::Text);
    fitText();
    doItemsLayout();
    verticalScrollBar()->setValue(top);
}

void FightLogView::showPosition(int position, bool scrolls)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_log.setPosition(position);
    const int end = m_log.rowFrom(position);
    const int first = m_log.rowFrom(position - 1);
    const int current = currentIndex().row();
    if (current < first || current >= end) {
        setAutoScroll(false);
        setCurrentIndex(first < end ? m_log.index(first, 0) : QModelIndex());
        setAutoScroll(true);
    }
    if (first < end)
        selectionModel()->select({m_log.index(first, 0), m_log.index(end - 1, 0)},
                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (scrolls) {
        scrollTo(m_log.index(std::max(end - 1, 0), 0));
        scrollTo(m_log.index(first, 0));
    }
}

void FightLogView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && !m_isFollowing)
        Q_EMIT eventChosen(m_log.eventAt(current.row()));
}

/// A view with no current row takes the first on getting the cursor, which is no choice of the
/// user's.
void FightLogView::focusInEvent(QFocusEvent *event)
{
    const QScopedValueRollback following(m_isFollowing, true);
    QTreeView::focusInEvent(event);
}

void FightLogView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitText();
}

void FightLogView::fitText()
{
    setColumnWidth(FightLogModel::Text,
                   std::max(m_textWidth,
                            viewport()->width() - header()->sectionPosition(FightLogModel::Text)));
}

} // namespace skillwright
