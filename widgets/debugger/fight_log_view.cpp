#include "widgets/debugger/fight_log_view.h"

#include "widgets/common/cell_delegate.h"
#include "widgets/common/parts.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>

namespace skillwright {

namespace {

class LinkDelegate : public CellDelegate
{
public:
    using CellDelegate::CellDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        CellDelegate::initStyleOption(option, index);
        option->font.setUnderline(true);
        option->palette.setColor(QPalette::Text, theme::accent());
    }
};

} // namespace

FightLogView::FightLogView(const QString &name, QWidget *parent)
    : QTreeView(parent)
{
    styleAsTable(this, name);
    setModel(&m_log);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setResizeContentsPrecision(200);
    header()->setStretchLastSection(false);
}

void FightLogView::linkSources()
{
    setItemDelegateForColumn(FightLogModel::Source, new LinkDelegate(this));
    const auto open = [this](const QModelIndex &index) {
        if (const auto source = index.isValid() ? m_log.sourceAt(index.row()) : std::nullopt)
            Q_EMIT openRequested(source->record, source->location);
    };
    connect(this, &QTreeView::clicked, this, [open](const QModelIndex &index) {
        if (index.column() == FightLogModel::Source)
            open(index);
    });
    onEnter(this, [=, this] { open(currentIndex()); });
}

void FightLogView::showFight(const SharedFight &fight, const LogFilter &filter)
{
    const int top = verticalScrollBar()->value();
    m_log.show(fight, filter);
    setColumnHidden(FightLogModel::Source, !m_log.hasSources());
    header()->resizeSections(QHeaderView::ResizeToContents);
    // That may measure only the end of the log, and the dice that are inferred come at its start.
    int width = columnWidth(FightLogModel::Actor);
    for (int row = 0; row < std::min(m_log.rowCount(), header()->resizeContentsPrecision()); ++row)
        width = std::max(width, sizeHintForIndex(m_log.index(row, FightLogModel::Actor)).width());
    setColumnWidth(FightLogModel::Actor, width);
    m_textWidth = columnWidth(FightLogModel::Text);
    fitText();
    doItemsLayout();
    verticalScrollBar()->setValue(top);
}

void FightLogView::showPosition(int position)
{
    m_position = position;
    const QScopedValueRollback following(m_isFollowing, true);
    m_log.setPosition(position);
    const int end = m_log.rowFrom(position);
    const int first = m_log.rowFrom(position - 1);
    const bool wasChosenHere = currentIndex().row() >= first && currentIndex().row() < end;
    if (!wasChosenHere) {
        setAutoScroll(false);
        setCurrentIndex(first < end ? m_log.index(first, 0) : QModelIndex());
        setAutoScroll(true);
    }
    if (first < end)
        selectionModel()->select({m_log.index(first, 0), m_log.index(end - 1, 0)},
                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    // A line that is being clicked must not move from under the pointer.
    if (!wasChosenHere || !viewport()->rect().intersects(visualRect(currentIndex())))
        scrollToSelection();
}

void FightLogView::scrollToSelection()
{
    const int left = horizontalScrollBar()->value();
    scrollTo(m_log.index(std::max(m_log.rowFrom(m_position) - 1, 0), 0));
    scrollTo(m_log.index(m_log.rowFrom(m_position - 1), 0));
    horizontalScrollBar()->setValue(left);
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
    if (event->size().height() != event->oldSize().height())
        scrollToSelection();
}

void FightLogView::fitText()
{
    setColumnWidth(FightLogModel::Text,
                   std::max(m_textWidth,
                            viewport()->width() - header()->sectionPosition(FightLogModel::Text)));
}

} // namespace skillwright
