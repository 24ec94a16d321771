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

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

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

void CommandPalette::open(const QMenuBar &menus)
{
    if (isHidden())
        m_lastFocus = QApplication::focusWidget();
    m_found.clear();
    m_entries.clear();
    addRecords();
    addCommands(menus.actions(), {});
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
        const QString name = path + action->iconText();
        if (action->isSeparator() || !action->isEnabled())
            continue;
        if (QMenu *menu = action->menu()) {
            Q_EMIT menu->aboutToShow(); // some fill themselves only then
            addCommands(menu->actions(), name + " > ");
        } else {
            m_entries.push_back({name, nameKey(action->iconText() + ' ' + path),
                                 action->shortcut().toString(QKeySequence::NativeText),
                                 QPointer(action)});
        }
    }
}

void CommandPalette::search()
{
    constexpr size_t mostListed = 100;
    const QString typed = nameKey(m_text->text());
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    std::array<std::vector<const Entry *>, 3> byFit;
    for (const Entry &entry : m_entries) {
        if (const std::optional<int> fit = fitOf(entry.key, typed, words))
            byFit.at(*fit).push_back(&entry);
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
        rows << TableModel::Row{cell};
    }
    m_model.fill({{}}, rows);
    m_list->setCurrentIndex(m_model.index(0, 0));
}

void CommandPalette::dismiss()
{
    if (m_lastFocus)
        m_lastFocus->setFocus();
    hide();
}

void CommandPalette::choose()
{
    if (!m_list->currentIndex().isValid())
        return;
    const auto target = m_found.at(m_list->currentIndex().row())->target;
    dismiss();
    // A command may close the project, and this with it, so it runs once this has returned.
    if (const auto *key = std::get_if<RecordKey>(&target))
        Q_EMIT openRequested(*key);
    else if (QAction *action = std::get<QPointer<QAction>>(target))
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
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
