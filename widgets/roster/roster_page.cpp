#include "widgets/roster/roster_page.h"

#include "widgets/common/cell_delegate.h"
#include "widgets/common/parts.h"
#include "widgets/roster/roster_dialogs.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QShortcut>
#include <QTableView>
#include <QUrl>

namespace skillwright {

RosterPage::RosterPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_model(new RosterModel(project, this))
    , m_search(new QLineEdit)
    , m_table(new QTableView)
    , m_count(plainLabel())
{
    m_search->setAccessibleName(tr("Search the roster"));
    m_search->setPlaceholderText(
        tr("A name, template or skill; \u201cArchery at Master\u201d, \u201cHunt >= 12\u201d, "
           "\u201ccustomised\u201d. Commas join terms."));
    m_search->setClearButtonEnabled(true);
    auto *filters = new QPushButton(tr("Fi&lters"));
    filters->setMenu(new QMenu(filters));
    connect(filters->menu(), &QMenu::aboutToShow, this,
            [=, this] { fillFilters(filters->menu()); });

    // A table, not a tree: it lays out only the rows on screen.
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Roster"));
    m_table->setItemDelegate(new CellDelegate(m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    QHeaderView *header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setDefaultSectionSize(fontMetrics().averageCharWidth() * 26);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setSortIndicator(RosterModel::Name, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_search, filters}, m_search));
    layout->addWidget(m_table, 1);
    layout->addWidget(makeButtons());
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_selected.clear();
        m_model->search(text);
    });
    connect(m_search, &QLineEdit::returnPressed, this, &RosterPage::openCurrent);
    connect(m_table, &QTableView::activated, this, &RosterPage::openCurrent);
    new QShortcut(
        Qt::Key_Down, m_search, this,
        [this] {
            m_table->setFocus();
            m_table->selectRow(0);
        },
        Qt::WidgetShortcut);
    connect(m_model, &QAbstractItemModel::modelReset, this, &RosterPage::restoreSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RosterPage::refresh);
    refresh();
}

QWidget *RosterPage::makeButtons()
{
    const auto button = [this](const QString &text, void (RosterDialogs::*act)()) {
        auto *made = new QPushButton(text);
        connect(made, &QPushButton::clicked, this, [=, this] {
            attempt(this, tr("That cannot be done"),
                    [&] { (RosterDialogs(this, project(), chosenIds()).*act)(); });
        });
        return made;
    };
    m_compare = button(tr("Co&mpare Two"), &RosterDialogs::compare);
    m_bulkButtons = {button(tr("Edit a &Skill\u2026"), &RosterDialogs::editSkill),
                     button(tr("&Update from Templates\u2026"), &RosterDialogs::update)};
    m_count->setAccessibleName(tr("Count"));
    return box(QBoxLayout::LeftToRight, {m_count, m_compare, m_bulkButtons[0], m_bulkButtons[1]},
               m_count);
}

void RosterPage::fillFilters(QMenu *menu)
{
    const QString key = "filters/" + QUrl::toPercentEncoding(project().path());
    QStringList saved = QSettings().value(key).toStringList();
    menu->clear();
    for (const QString &filter :
         QStringList{tr("customised"), tr("about to branch"), tr("unsent"), tr("deleted")} + saved)
        menu->addAction(withoutMnemonic(filter), this, [=, this] { m_search->setText(filter); });
    menu->addSeparator();
    const QString typed = m_search->text().trimmed();
    const bool wasSaved = saved.removeAll(typed) > 0;
    menu->addAction(
            wasSaved ? tr("&Forget This Search") : tr("&Save This Search"), this,
            [=] { QSettings().setValue(key, wasSaved ? saved : saved + QStringList{typed}); })
        ->setEnabled(!typed.isEmpty());
}

std::vector<std::string> RosterPage::chosenIds() const
{
    std::vector<std::string> ids;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (const std::string &id = m_model->at(row).id;
            m_selected.empty() || m_selected.contains(id))
            ids.push_back(id);
    }
    return ids;
}

void RosterPage::restoreSelection()
{
    QItemSelection selection;
    for (int row = 0; !m_selected.empty() && row < m_model->rowCount(); ++row) {
        if (!m_selected.contains(m_model->at(row).id))
            continue;
        const int first = !selection.isEmpty() && selection.last().bottom() == row - 1
                              ? selection.takeLast().top()
                              : row;
        selection.select(m_model->index(first, 0),
                         m_model->index(row, RosterModel::ColumnCount - 1));
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    refresh();
}

void RosterPage::refresh()
{
    m_selected.clear();
    for (const QItemSelectionRange &range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            m_selected.insert(m_model->at(row).id);
    }
    const int selected = static_cast<int>(m_selected.size());
    const int found = m_model->rowCount();
    if (!m_model->refusal().isEmpty())
        showMessage(m_count, m_model->refusal(), Tone::Error);
    else if (selected > 0)
        showMessage(m_count,
                    tr("Found: %1. The buttons act on the %2 selected.").arg(found).arg(selected),
                    Tone::Muted);
    else
        showMessage(m_count,
                    found > 0 ? tr("Found: %1. The buttons act on them all.").arg(found)
                              : tr("Nobody is found. Character > New makes a character."),
                    Tone::Muted);
    m_compare->setEnabled((selected > 0 ? selected : found) == 2);
    for (QPushButton *button : std::as_const(m_bulkButtons))
        button->setEnabled(found > 0);
}

void RosterPage::openCurrent()
{
    if (m_model->rowCount() > 0)
        Q_EMIT openRequested(
            {RecordKind::Character, m_model->at(std::max(m_table->currentIndex().row(), 0)).id},
            {});
}

} // namespace skillwright
