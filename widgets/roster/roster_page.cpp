#include "widgets/roster/roster_page.h"

#include "widgets/common/cell_delegate.h"
#include "widgets/common/parts.h"
#include "widgets/roster/roster_dialogs.h"

#include "models/exchange/table_export.h"
#include "models/storage/output.h"
#include "models/storage/roster_search.h"
#include "widgets/common/form_dialog.h"
#include <QComboBox>
#include <QFileDialog>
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
        tr("A name, template or skill; “Archery at Master”, \u201cHunt >= 12\u201d, "
           "“customised”. Commas join terms."));
    m_search->setClearButtonEnabled(true);
    auto *filters = new QPushButton(tr("Fi&lters"));
    filters->setMenu(new QMenu(filters));
    connect(filters->menu(), &QMenu::aboutToShow, this,
            [=, this] { fillFilters(filters->menu()); });

    auto *columns = new QPushButton(tr("Colum&ns"));
    columns->setMenu(new QMenu(columns));
    connect(columns->menu(), &QMenu::aboutToShow, this,
            [=, this] { fillColumns(columns->menu()); });
    auto *exports = new QPushButton(tr("E&xport\u2026"));
    connect(exports, &QPushButton::clicked, this, &RosterPage::exportTable);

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
    header->setSortIndicator(0, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(
        box(QBoxLayout::LeftToRight, {m_search, filters, columns, exports}, m_search));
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
    QStringList usual = RosterColumns::usual();
    if (std::ranges::any_of(project.roster().characters(), [](const CharacterSummary &each) {
            return each.facts && !each.facts->account.isEmpty();
        }))
        usual = usual.first(4) << "account" << "last_played" << "remarks";
    showColumns(QSettings().value(columnsKey(), usual).toStringList());
}

QString RosterPage::columnsKey() const
{
    return "columns/" + QUrl::toPercentEncoding(project().path());
}

void RosterPage::showColumns(const QStringList &words)
{
    m_model->setColumns(words);
    const int width = fontMetrics().averageCharWidth() * (words.size() > 5 ? 21 : 26);
    for (int column = 0; column + 1 < words.size(); ++column)
        m_table->setColumnWidth(column,
                                m_model->columns().holdsNumbers(column) ? width * 2 / 3 : width);
}

void RosterPage::fillColumns(QMenu *menu)
{
    const QStringList chosen = m_model->columns().chosen();
    QStringList offered = RosterColumns::words();
    for (const QString &word : chosen) {
        if (!offered.contains(word))
            offered.insert(offered.size() - 1, word);
    }
    const auto toggle = [=, this](const QString &word) {
        QStringList words = offered;
        if (!words.contains(word))
            words.insert(words.size() - 1, word);
        words.removeIf(
            [&](const QString &each) { return chosen.contains(each) == (each == word); });
        QSettings().setValue(columnsKey(), words);
        showColumns(words);
    };

    menu->clear();
    for (const QString &word : offered.mid(1)) {
        QAction *action =
            menu->addAction(withoutMnemonic(RosterColumns::titleOf(word, project().content())),
                            this, [=] { toggle(word); });
        action->setCheckable(true);
        action->setChecked(chosen.contains(word));
    }
    menu->addSeparator();
    menu->addAction(tr("A &Skill's Value\u2026"), this, [=, this] {
        FormDialog dialog(tr("Add a Column"), tr("Add"), this);
        QComboBox *skill = dialog.addChoice(tr("&Skill"));
        fillWithRecords(skill, project().content(), RecordKind::Skill);
        dialog.run([&] {
            if (const QString word = RosterColumns::wordOfSkill(chosenId(skill));
                skill->count() > 0 && !chosen.contains(word))
                toggle(word);
        });
    });
}

void RosterPage::exportTable()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the Roster"), "roster.csv",
                                                      tr("CSV (*.csv)"));
    if (!path.isEmpty())
        attempt(this, tr("The roster was not exported"),
                [&] { Output::write(path, asCsv(m_model->table())); });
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
    for (const QString &filter : RosterSearch::words() + saved)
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
    const bool takesAll = RosterSearch::reachesOutOfPlay(m_search->text());
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (const CharacterSummary &each = m_model->at(row);
            m_selected.empty() ? takesAll || !each.isOutOfPlay() : m_selected.contains(each.id))
            ids.push_back(each.id);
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
        selection.select(m_model->index(first, 0), m_model->index(row, m_model->columnCount() - 1));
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
    const int reached = selected > 0 ? selected : countOf(chosenIds());
    if (!m_model->refusal().isEmpty())
        showMessage(m_count, m_model->refusal(), Tone::Error);
    else if (selected > 0)
        showMessage(m_count,
                    tr("Found: %1. The buttons act on the %2 selected.").arg(found).arg(selected),
                    Tone::Muted);
    else if (reached < found)
        showMessage(m_count,
                    tr("Found: %1. The buttons pass over the %2 who are dead or gone.")
                        .arg(found)
                        .arg(found - reached),
                    Tone::Muted);
    else
        showMessage(m_count,
                    found > 0 ? tr("Found: %1. The buttons act on them all.").arg(found)
                              : tr("Nobody is found. Character > New makes a character."),
                    Tone::Muted);
    m_compare->setEnabled(reached == 2);
    for (QPushButton *button : std::as_const(m_bulkButtons))
        button->setEnabled(reached > 0);
}

void RosterPage::openCurrent()
{
    if (m_model->rowCount() > 0)
        Q_EMIT openRequested(
            {RecordKind::Character, m_model->at(std::max(m_table->currentIndex().row(), 0)).id},
            {});
}

} // namespace skillwright
