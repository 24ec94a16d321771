#include "widgets/shell/command_palette.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/items/roles.h"
#include "models/names.h"
#include "models/storage/character_store.h"
#include "widgets/common/icons.h"
#include "widgets/common/page.h"
#include "widgets/common/parts.h"
#include "widgets/shell/pages.h"
#include "widgets/tree/skill_tree_panel.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QToolButton>

namespace skillwright {
namespace {

/// Lower is better: the whole name, its start, then every word somewhere in it. None if it fails.
std::optional<int> fitOf(const QString &name, const QString &typed, const QStringList &words)
{
    if (name.startsWith(typed))
        return name == typed ? 0 : 1;
    const bool hasAll =
        std::ranges::all_of(words, [&](const QString &word) { return name.contains(word); });
    return hasAll ? std::optional(2) : std::nullopt;
}

} // namespace

CommandPalette::CommandPalette(Project &project, QWidget *parent)
    : QFrame(parent)
    , m_project(project)
    , m_text(new QLineEdit)
    , m_list(new QTreeView)
{
    setObjectName("palette");
    m_text->setPlaceholderText(tr("Go to a record, or run a command"));
    m_text->setAccessibleName(m_text->placeholderText());
    m_text->installEventFilter(this);
    styleAsTable(m_list, tr("Matches"));
    m_list->setModel(&m_model);
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setFocusProxy(m_text);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_text);
    layout->addWidget(m_list);
    hide();
    connect(m_text, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(m_list, &QTreeView::clicked, this, &CommandPalette::choose);
    // The game may have characters that were not here a moment ago.
    connect(&project.roster(), &Roster::storedChanged, this, [this] {
        if (isHidden() || !m_found.empty())
            return;
        std::erase_if(m_entries, [](const Entry &entry) {
            return std::holds_alternative<RecordKey>(entry.target);
        });
        addRecords();
        search();
    });
}

void CommandPalette::open(const QMenuBar &menus, const QWidget &page)
{
    if (isHidden())
        m_lastFocus = QApplication::focusWidget();
    m_found.clear();
    m_entries.clear();
    addRecords();
    addCommands(menus.actions(), {});
    addCommandsOf(page);
    m_text->clear();
    search();
    const QSize size = QSize(560, 400).boundedTo(parentWidget()->size());
    setGeometry(QRect({(parentWidget()->width() - size.width()) / 2, 0}, size));
    show();
    raise();
    m_text->setFocus();
}

void CommandPalette::addRecords()
{
    const auto add = [this](const QString &name, const QString &note, const RecordKey &key) {
        m_entries.push_back({name, nameKey(name), note, key});
    };
    for (const PageSpec *page : pagesFor(m_project.content().rules()))
        add(page->name(), {}, page->key);

    for (const RecordKind kind : listedKinds()) {
        for (const std::string &id : m_project.content().idsOf(kind))
            add(m_project.nameOf({kind, id}), Names::title(kind), {kind, id});
    }
    for (const SystemSwitch *system : SystemSwitch::all())
        add(tr("Rule system: %1").arg(qs(translated(system->title))), {}, ruleSystemsPage);
    const QString noun = Names::title(RecordKind::Character);
    for (const CharacterSummary &character : m_project.roster().characters()) {
        if (!character.isDeleted)
            m_entries.push_back({qs(character.name), qs(character.nameKey), noun,
                                 RecordKey{RecordKind::Character, character.id}});
    }
}

void CommandPalette::addCommands(const QList<QAction *> &actions, const QString &path)
{
    for (QAction *action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        if (QMenu *menu = action->menu()) {
            Q_EMIT menu->aboutToShow(); // some fill themselves only then
            addCommands(menu->actions(), path + action->iconText() + " > ");
        } else {
            addCommand(action, action->iconText(), path);
        }
    }
}

void CommandPalette::addCommand(QAction *action, const QString &title, const QString &path)
{
    Entry entry{
        path + title, nameKey(title + ' ' + path), action->property(needsProperty).toString(), {}};
    if (action->isEnabled()) {
        entry.note = action->shortcut().toString(QKeySequence::NativeText);
        entry.target = QPointer(action);
    } else if (entry.note.isEmpty()) {
        entry.note = tr("not just now");
    }
    m_entries.push_back(entry);
}

/// Those of its toolbars and context menus, and its buttons.
void CommandPalette::addCommandsOf(const QWidget &page)
{
    const QString path = tr("This page") + " > ";
    QSet<QString> titles{QString()};
    QList<QPointer<QMenu>> menus;
    const auto isNew = [&](QString &title) {
        title.remove('&').remove(u'\u2026');
        return !titles.contains(title) && titles.insert(title) != titles.end();
    };
    // Some menus fill themselves only when they open, and may delete their submenus then.
    for (QMenu *menu : page.findChildren<QMenu *>())
        menus << menu;
    for (const QPointer<QMenu> &menu : std::as_const(menus)) {
        if (menu)
            Q_EMIT menu->aboutToShow();
    }
    for (const QWidget *widget : page.findChildren<QWidget *>()) {
        const QWidget *owner =
            qobject_cast<const QMenu *>(widget) ? widget->parentWidget() : widget;
        for (QAction *action : owner->isVisible() ? widget->actions() : QList<QAction *>()) {
            if (QString title = action->text();
                action->isVisible() && !action->menu() && isNew(title))
                addCommand(action, title, path);
        }
    }
    for (QAbstractButton *button : page.findChildren<QAbstractButton *>()) {
        // What a bare icon or a box to tick is for depends on where it stands.
        const auto *tool = qobject_cast<QToolButton *>(button);
        const bool hasWords =
            tool ? !tool->defaultAction() && tool->toolButtonStyle() != Qt::ToolButtonIconOnly
                 : qobject_cast<QPushButton *>(button) != nullptr;
        if (QString title =
                button->accessibleName().isEmpty() ? button->text() : button->accessibleName();
            hasWords && button->isVisible() && button->isEnabled() && isNew(title))
            m_entries.push_back({path + title, nameKey(title + ' ' + path), {}, QPointer(button)});
    }
    for (QString title : SkillTreePanel::commandTitles()) {
        if (const QString tree = tr("A skill tree") + " > "; isNew(title))
            m_entries.push_back({tree + title,
                                 nameKey(title + ' ' + tree),
                                 tr("open a template or a character"),
                                 {}});
    }
}

void CommandPalette::search()
{
    constexpr size_t mostListed = 100;
    const QString typed = nameKey(m_text->text());
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    std::array<std::vector<const Entry *>, 4> byFit; // the last has what cannot be used
    for (const Entry &entry : m_entries) {
        if (const std::optional<int> fit = fitOf(entry.key, typed, words))
            byFit.at(std::holds_alternative<std::monostate>(entry.target) ? 3 : *fit)
                .push_back(&entry);
    }
    m_found.clear();
    for (const auto &entries : byFit)
        appendAll(m_found, entries);
    m_found.resize(std::min(m_found.size(), mostListed));
    QList<TableModel::Row> rows;
    for (const Entry *entry : m_found) {
        TableModel::Cell cell = TableModel::textCell(entry->name);
        const auto *key = std::get_if<RecordKey>(&entry->target);
        cell[Qt::DecorationRole] = key ? pageIcon(*key) : iconFor(Glyph::Right);
        cell[BadgeRole] = entry->note;
        cell[FadedRole] = std::holds_alternative<std::monostate>(entry->target);
        rows << TableModel::Row{cell};
    }
    if (rows.isEmpty()) {
        TableModel::Cell cell = TableModel::textCell(tr("Nothing has that name"));
        cell[FadedRole] = true;
        rows << TableModel::Row{cell};
    }
    m_model.fill({{}}, rows);
    m_list->setCurrentIndex(m_found.empty() ? QModelIndex() : m_model.index(0, 0));
}

void CommandPalette::dismiss()
{
    if (m_lastFocus)
        m_lastFocus->setFocus();
    hide();
}

void CommandPalette::choose()
{
    if (m_found.empty() || !m_list->currentIndex().isValid())
        return;
    const auto target = m_found.at(m_list->currentIndex().row())->target;
    if (std::holds_alternative<std::monostate>(target))
        return;
    dismiss();
    if (!std::holds_alternative<RecordKey>(target))
        Q_EMIT commandChosen();
    // A command may close the project, and this with it, so it runs once this has returned.
    if (const auto *key = std::get_if<RecordKey>(&target))
        Q_EMIT openRequested(*key);
    else if (const auto *action = std::get_if<QPointer<QAction>>(&target); action && *action)
        QMetaObject::invokeMethod(*action, &QAction::trigger, Qt::QueuedConnection);
    else if (const auto *button = std::get_if<QPointer<QAbstractButton>>(&target);
             button && *button)
        QMetaObject::invokeMethod(*button, &QAbstractButton::click, Qt::QueuedConnection);
}

bool CommandPalette::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
        hide();
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Escape)
        dismiss();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        choose();
    else if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp
             || key == Qt::Key_PageDown)
        QApplication::sendEvent(m_list, event);
    else
        return false;
    return true;
}

} // namespace skillwright
