#include "widgets/design/skill_grid_tab.h"

#include "models/editing/project_change.h"
#include "models/names.h"
#include "widgets/common/cell_delegate.h"
#include "widgets/common/parts.h"
#include "widgets/common/pictures.h"
#include "widgets/tree/rescale_dialog.h"

#include <QLineEdit>
#include <QTableView>

namespace skillwright {
namespace {

/// Each keystroke is tried out at once; the edit is made, in every selected cell, at the commit.
class GridDelegate : public CellDelegate
{
public:
    GridDelegate(SkillGridModel &model, QTableView *view)
        : CellDelegate(view)
        , m_model(model)
        , m_view(view)
    {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &index) const override
    {
        const QModelIndexList selected = m_view->selectionModel()->selectedIndexes();
        m_cells = selected.contains(index) ? selected : QModelIndexList{index};
        auto *editor = new QLineEdit(index.data(Qt::EditRole).toString(), parent);
        editor->setAlignment(Qt::AlignRight);
        connect(editor, &QLineEdit::textEdited, this,
                [this](const QString &text) { m_model.tryValue(m_cells, text); });
        return editor;
    }

    /// Filled once, when made: the model changes with each keystroke and must not overwrite it.
    void setEditorData(QWidget *, const QModelIndex &) const override {}

    void setModelData(QWidget *widget, QAbstractItemModel *, const QModelIndex &) const override
    {
        if (auto *editor = static_cast<QLineEdit *>(widget); editor->isModified()) {
            editor->setModified(false);
            m_model.setValue(m_cells, editor->text());
        }
    }

    void destroyEditor(QWidget *editor, const QModelIndex &index) const override
    {
        // Still modified means abandoned, with Escape.
        if (static_cast<QLineEdit *>(editor)->isModified())
            QMetaObject::invokeMethod(&m_model, &SkillGridModel::abandonTrial,
                                      Qt::QueuedConnection);
        CellDelegate::destroyEditor(editor, index);
    }

private:
    SkillGridModel &m_model;
    QTableView *m_view;
    mutable QModelIndexList m_cells;
};

} // namespace

SkillGridTab::SkillGridTab(Project &project)
    : m_model(project)
    , m_view(new QTableView)
    , m_refresh(this, [this] { m_model.refresh(); })
{
    auto *kind = new QComboBox;
    for (const RecordKind each : templateKinds)
        kind->addItem(Names::pluralTitle(each));
    auto *field = new QComboBox;
    for (const Field each : templateFields)
        field->addItem(qs(labelFor(each)));
    field->setCurrentText(qs(labelFor(m_model.field())));
    auto *filter = new QLineEdit;
    filter->setPlaceholderText(tr("Find a skill"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    styleAsGrid(m_view, tr("Skill by template"));
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new GridDelegate(m_model, m_view));
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed
                            | QAbstractItemView::AnyKeyPressed);
    addActions();
    offerPicture(m_view, [this] { return pictureOf(m_view); });
    QToolButton *scale = textButton({}, {}, {});
    scale->setDefaultAction(m_view->actions().constFirst());
    const QString hint =
        tr("Type over a value, or over many that are selected; typing in an empty "
           "cell adds the skill, and deleting its St or Max removes it. \u21b3 marks a branch.");
    QLabel *message = plainLabel(hint, Tone::Muted);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(
        box(QBoxLayout::LeftToRight,
            {labelFor(tr("&Show"), field), field, labelFor(tr("&of"), kind), kind, filter, scale},
            filter));
    layout->addWidget(m_view, 1);
    layout->addWidget(message);
    setFocusProxy(m_view);

    const auto choose = [=, this] {
        m_model.show(templateKinds.at(kind->currentIndex()),
                     templateFields.at(field->currentIndex()), filter->text());
    };
    connect(kind, &QComboBox::activated, this, choose);
    connect(field, &QComboBox::activated, this, choose);
    connect(filter, &QLineEdit::textChanged, this, choose);
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesTrees, [this] { m_refresh.request(); }));
    connect(&project, &Project::shownChanged, this, [=, this] {
        showMessage(message, hint, Tone::Muted);
        m_view->viewport()->update();
    });
    connect(&m_model, &SkillGridModel::refused, this,
            [message](const QString &reason) { showMessage(message, reason, Tone::Error); });
}

QModelIndexList SkillGridTab::selection() const
{
    return m_view->selectionModel()->selectedIndexes();
}

void SkillGridTab::addActions()
{
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(tr("Scale and Offset\u2026"), Qt::CTRL | Qt::Key_E, this, [this] {
        QList<Field> fields{Field::St, Field::Max, Field::GoOn};
        if (!fields.contains(m_model.field()))
            fields = {m_model.field()};
        if (const auto rescale = RescaleDialog::ask(this, fields, m_model.field()))
            m_model.rescale(selection(), *rescale);
    });
    m_view->addAction(tr("Clear"), QKeySequence::Delete, this, [this] {
        if (isRequired(m_model.field()))
            m_model.removeSkills(selection());
        else
            m_model.setValue(selection(), {});
    });
    m_view->addAction(tr("Open the Template"), this, [this] {
        if (const QModelIndex cell = m_view->currentIndex(); cell.isValid())
            Q_EMIT openRequested(m_model.templateAt(cell),
                                 {.row = m_model.positionAt(cell), .field = m_model.field()});
    });
    const auto enable = [this, actions = m_view->actions()] {
        for (QAction *action : actions) {
            action->setShortcutContext(Qt::WidgetShortcut);
            action->setEnabled(m_view->selectionModel()->hasSelection());
        }
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(&m_model, &QAbstractItemModel::modelReset, this, enable);
    enable();
}

} // namespace skillwright
