#include "widgets/tree/skill_tree_view.h"

#include "models/strings.h"
#include "widgets/common/cell_delegate.h"
#include "widgets/common/theme.h"
#include "widgets/tree/skill_name_edit.h"

#include <QDrag>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace skillwright {
namespace {

using Column = SkillTreeModel::Column;

/// Each keystroke is tried out at once; the edit is made, on every selected row, at the commit.
class TreeDelegate : public CellDelegate
{
public:
    explicit TreeDelegate(SkillTreeView *view)
        : CellDelegate(view)
        , m_view(view)
    {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        SkillTreeModel &model = m_view->treeModel();
        QLineEdit *editor = nullptr;
        if (const std::optional<Field> field = SkillTreeModel::fieldOf(index.column())) {
            editor = new QLineEdit(parent);
            editor->setAlignment(Qt::AlignRight);
            editor->setAccessibleName(model.source().labelOf(*field));
            connect(editor, &QLineEdit::textEdited, this,
                    [&model, field, rows = rowsFor(index)](const QString &text) {
                        model.editor().tryValue(rows, *field, text);
                    });
        } else {
            auto *names = new SkillNameEdit(model.source(), parent);
            connect(names, &SkillNameEdit::chosen, this,
                    [self = const_cast<TreeDelegate *>(this), names] {
                        names->setModified(true);
                        Q_EMIT self->commitData(names);
                        // A new skill resets the model, which has closed the editor already.
                        if (names->isVisible())
                            Q_EMIT self->closeEditor(names);
                    });
            editor = names;
        }
        editor->setText(index.data(Qt::EditRole).toString());
        return editor;
    }

    /// Filled once, when made: the model changes with each keystroke and must not overwrite it.
    void setEditorData(QWidget * /*editor*/, const QModelIndex &) const override {}

    void setModelData(QWidget *widget, QAbstractItemModel *model,
                      const QModelIndex &index) const override
    {
        auto *editor = static_cast<QLineEdit *>(widget);
        if (!editor->isModified())
            return;
        editor->setModified(false);
        if (const std::optional<Field> field = SkillTreeModel::fieldOf(index.column()))
            m_view->treeModel().editor().setValue(rowsFor(index), *field, editor->text());
        else
            model->setData(index, editor->text());
    }

    void destroyEditor(QWidget *editor, const QModelIndex &index) const override
    {
        // Still modified means abandoned, with Escape.
        if (static_cast<QLineEdit *>(editor)->isModified())
            QMetaObject::invokeMethod(&m_view->treeModel().editor(), &TreeEditor::abandonTrial,
                                      Qt::QueuedConnection);
        CellDelegate::destroyEditor(editor, index);
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(option.rect);
    }

private:
    TreeEditor::Rows rowsFor(const QModelIndex &index) const
    {
        const int position = SkillTreeModel::positionOf(index);
        const TreeEditor::Rows selected = m_view->selectedPositions();
        return selected.contains(position) ? selected : TreeEditor::Rows{position};
    }

    SkillTreeView *m_view;
};

} // namespace

SkillTreeView::SkillTreeView(TreeSource &source, QWidget *parent)
    : QTreeView(parent)
    , m_model(new SkillTreeModel(source, this))
{
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, &SkillTreeView::rememberState);
    setModel(m_model);
    setItemDelegate(makeDelegate());
    setAccessibleName(source.kind() == TreeSource::Kind::Preview ? tr("Merged skill tree")
                                                                 : tr("Skill tree"));
    setUniformRowHeights(true);
    setVerticalScrollMode(ScrollPerPixel); // a row that is half in view stays under the pointer
    setAlternatingRowColors(true);
    setIndentation(16);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setExpandsOnDoubleClick(false);
    setDragDropMode(m_model->isEditable() ? InternalMove : NoDragDrop);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);

    connect(m_model, &QAbstractItemModel::modelReset, this, &SkillTreeView::restoreState);
    connect(&source, &TreeSource::changed, this, [this, &source] {
        // Columns stay still while a value is typed, and measuring them would slow each key.
        if (!source.project().isTrying())
            arrangeColumns();
    });
    connect(&m_model->editor(), &TreeEditor::placed, this,
            [this](const QStringList &skills) { select(skills, m_lastColumn); });
    connect(this, &QTreeView::expanded, this, &SkillTreeView::arrangeColumns);
    restoreState();
}

QAbstractItemDelegate *SkillTreeView::makeDelegate()
{
    return new TreeDelegate(this);
}

TreeEditor::Rows SkillTreeView::selectedPositions() const
{
    std::set<int> positions;
    // The view's own list drops a cell whose column is hidden, and no signal tells of that.
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        positions.insert(SkillTreeModel::positionOf(index));
    return {positions.begin(), positions.end()};
}

QList<Field> SkillTreeView::visibleFields() const
{
    QList<Field> fields;
    for (const Field field : allFields) {
        if (!isColumnHidden(SkillTreeModel::columnOf(field)))
            fields << field;
    }
    return fields;
}

void SkillTreeView::goTo(int position, int column)
{
    const QModelIndex index =
        m_model->indexAt(position, isColumnHidden(column) ? Column::Name : column);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect
                                                 | QItemSelectionModel::Rows);
    scrollTo(index);
}

void SkillTreeView::setAllColumnsShown(bool shown)
{
    m_allColumnsShown = shown;
    arrangeColumns();
}

void SkillTreeView::showGroup(const QString &group)
{
    if (std::exchange(m_group, group).isEmpty() && group.isEmpty())
        return;
    const SkillTree &tree = m_model->tree();
    std::set<int> shown;
    for (int position = tree.size() - 1; position >= 0; --position) {
        const bool isShown =
            group.isEmpty() || shown.contains(position) || m_model->groupAt(position) == group;
        const QModelIndex index = m_model->indexAt(position);
        setRowHidden(index.row(), index.parent(), !isShown);
        if (isShown)
            shown.insert(SkillTreeModel::positionOf(index.parent()));
        else
            selectionModel()->select(index,
                                     QItemSelectionModel::Deselect | QItemSelectionModel::Rows);
    }
}

void SkillTreeView::rememberState()
{
    const SkillTree &tree = m_model->tree();
    m_selected.clear();
    m_collapsed.clear();
    for (const int position : selectedPositions())
        m_selected << qs(tree[position].skill);
    for (int position = 0; position < tree.size(); ++position) {
        if (const QModelIndex index = m_model->indexAt(position);
            m_model->hasChildren(index) && !isExpanded(index))
            m_collapsed << qs(tree[position].skill);
    }
    m_lastPosition = currentPosition();
    m_lastColumn = std::max(currentIndex().column(), 0);
    m_lastScroll = verticalScrollBar()->value();
}

void SkillTreeView::restoreState()
{
    {
        const QSignalBlocker quiet(this);
        expandAll();
    }
    for (const QString &skill : std::as_const(m_collapsed))
        collapse(m_model->indexAt(m_model->tree().positionOf(skill.toStdString())));
    showGroup(m_group);
    arrangeColumns();
    verticalScrollBar()->setValue(m_lastScroll);
    if (m_lastPosition != SkillTree::none)
        goTo(std::min(m_lastPosition, m_model->tree().size() - 1), m_lastColumn);
    select(m_selected, m_lastColumn);
}

void SkillTreeView::select(const QStringList &skills, int column)
{
    bool first = true;
    for (const QString &skill : skills) {
        const int position = m_model->tree().positionOf(skill.toStdString());
        if (position != SkillTree::none && std::exchange(first, false))
            goTo(position, column);
        selectionModel()->select(m_model->indexAt(position),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
}

/// Numbers get the room they need; the bar gets what is left, and gives way before the names do.
void SkillTreeView::arrangeColumns()
{
    const int digits = fontMetrics().horizontalAdvance("000.0") + 12;
    const int leastBar = 2 * digits;
    int left = viewport()->width();
    for (int column = Column::Curr; column < Column::Bar; ++column) {
        const bool isOptional = column >= Column::OpensAt && column <= Column::PowerMax;
        // Nothing may vanish from under an open editor.
        if (state() != EditingState)
            setColumnHidden(column, !m_model->uses(column) && !(isOptional && m_allColumnsShown));
        if (isColumnHidden(column))
            continue;
        const int least = column == Column::PowerMax ? digits * 2 / 3 : digits;
        setColumnWidth(column, std::max({sizeHintForColumn(column),
                                         header()->sectionSizeHint(column), least}));
        left -= columnWidth(column);
    }
    const int wanted = std::max(sizeHintForColumn(Column::Name), 3 * digits);
    setColumnWidth(Column::Name, std::clamp(left - leastBar, std::min(wanted, 3 * digits), wanted));
    header()->resizeSection(Column::Bar, leastBar / 2);
}

void SkillTreeView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    arrangeColumns();
}

QModelIndex SkillTreeView::neighbour(int step, bool editableOnly) const
{
    QModelIndex row = currentIndex().siblingAtColumn(0);
    for (int column = currentIndex().column() + step; row.isValid(); column += step) {
        if (column < 0 || column >= Column::ColumnCount) {
            if (!editableOnly)
                break;
            row = step > 0 ? indexBelow(row) : indexAbove(row);
            column = step > 0 ? Column::Curr : Column::PowerMax;
        }
        const QModelIndex cell = row.siblingAtColumn(column);
        const bool isValue = cell.flags().testFlag(Qt::ItemIsEditable) && column != Column::Name;
        if (cell.isValid() && !isColumnHidden(column) && (!editableOnly || isValue))
            return cell;
    }
    return {};
}

/// Typing on a name looks for a skill; replacing one takes F2 or a double click.
bool SkillTreeView::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    return (trigger != AnyKeyPressed || index.column() != Column::Name)
           && QTreeView::edit(index, trigger, event);
}

void SkillTreeView::keyboardSearch(const QString &search)
{
    if (currentIndex().column() <= Column::Name)
        QTreeView::keyboardSearch(search);
}

QModelIndex SkillTreeView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action == MoveNext || action == MovePrevious)
        return neighbour(action == MoveNext ? 1 : -1, true);
    return QTreeView::moveCursor(action, modifiers);
}

void SkillTreeView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool editing = state() == EditingState;
    const bool isLetter =
        event->text().size() == 1 && event->text().front().isLetter()
        && !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_model->isEditable()) {
        if (!editing)
            Q_EMIT addRequested(false);
        else if (event->modifiers().testFlag(Qt::ControlModifier)) // once the cell is committed
            QMetaObject::invokeMethod(
                this, [this] { Q_EMIT addRequested(true); }, Qt::QueuedConnection);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && !editing) {
        // Sideways moves keep the selection, so that many rows can be edited at once.
        if (const QModelIndex cell = neighbour(key == Qt::Key_Right ? 1 : -1, false);
            cell.isValid()) {
            selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
            if (key == Qt::Key_Right)
                expand(cell.siblingAtColumn(0));
        } else if (key == Qt::Key_Left) {
            collapse(currentIndex());
        }
    } else if (key == Qt::Key_Backspace && SkillTreeModel::fieldOf(currentIndex().column())
               && m_model->isEditable()) {
        m_model->editor().setValue(selectedPositions(),
                                   *SkillTreeModel::fieldOf(currentIndex().column()), {});
    } else if (!editing && m_model->isEditable() && isLetter
               && (m_model->rowCount({}) == 0
                   || SkillTreeModel::fieldOf(currentIndex().column()))) {
        Q_EMIT nameBegun(event->text());
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void SkillTreeView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model->tree().empty()) {
        QPainter painter(viewport());
        painter.setPen(theme::muted());
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

/// The model moves the rows itself, so the view must not remove them afterwards.
void SkillTreeView::startDrag(Qt::DropActions /*actions*/)
{
    auto *drag = new QDrag(this);
    drag->setMimeData(m_model->mimeData(selectedIndexes()));
    drag->exec(Qt::MoveAction);
}

void SkillTreeView::dropEvent(QDropEvent *event)
{
    QAbstractItemView::dropEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

} // namespace skillwright
