#include "widgets/tree/skill_tree_panel.h"

#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/tree/rescale_dialog.h"
#include "widgets/tree/skill_name_edit.h"
#include "widgets/tree/tree_views.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QToolBar>

namespace skillwright {

SkillTreePanel::SkillTreePanel(TreeSource &source, QWidget *parent)
    : QWidget(parent)
    , m_view(new SkillTreeView(source))
    , m_views(new TreeViews(m_view))
    , m_tools(new QToolBar)
    , m_menu(new QMenu(this))
    , m_nameEdit(new SkillNameEdit(source))
    , m_message(plainLabel())
{
    m_tools->setIconSize({16, 16});
    m_nameEdit->addAction(iconFor(Glyph::Add), QLineEdit::LeadingPosition);
    m_view->setEmptyText(
        tr("No skills yet.\nType a name to add one, or paste rows from a spreadsheet."));
    m_message->setAccessibleName(tr("Message"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget *widget : QList<QWidget *>{m_tools, m_views, m_message})
        layout->addWidget(widget);
    m_message->hide();
    setFocusProxy(m_views);
    const QList<QAction *> ofGraph = m_views->graph()->actions();
    addActions();
    addGroupChoice();
    if (source.kind() != TreeSource::Kind::Nodes) {
        const QString values =
            tr("St is a skill's starting value, and Max its highest. At GoOn its branches open.");
        layout->addWidget(plainLabel(source.kind() == TreeSource::Kind::Character
                                         ? tr("Curr is the value now. %1").arg(values)
                                         : values,
                                     Tone::Muted));
    }
    m_menu->addActions(m_views->tools() + ofGraph);

    for (QAbstractItemView *view : QList<QAbstractItemView *>{m_view, m_views->graph()}) {
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this,
                [this, view](QPoint at) { m_menu->popup(view->viewport()->mapToGlobal(at)); });
    }
    connect(m_views->graph(), &SkillGraphView::addRequested, this, [this] { beginAdding(false); });
    connect(m_view, &SkillTreeView::addRequested, this, &SkillTreePanel::beginAdding);
    connect(m_view, &SkillTreeView::nameBegun, this, [this](const QString &letter) {
        beginAdding(false);
        m_nameEdit->insert(letter);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SkillTreePanel::refresh);
    connect(&source, &TreeSource::changed, this, [this] {
        m_message->hide();
        refresh();
    });
    connect(&editor(), &TreeEditor::refused, this,
            [this](const QString &reason) { showMessage(m_message, reason, Tone::Error); });
    connect(&editor(), &TreeEditor::told, this,
            [this](const QString &news) { showMessage(m_message, news, Tone::Notice); });
    connect(m_nameEdit, &SkillNameEdit::chosen, this, &SkillTreePanel::add);
    connect(m_nameEdit, &SkillNameEdit::abandoned, this, [this] {
        m_nameEdit->clear();
        m_addsBranch = false;
        m_views->setFocus();
        refresh();
    });
    refresh();
}

QStringList SkillTreePanel::commandTitles()
{
    return {tr("Add Skill"),
            tr("Add Branch"),
            tr("Remove"),
            tr("Move Up"),
            tr("Move Down"),
            tr("Move Out of Its Parent"),
            tr("Make a Branch of the Skill Above"),
            tr("Hold Closed"),
            tr("Scale and Offset\u2026"),
            tr("Open in the Catalogue"),
            tr("Show Power Levels and Opens At")};
}

QAction *SkillTreePanel::addRowAction(const QIcon &icon, const QString &text,
                                      const QKeySequence &keys, const std::function<void()> &act)
{
    QAction *action = m_menu->addAction(icon, text, keys, this, act);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setProperty(needsProperty, tr("choose a row"));
    if (!keys.isEmpty())
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), keys.toString(QKeySequence::NativeText)));
    m_view->addAction(action);
    m_views->graph()->addAction(action);
    m_rowActions << action;
    return action;
}

void SkillTreePanel::addActions()
{
    using Direction = TreeEditor::Direction;
    const auto rows = [this] { return m_view->selectedPositions(); };
    const auto addTool = [this](QAction *action, const QString &label = {}) {
        m_tools->addAction(action);
        if (!label.isEmpty()) {
            action->setIconText(label);
            static_cast<QToolButton *>(m_tools->widgetForAction(action))
                ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    };
    QAction *addSkill = addRowAction(iconFor(Glyph::Add), titleOf(AddSkill), Qt::Key_Insert,
                                     [this] { beginAdding(false); });
    addTool(addSkill, tr("Skill"));
    addTool(addRowAction(iconFor(Glyph::Branch), titleOf(AddBranch), Qt::CTRL | Qt::Key_Return,
                         [this] { beginAdding(true); }),
            tr("Branch"));
    addTool(addRowAction(iconFor(Glyph::Remove), titleOf(Remove), QKeySequence::Delete,
                         [=, this] { editor().remove(rows()); }));
    m_menu->addSeparator();
    m_tools->addSeparator();
    const auto addMove = [&](Glyph glyph, const QString &text, Qt::Key key, Direction direction) {
        addTool(addRowAction(iconFor(glyph), text, Qt::ALT | key,
                             [=, this] { editor().move(rows(), direction); }));
    };
    addMove(Glyph::Up, titleOf(MoveUp), Qt::Key_Up, Direction::Up);
    addMove(Glyph::Down, titleOf(MoveDown), Qt::Key_Down, Direction::Down);
    addMove(Glyph::Left, titleOf(MoveOut), Qt::Key_Left, Direction::Out);
    addMove(Glyph::Right, titleOf(MoveIn), Qt::Key_Right, Direction::In);
    m_menu->addSeparator();
    m_tools->addSeparator();

    m_hold = addRowAction(iconFor(Glyph::Hold), titleOf(Hold), Qt::CTRL | Qt::Key_H,
                          [=, this] { editor().setHeld(rows(), m_hold->isChecked()); });
    m_hold->setCheckable(true);
    addTool(m_hold);
    const bool isCharacter = m_view->treeModel().source().kind() == TreeSource::Kind::Character;
    m_reset = addRowAction(
        {}, isCharacter ? tr("Reset to the Templates' Values") : tr("Reset to the Base's Values"),
        Qt::CTRL | Qt::Key_Backspace, [=, this] { editor().reset(rows()); });
    if (!isCharacter) {
        m_reset->setIconText(tr("Reset"));
        addTool(m_reset);
    }
    m_openBase = addRowAction({}, tr("Open Its Base"), {}, [=, this] {
        const SkillTreeModel &model = m_view->treeModel();
        const RecordKey base = model.baseOf(rows().first()).value();
        const Template *whole = model.source().project().whole().bases.find(base.id);
        Q_EMIT openRequested(base,
                             {.row = whole->skills.positionOf(model.tree()[rows().first()].skill)});
    });
    addRowAction({}, titleOf(Rescale), Qt::CTRL | Qt::Key_E, [=, this] {
        QList<Field> fields = m_view->visibleFields();
        fields.removeIf(isPowerLevel);
        if (const auto rescale = RescaleDialog::ask(
                this, fields, SkillTreeModel::fieldOf(m_view->currentIndex().column())))
            editor().rescale(rows(), *rescale);
    });
    addRowAction({}, titleOf(OpenSkill), {}, [=, this] {
        Q_EMIT openRequested({RecordKind::Skill, m_view->treeModel().tree()[rows().first()].skill},
                             {});
    });
    m_menu->addSeparator();
    addRowAction(iconFor(Glyph::Copy), tr("Copy"), QKeySequence::Copy, [=, this] {
        QApplication::clipboard()->setText(editor().copy(rows(), m_view->visibleFields()));
    });
    QAction *paste = addRowAction({}, tr("Paste"), QKeySequence::Paste, [=, this] {
        // Numbers would run on into the rows that are hidden.
        if (m_group->currentIndex() > 0
            && QApplication::clipboard()->text().trimmed().contains('\n')) {
            showMessage(m_message, tr("Show all groups before you paste several rows"),
                        Tone::Error);
            return;
        }
        editor().paste(QApplication::clipboard()->text(), rows(), m_view->visibleFields(),
                       SkillTreeModel::fieldOf(m_view->currentIndex().column()));
    });
    m_rowActions.removeOne(addSkill);
    m_rowActions.removeOne(paste);

    QAction *columns = m_menu->addAction(iconFor(Glyph::Columns), titleOf(MoreColumns));
    columns->setCheckable(true);
    connect(columns, &QAction::toggled, m_view, &SkillTreeView::setAllColumnsShown);
    addTool(m_views->tools().first(), tr("Graph"));
    addTool(m_views->tools().last());
    // It is the first to go where the bar is too narrow.
    addTool(columns, tr("More columns"));
    if (m_view->treeModel().source().kind() == TreeSource::Kind::Nodes) {
        addSkill->setIconText(tr("Node"));
        m_hold->setVisible(false);
        columns->setVisible(false);
    }
}

void SkillTreePanel::addGroupChoice()
{
    m_group = new QComboBox;
    m_group->setAccessibleName(tr("Group"));
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layout()->addWidget(box(QBoxLayout::LeftToRight, {m_nameEdit, m_group}, m_nameEdit));
    Project &project = m_view->treeModel().source().project();
    const auto show = [this] {
        m_view->showGroup(m_group->currentIndex() > 0 ? m_group->currentText() : QString());
    };
    const auto offer = [=, this, &project] {
        QStringList groups{tr("All groups")};
        for (const SkillGroup &group : project.content().rules().groups)
            groups << qs(group.name);
        setChoices(m_group, groups);
        m_group->setVisible(groups.size() > 1);
        show();
    };
    offer();
    connect(m_group, &QComboBox::currentIndexChanged, this, show);
    connect(&project, &Project::changed, this, when(&ProjectChange::touchesTrees, offer));
}

void SkillTreePanel::beginAdding(bool asBranch)
{
    m_addsBranch = asBranch;
    refresh();
    m_nameEdit->setFocus();
}

void SkillTreePanel::add(const QString &name)
{
    const SkillTree &tree = m_view->treeModel().tree();
    int parent = SkillTree::none;
    int before = SkillTree::none;
    if (const int anchor = m_view->selectedPositions().value(0, SkillTree::none);
        anchor != SkillTree::none) {
        parent = m_addsBranch ? anchor : tree.parentOf(anchor);
        if (!m_addsBranch && tree.endOfBranch(anchor) < tree.endOfBranch(parent))
            before = tree.endOfBranch(anchor);
    }
    if (!editor().add(name, parent, before))
        return;
    m_group->setCurrentIndex(0);
    m_nameEdit->clear();
    m_addsBranch = false;
    m_view->goTo(m_view->currentPosition(),
                 SkillTreeModel::columnOf(m_view->visibleFields().first()));
    m_views->setFocus();
    refresh();
}

void SkillTreePanel::refresh()
{
    const SkillTreeModel &model = m_view->treeModel();
    const SkillTree &tree = model.tree();
    const TreeEditor::Rows rows = m_view->selectedPositions();
    for (QAction *action : std::as_const(m_rowActions))
        action->setEnabled(!rows.isEmpty());
    m_hold->setChecked(!rows.isEmpty()
                       && std::ranges::all_of(rows, [&](int row) { return tree[row].held; }));
    m_reset->setVisible(model.uses(SkillTreeModel::Origin));
    m_reset->setEnabled(std::ranges::any_of(rows, [&](int row) { return model.canReset(row); }));
    m_openBase->setVisible(!rows.isEmpty() && model.baseOf(rows.first()));
    const QString anchor = model.indexAt(rows.value(0, SkillTree::none)).data().toString();
    const QString hint =
        m_addsBranch ? tr("Add a branch of %1\u2026") : tr("Add a skill after %1\u2026");
    m_nameEdit->setPlaceholderText(rows.isEmpty() ? tr("Add a skill\u2026") : hint.arg(anchor));
}

void SkillTreePanel::reveal(const Location &location)
{
    m_group->setCurrentIndex(0);
    m_view->goTo(location.row,
                 location.field ? SkillTreeModel::columnOf(*location.field) : SkillTreeModel::Name);
    m_views->setFocus();
}

} // namespace skillwright
