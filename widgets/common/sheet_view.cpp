#include "widgets/common/sheet_view.h"

#include "models/items/roles.h"
#include "widgets/common/cell_delegate.h"
#include "widgets/common/parts.h"
#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace skillwright {

namespace {

/// Each keystroke is tried out at once; the edit is made, in every selected cell, at the commit.
class SheetDelegate : public CellDelegate
{
public:
    SheetDelegate(SheetModel &model, SheetView *view)
        : CellDelegate(view)
        , m_model(model)
        , m_view(view)
    {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &index) const override
    {
        m_cells = m_view->selectionModel()->isSelected(index) ? m_view->selection()
                                                              : QModelIndexList{index};
        m_cells.removeIf([&](const QModelIndex &other) {
            return other != index && !m_model.takesTyping(other, index);
        });
        auto *editor = new QLineEdit(index.data(Qt::EditRole).toString(), parent);
        editor->setAlignment(
            Qt::Alignment::fromInt(
                m_model.headerData(index.column(), Qt::Horizontal, Qt::TextAlignmentRole).toInt())
                    & Qt::AlignLeft
                ? Qt::AlignLeft
                : Qt::AlignRight);
        if (const QStringList choices = index.data(ChoicesRole).toStringList();
            !choices.isEmpty()) {
            auto *completer = new QCompleter(choices, editor);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setCompletionMode(QCompleter::InlineCompletion);
            editor->setCompleter(completer);
        }
        connect(editor, &QLineEdit::textEdited, this, [this, editor](const QString &text) {
            editor->setProperty(typed, true);
            m_model.tryCells(SheetModel::entriesFor(m_cells, text));
        });
        return editor;
    }

    /// Filled once, when made: the model changes with each keystroke and must not overwrite it.
    void setEditorData(QWidget *, const QModelIndex &) const override {}

    void setModelData(QWidget *editor, QAbstractItemModel *, const QModelIndex &) const override
    {
        if (editor->property(typed).toBool()) {
            editor->setProperty(typed, false);
            m_model.setCells(
                SheetView::tr("Type"),
                SheetModel::entriesFor(m_cells, static_cast<QLineEdit *>(editor)->text()));
        }
    }

    void destroyEditor(QWidget *editor, const QModelIndex &index) const override
    {
        // Still typed in means abandoned, with Escape.
        if (editor->property(typed).toBool())
            QMetaObject::invokeMethod(&m_model, &SheetModel::abandonTrial, Qt::QueuedConnection);
        CellDelegate::destroyEditor(editor, index);
    }

private:
    /// A completer resets the line's own mark of being modified.
    static constexpr auto typed = "typed";

    SheetModel &m_model;
    SheetView *m_view;
    mutable QModelIndexList m_cells;
};

} // namespace

SheetView::SheetView(SheetModel &model, const QString &name)
    : m_model(model)
{
    styleAsGrid(this, name);
    setModel(&model);
    setItemDelegate(new SheetDelegate(model, this));
    // Enter goes on to the cell below, unless many were typed over.
    connect(itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget *, QAbstractItemDelegate::EndEditHint hint) {
                if (hint == QAbstractItemDelegate::SubmitModelCache && selection().size() <= 1)
                    setCurrentIndex(moveCursor(MoveDown, {}));
            });
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto copy = [this](bool withHeadings) {
        QApplication::clipboard()->setText(m_model.copy(selection(), withHeadings));
    };
    addCellAction(tr("Copy"), QKeySequence::Copy, [=] { copy(false); });
    addCellAction(tr("Copy with Headings"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [=] { copy(true); });
    addAction(tr("Paste"), QKeySequence::Paste, this, &SheetView::paste)
        ->setShortcutContext(Qt::WidgetShortcut);
    addCellAction(tr("Fill Down"), Qt::CTRL | Qt::Key_D,
                  [this] { m_model.fill(selection(), Qt::Vertical); });
    addCellAction(tr("Fill Right"), Qt::CTRL | Qt::Key_R,
                  [this] { m_model.fill(selection(), Qt::Horizontal); });
    addCellAction(tr("Clear"), QKeySequence::Delete, [this] {
        m_model.setCells(tr("Clear"), SheetModel::entriesFor(selection(), {}));
    });
}

QAction *SheetView::addCellAction(const QString &text, const QKeySequence &keys,
                                  const std::function<void()> &act)
{
    QAction *action = addAction(text, keys, this, act);
    action->setShortcutContext(Qt::WidgetShortcut);
    const auto enable = [this, action] { action->setEnabled(selectionModel()->hasSelection()); };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, action, enable);
    connect(&m_model, &QAbstractItemModel::modelReset, action, enable);
    enable();
    return action;
}

void SheetView::paste()
{
    const QString text = QApplication::clipboard()->text();
    if (m_model.isHeaded(text))
        Q_EMIT importRequested(text);
    else
        show(m_model.paste(text, selection()));
}

void SheetView::show(const QItemSelection &cells)
{
    if (cells.isEmpty())
        return;
    selectionModel()->setCurrentIndex(cells.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
    scrollTo(cells.last().bottomRight());
    scrollTo(cells.first().topLeft());
}

/// The window has shortcuts of its own on the keys by which spreadsheets fill.
bool SheetView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

QAction *SheetView::actionFor(const QKeyEvent &event) const
{
    for (QAction *action : state() == EditingState ? QList<QAction *>() : actions()) {
        if (action->shortcut() == QKeySequence(event.keyCombination()))
            return action;
    }
    return nullptr;
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    if (QAction *action = actionFor(*event))
        action->trigger();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
             && state() != EditingState)
        edit(currentIndex(), EditKeyPressed, nullptr);
    else if (!goToEdge(*event))
        QTableView::keyPressEvent(event);
}

bool SheetView::goToEdge(const QKeyEvent &event)
{
    const QModelIndex from = currentIndex();
    if (!event.modifiers().testFlag(Qt::ControlModifier) || !from.isValid())
        return false;
    // A last row that only offers to add one has nothing to type over.
    int last = m_model.rowCount() - 1;
    while (last > from.row() && !from.siblingAtRow(last).flags().testFlag(Qt::ItemIsEditable))
        --last;
    const QModelIndex edge = event.key() == Qt::Key_Up     ? from.siblingAtRow(0)
                             : event.key() == Qt::Key_Down ? from.siblingAtRow(last)
                             : event.key() == Qt::Key_Left ? from.siblingAtColumn(0)
                             : event.key() == Qt::Key_Right
                                 ? from.siblingAtColumn(m_model.columnCount() - 1)
                                 : QModelIndex();
    if (edge.isValid() && event.modifiers().testFlag(Qt::ShiftModifier))
        selectionModel()->select(QItemSelection(std::min(from, edge), std::max(from, edge)),
                                 QItemSelectionModel::ClearAndSelect);
    else if (edge.isValid())
        selectionModel()->setCurrentIndex(edge, QItemSelectionModel::ClearAndSelect);
    return edge.isValid();
}

void SheetView::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    // An edit that adds a row moves the cursor, which has closed the editor already.
    if (!editor->isHidden())
        QTableView::closeEditor(editor, hint);
    else if (hint == QAbstractItemDelegate::EditNextItem)
        setCurrentIndex(moveCursor(MoveRight, {}));
}

/// A letter that jumped to another row would have the next ones typed over that.
void SheetView::keyboardSearch(const QString & /*search*/) {}

} // namespace skillwright
