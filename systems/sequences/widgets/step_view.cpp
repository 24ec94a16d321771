#include "systems/sequences/widgets/step_view.h"

#include "models/strings.h"
#include "systems/sequences/widgets/step_delegate.h"
#include "systems/sequences/widgets/step_form.h"
#include "widgets/common/icons.h"
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace skillwright::sequences {

StepView::StepView(SequenceEditor &editor, QWidget *parent)
    : QTreeView(parent)
    , m_editor(editor)
    , m_model(new StepModel(editor, this))
    , m_addMenu(new QMenu(tr("&Add a Step"), this))
{
    setAccessibleName(tr("Steps"));
    setModel(m_model);
    setItemDelegate(new StepDelegate(this));
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setExpandsOnDoubleClick(false);
    setIndentation(22);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(StepModel::Words, QHeaderView::Stretch);
    header()->setSectionResizeMode(StepModel::Figures, QHeaderView::ResizeToContents);
    addActions();
    expandAll();
    setCurrentIndex(m_model->index(0, 0));

    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(m_model, &StepModel::dataChanged, this,
            [this](const QModelIndex &, const QModelIndex &, const QList<int> &roles) {
                if (roles.contains(StepModel::FaultRole) || roles.contains(StepModel::SentenceRole))
                    scheduleDelayedItemsLayout();
            });
    connect(m_model, &StepModel::rebuilding, this, [this] {
        m_lastPointer = StepModel::pointerOf(currentIndex());
        m_lastScroll = verticalScrollBar()->value();
        closeForm(false);
    });
    connect(m_model, &StepModel::rebuilt, this, [this](const std::string &changed) {
        expandAll();
        doItemsLayout();
        verticalScrollBar()->setValue(m_lastScroll);
        goTo(changed.empty() ? m_lastPointer : changed);
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &StepView::enableActions);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &StepView::enableActions);
    connect(this, &QTreeView::doubleClicked, this, &StepView::activate);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        if (StepModel::rowOf(index) == StepModel::Row::Invitation)
            activate();
    });
    enableActions();
}

StepView::~StepView()
{
    closeForm(false);
}

void StepView::addActions()
{
    using enum StepKind;
    const auto offer = [this](QAction *action, std::function<bool()> isPossible) {
        m_conditions.emplace_back(action, std::move(isPossible));
    };
    for (const QList<StepKind> &group : QList<QList<StepKind>>{{Roll, RollBetween, Check, Let},
                                                               {If},
                                                               {Harm, Heal, Set, Exercise, Say},
                                                               {Do, Stop, Flee}}) {
        for (const StepKind kind : group)
            m_addMenu->addAction(StepFields::titleOf(kind), this, [this, kind] { add(kind); });
        if (group.first() == If)
            offer(m_addMenu->addAction(tr("&Otherwise"), this,
                                       [this] {
                                           change([this] {
                                               return m_editor.addOtherwise(currentCondition())
                                                      + "/0";
                                           });
                                       }),
                  [this] { return !currentCondition().empty(); });
        m_addMenu->addSeparator();
    }

    const auto action = [&](const QString &text, const QList<QKeySequence> &keys,
                            const std::function<void()> &act, std::function<bool()> isPossible,
                            std::optional<Glyph> glyph = {}) {
        QAction *made = addAction(text, this, act);
        made->setShortcuts(keys);
        made->setShortcutContext(Qt::WidgetShortcut);
        made->setToolTip(
            tr("%1 (%2)").arg(made->iconText(), keys.first().toString(QKeySequence::NativeText)));
        offer(made, std::move(isPossible));
        if (glyph) {
            made->setIcon(iconFor(*glyph));
            m_tools << made;
        }
    };
    const auto always = [] { return true; };
    const auto isOnStep = [this] { return currentStep() != nullptr; };
    const auto hasChosen = [this] { return !chosen().empty(); };
    const auto paste = [this](const std::string &text, const Gap &gap) {
        change([&] { return m_editor.paste(text, gap); });
    };
    const auto move = [this](SequenceEditor::Direction direction) {
        return [this, direction] {
            change([&] { return m_editor.move(StepModel::pointerOf(currentIndex()), direction); });
        };
    };
    action(
        tr("&Add a Step\u2026"), {Qt::Key_Insert, Qt::Key_Plus},
        [this] {
            m_addMenu->popup(viewport()->mapToGlobal(
                visualRect(currentIndex().siblingAtColumn(0)).bottomLeft()));
        },
        always);
    action(
        tr("&Edit"), {Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2}, [this] { activate(); }, always);
    action(
        tr("&Open Its Sequence"), {Qt::CTRL | Qt::Key_Return},
        [this] { Q_EMIT openRequested({sequenceKind, currentStep()->subject}, {}); },
        [this] { return currentStep() && currentStep()->kind == Do; });
    action(
        tr("Cu&t"), {QKeySequence::Cut},
        [this] {
            copy();
            // An Otherwise is no step, so it was not copied.
            SequenceEditor::Pointers steps = chosen();
            std::erase_if(steps,
                          [this](const std::string &pointer) { return !m_editor.stepAt(pointer); });
            remove(steps);
        },
        isOnStep);
    action(tr("&Copy"), {QKeySequence::Copy}, [this] { copy(); }, isOnStep);
    action(
        tr("&Paste"), {QKeySequence::Paste},
        [=, this] {
            paste(QApplication::clipboard()->text().toStdString(),
                  StepModel::gapAt(currentIndex()));
        },
        always);
    action(
        tr("Dup&licate"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
        [=, this] { paste(m_editor.copied(chosen()), StepModel::gapAt(currentIndex())); }, isOnStep,
        Glyph::Copy);
    action(tr("Move &Up"), {Qt::ALT | Qt::Key_Up}, move(SequenceEditor::Direction::Up), isOnStep,
           Glyph::Up);
    action(tr("Move &Down"), {Qt::ALT | Qt::Key_Down}, move(SequenceEditor::Direction::Down),
           isOnStep, Glyph::Down);
    action(
        tr("Move Out of Its Co&ndition"), {Qt::ALT | Qt::Key_Left},
        move(SequenceEditor::Direction::Out),
        [=, this] { return isOnStep() && currentIndex().parent().isValid(); }, Glyph::Left);
    action(
        tr("Move &Into the Condition Above"), {Qt::ALT | Qt::Key_Right},
        move(SequenceEditor::Direction::In),
        [=, this] {
            return isOnStep()
                   && m_model->hasChildren(currentIndex().sibling(currentIndex().row() - 1, 0))
                   && currentIndex().row() > 0;
        },
        Glyph::Right);
    action(
        tr("&Remove"), {QKeySequence::Delete}, [this] { remove(chosen()); }, hasChosen,
        Glyph::Remove);
}

void StepView::enableActions()
{
    for (const auto &[action, isPossible] : std::as_const(m_conditions))
        action->setEnabled(isPossible());
}

void StepView::goTo(const std::string &pointer)
{
    const QModelIndex index = m_model->indexAt(pointer);
    selectionModel()->setCurrentIndex(index.isValid() ? index : m_model->index(0, 0),
                                      QItemSelectionModel::ClearAndSelect
                                          | QItemSelectionModel::Rows);
    scrollTo(currentIndex());
    enableActions();
}

void StepView::activate()
{
    if (currentStep())
        openForm();
    else
        actions().first()->trigger();
}

void StepView::add(StepKind kind)
{
    bool isAdded = false;
    change([&] {
        std::string pointer = m_editor.add(kind, StepModel::gapAt(currentIndex()));
        isAdded = true;
        return pointer;
    });
    if (!isAdded || kind == StepKind::Stop || kind == StepKind::Flee)
        return;
    openForm();
    QUndoStack *history = m_editor.project().undoStack();
    connect(m_form, &StepForm::finished, history, [history, added = history->index()](bool keeps) {
        if (!keeps && history->index() == added)
            history->undo();
    });
}

void StepView::openForm()
{
    closeForm(true);
    const std::string pointer = StepModel::pointerOf(currentIndex());
    m_form = new StepForm(m_editor, pointer);
    setIndexWidget(m_model->indexAt(pointer), m_form);
    connect(m_form, &StepForm::heightChanged, this, [this] { scheduleDelayedItemsLayout(); });
    connect(m_form, &StepForm::finished, this, [this, pointer](bool keeps, bool byKey) {
        closeForm(keeps);
        // What comes next is the first step that hangs on it.
        if (const Step *step = m_editor.stepAt(pointer);
            byKey && keeps && step && step->kind == StepKind::If && step->then.empty())
            goTo(pointer + "/then/0");
    });
    doItemsLayout();
    scrollTo(currentIndex());
    m_form->setFocus(Qt::TabFocusReason);
}

void StepView::closeForm(bool keeps)
{
    StepForm *form = std::exchange(m_form, nullptr);
    if (!form)
        return;
    form->disconnect(this);
    if (form->isAncestorOf(QApplication::focusWidget()))
        setFocus();
    form->hide();
    setIndexWidget(m_model->indexAt(form->pointer()), nullptr); // which deletes it later
    scheduleDelayedItemsLayout();
    if (keeps)
        change([&] {
            m_editor.replace(form->pointer(), form->step());
            return std::string();
        });
    else
        m_editor.project().endTrial();
}

void StepView::copy()
{
    QApplication::clipboard()->setText(qs(m_editor.copied(chosen())));
}

void StepView::remove(const SequenceEditor::Pointers &pointers)
{
    change([&] {
        m_editor.remove(pointers);
        return std::string();
    });
}

void StepView::change(const std::function<std::string()> &edit)
{
    closeForm(true);
    try {
        Q_EMIT refused({});
        if (const std::string pointer = edit(); !pointer.empty()) {
            goTo(pointer);
            setFocus();
        }
    } catch (const Error &error) {
        Q_EMIT refused(error.what());
    }
}

SequenceEditor::Pointers StepView::chosen() const
{
    SequenceEditor::Pointers pointers;
    for (const QModelIndex &index : selectionModel()->selectedRows()) {
        if (StepModel::rowOf(index) != StepModel::Row::Invitation)
            pointers.push_back(StepModel::pointerOf(index));
    }
    return pointers;
}

const Step *StepView::currentStep() const
{
    return m_editor.stepAt(StepModel::pointerOf(currentIndex()));
}

std::string StepView::currentCondition() const
{
    for (QModelIndex index = currentIndex(); index.isValid(); index = index.parent()) {
        if (const Step *step = m_editor.stepAt(StepModel::pointerOf(index));
            step && step->kind == StepKind::If)
            return StepModel::pointerOf(index);
    }
    return {};
}

Gap StepView::gapOfDrop(const QModelIndex &index) const
{
    const DropIndicatorPosition position = dropIndicatorPosition();
    if (!index.isValid() || position == OnViewport
        || StepModel::rowOf(index) == StepModel::Row::Invitation)
        return StepModel::gapAt(position == OnViewport ? QModelIndex() : index);
    const std::string pointer = StepModel::pointerOf(index);
    if (StepModel::rowOf(index) == StepModel::Row::Otherwise)
        return position == AboveItem
                   ? Gap{pointer.substr(0, pointer.rfind('/')) + "/then", mostSteps}
                   : Gap{pointer, 0};
    if (position == AboveItem)
        return Gap::before(pointer);
    // Just under a condition is where its first step is.
    return m_editor.stepAt(pointer)->kind == StepKind::If ? Gap{pointer + "/then", 0}
                                                          : Gap::after(pointer);
}

/// The editor moves the steps, so the view is told that nothing was dropped.
void StepView::dropEvent(QDropEvent *event)
{
    const Gap gap = gapOfDrop(indexAt(event->position().toPoint()));
    const bool copies = event->dropAction() == Qt::CopyAction;
    const bool isOwn = event->source() == this;
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (isOwn)
        change([&] {
            return copies ? m_editor.paste(m_editor.copied(chosen()), gap)
                          : m_editor.move(chosen(), gap);
        });
}

/// A line down the side of each branch, in place of arrows that fold it.
void StepView::drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &) const
{
    for (int left = rect.left(); left < rect.right(); left += indentation())
        painter->fillRect(left + indentation() - 4, rect.top(), 1, rect.height(), palette().mid());
}

} // namespace skillwright::sequences
