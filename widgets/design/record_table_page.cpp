#include "widgets/design/record_table_page.h"

#include "engine/core/lists.h"
#include "models/names.h"
#include "models/strings.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/design/reshape_dialogs.h"
#include "widgets/importing/table_import_dialog.h"
#include <QCheckBox>
#include <QHeaderView>
#include <QScrollBar>
#include <set>

namespace skillwright {

RecordTablePage::RecordTablePage(Project &project, const RecordKey &key, RecordKind kind)
    : Page(project, key)
    , m_kind(kind)
    , m_model(project, kind)
    , m_view(new SheetView(m_model, Names::pluralTitle(kind)))
    , m_filter(new QLineEdit)
    , m_group(new QComboBox)
    , m_message(plainLabel())
    , m_refresh(this, [this] { refresh(); })
{
    m_filter->setPlaceholderText(tr("Find in any column"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_group->setAccessibleName(tr("Group"));
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_message->setAccessibleName(tr("Message"));
    auto *showsAll = new QCheckBox(tr("All c&olumns"));

    QHeaderView *header = m_view->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Interactive);
    header->setStretchLastSection(true);
    header->setMaximumSectionSize(fontMetrics().averageCharWidth() * 150);
    header->setResizeContentsPrecision(100);
    header->setSortIndicator(0, Qt::AscendingOrder);
    m_view->verticalHeader()->hide();
    m_view->setSortingEnabled(true);
    m_view->setAlternatingRowColors(true);
    const auto fit = [this, header] {
        header->setMinimumSectionSize(fontMetrics().averageCharWidth() * 7);
        // Each heading would else keep room for the sort's mark.
        header->setSortIndicatorShown(false);
        m_view->resizeColumnsToContents();
        header->setSortIndicatorShown(true);
        for (int column = 0; column + 1 < header->count(); ++column)
            header->resizeSection(
                column, std::clamp(header->sectionSize(column), column == 0 ? 160 : 0, 280));
    };
    fit();
    // A column that was empty has no room for what is typed into it.
    connect(m_view->model(), &QAbstractItemModel::dataChanged, this, [this, header] {
        const QModelIndex cell = m_view->currentIndex();
        if (const int needed = std::min(m_view->sizeHintForIndex(cell).width(), 280);
            cell.isValid() && needed > header->sectionSize(cell.column()))
            header->resizeSection(cell.column(), needed);
    });
    addActions();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_filter, m_group, showsAll}, m_filter));
    layout->addWidget(m_view, 1);
    layout->addWidget(m_message);
    setFocusProxy(m_view);

    const auto say = [this](const QString &news) {
        showMessage(m_message,
                    news.isEmpty()
                        ? tr("Type over a cell, or over many of a column. Copy and paste blocks as "
                             "in a spreadsheet; Ctrl+D fills down. Right-click for more.")
                        : news,
                    news.isEmpty() ? Tone::Muted : Tone::Notice);
    };
    say({});
    connect(&m_model, &SheetModel::told, this, say);
    connect(&m_model, &SheetModel::refused, this,
            [this](const QString &reason) { showMessage(m_message, reason, Tone::Error); });
    connect(&m_model, &QAbstractItemModel::modelReset, this, fit);
    connect(&m_model, &QAbstractItemModel::rowsInserted, this,
            [=, this](const QModelIndex &, int first, int last) {
                fit();
                // The cursor stays on the name that was typed in the last row.
                if (first == last && m_view->currentIndex().row() == last + 1)
                    m_view->setCurrentIndex(m_model.index(first, 0));
            });
    // The names stay in view when their column has scrolled away.
    connect(m_view->horizontalScrollBar(), &QScrollBar::valueChanged, this, [this](int offset) {
        m_view->verticalHeader()->setVisible(offset > m_view->columnWidth(0) / 2);
    });
    connect(m_filter, &QLineEdit::textChanged, this, &RecordTablePage::filter);
    connect(m_group, &QComboBox::activated, this, &RecordTablePage::filter);
    connect(showsAll, &QCheckBox::toggled, &m_model, &RecordTableModel::setShowsAllColumns);
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesDesign, [this] { m_refresh.request(); }));
    connect(m_view, &SheetView::importRequested, this, [this](const QString &text) {
        TableImportDialog dialog(this->project(), this);
        dialog.start(text, m_kind);
        select(dialog.ask());
    });
}

void RecordTablePage::addActions()
{
    m_view->addCellAction(tr("Open in a Form"), Qt::CTRL | Qt::Key_Return, [this] {
        if (const std::optional<RecordKey> key = m_model.keyAt(m_view->currentIndex().row()))
            Q_EMIT openRequested(*key, {});
    });
    m_view->addCellAction(tr("Delete the Rows"), Qt::CTRL | Qt::Key_Minus, [this] {
        attempt(this, tr("They cannot be deleted"), [this] { removeRows(); });
    });
}

void RecordTablePage::refresh()
{
    m_model.refresh();
    const QString shown = m_group->currentText();
    QStringList groups{tr("All groups")};
    for (const SkillGroup &group : m_kind == RecordKind::Skill ? project().content().rules().groups
                                                               : std::vector<SkillGroup>())
        groups << qs(group.name);
    setChoices(m_group, groups);
    m_group->setVisible(groups.size() > 1);
    if (m_group->currentText() != shown && !shown.isEmpty())
        filter();
}

void RecordTablePage::filter()
{
    m_model.filter(m_filter->text(),
                   m_group->currentIndex() > 0 ? m_group->currentText() : QString());
}

std::vector<RecordKey> RecordTablePage::selectedRecords() const
{
    std::set<RecordKey> keys;
    for (const QModelIndex &cell : m_view->selection()) {
        if (const std::optional<RecordKey> key = m_model.keyAt(cell.row()))
            keys.insert(*key);
    }
    return {keys.begin(), keys.end()};
}

void RecordTablePage::removeRows()
{
    const std::vector<RecordKey> keys = selectedRecords();
    std::vector<Subject> subjects;
    subjects.reserve(keys.size());
    for (const RecordKey &key : keys)
        subjects.push_back({key.kind, key.id});
    if (!keys.empty() && ReshapeDialogs::mayDelete(this, project(), subjects))
        project().remove(keys);
}

void RecordTablePage::select(const std::vector<RecordKey> &records)
{
    refresh();
    if (std::ranges::any_of(records, [this](const RecordKey &key) {
            return key.kind == m_kind && m_model.rowOf(key) < 0;
        })) {
        m_group->setCurrentIndex(0);
        m_filter->clear();
        filter();
    }
    const std::set wanted(records.begin(), records.end());
    QItemSelection rows;
    for (int row = 0; m_model.keyAt(row); ++row) {
        const int first = row;
        while (m_model.keyAt(row) && wanted.contains(*m_model.keyAt(row)))
            ++row;
        if (row > first)
            rows.select(m_model.index(first, 0), m_model.index(row - 1, m_model.columnCount() - 1));
    }
    m_view->show(rows);
}

} // namespace skillwright
