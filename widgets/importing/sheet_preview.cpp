#include "widgets/importing/sheet_preview.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/items/roles.h"
#include "models/names.h"
#include "models/strings.h"
#include "widgets/common/cell_delegate.h"
#include "widgets/common/parts.h"
#include <QIdentityProxyModel>
#include <QPushButton>

namespace skillwright {

namespace {

/// With the lines' own numbers, which messages go by.
class NumberedRows : public QIdentityProxyModel
{
public:
    using QIdentityProxyModel::QIdentityProxyModel;

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Vertical && role == Qt::DisplayRole
                   ? index(section, 0).data(SortRole)
                   : QIdentityProxyModel::headerData(section, orientation, role);
    }
};

} // namespace

SheetPreview::SheetPreview()
    : m_kind(new QComboBox)
    , m_size(plainLabel({}, Tone::Muted))
    , m_view(new QTableView)
    , m_header(new MeaningHeader(m_view))
{
    for (const RecordKind kind : TableImport::kinds)
        m_kind->addItem(Names::pluralTitle(kind));
    m_kind->addItem(tr("Nothing: pass it over"));
    auto *numbered = new NumberedRows(this);
    numbered->setSourceModel(&m_model);
    m_view->setHorizontalHeader(m_header);
    m_view->setModel(numbered);
    m_view->setAccessibleName(tr("Your cells"));
    m_view->setItemDelegate(new CellDelegate(m_view));
    m_view->setTabKeyNavigation(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_header->setMaximumSectionSize(fontMetrics().averageCharWidth() * 36);
    m_header->setResizeContentsPrecision(50);

    auto *leaveOut = new QPushButton(tr("&Pass Over the Rows"));
    leaveOut->setToolTip(tr("Leave the selected rows out of the import, or take them again"));
    leaveOut->setAutoDefault(false);
    leaveOut->setEnabled(false);
    const auto enable = [=, this] {
        leaveOut->setEnabled(m_view->selectionModel()->hasSelection());
    };
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(numbered, &QAbstractItemModel::modelReset, this, enable);
    connect(leaveOut, &QPushButton::clicked, this, [this] {
        QSet<int> lines;
        for (const QModelIndex &cell : m_view->selectionModel()->selectedIndexes())
            lines << cell.data(SortRole).toInt();
        Q_EMIT linesChosen(lines);
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(box(QBoxLayout::LeftToRight,
                          {labelFor(tr("Import &as"), m_kind), m_kind, m_size, leaveOut}, m_size));
    layout->addWidget(m_view, 1);
    connect(m_kind, &QComboBox::activated, this, [this](size_t index) {
        Q_EMIT kindChosen(index < TableImport::kinds.size()
                              ? std::optional(TableImport::kinds.at(index))
                              : std::nullopt);
    });
    connect(m_header, &MeaningHeader::chosen, this, [this](int column, const QString &meaning) {
        Q_EMIT meaningChosen(m_headers[column], meaning);
    });
}

void SheetPreview::show(const TableImport::Sheet &sheet, const Content &content, bool isAlone)
{
    constexpr size_t mostShown = 1000;
    m_kind->setItemText(countOf(TableImport::kinds),
                        isAlone ? tr("Choose\u2026") : tr("Nothing: pass it over"));
    m_kind->setCurrentIndex(static_cast<int>(std::ranges::find(TableImport::kinds, sheet.kind)
                                             - TableImport::kinds.begin()));
    m_headers =
        sheet.table ? sheet.table->headers().mid(0, MeaningHeader::mostColumns) : QStringList();
    const QStringList meanings = sheet.table ? sheet.table->meanings() : QStringList();
    std::vector<const Table::Row *> all;
    if (sheet.table) {
        for (const std::vector<Table::Row> *part :
             {&sheet.table->rows(), &sheet.table->rowsLeftOut()})
            std::ranges::transform(*part, std::back_inserter(all),
                                   [](const Table::Row &row) { return &row; });
    }
    std::ranges::sort(all, {}, &Table::Row::line);
    const size_t count = all.size();

    TableModel::Row header;
    for (const QString &text : std::as_const(m_headers))
        header << TableModel::textCell(text);
    QList<TableModel::Row> rows;
    int faulty = -1;
    for (size_t index = 0; index < count; ++index) {
        const Table::Row &row = *all[index];
        if (row.line == sheet.faultyLine)
            faulty = countOf(rows);
        else if (index >= mostShown)
            continue;
        QFont font = m_view->font();
        font.setStrikeOut(std::ranges::binary_search(sheet.table->rowsLeftOut(), row.line, {},
                                                     &Table::Row::line));
        TableModel::Row &cells = rows.emplace_back();
        for (int column = 0; column < m_headers.size(); ++column) {
            const int indent =
                meanings[column] == "skill" ? sheet.table->indentOf(row, "skill") : 0;
            cells << TableModel::Cell{
                {Qt::DisplayRole,
                 QString(indent, ' ') + row.cells.value(column).left(200).simplified()},
                {DimmedRole, meanings[column].isEmpty() || font.strikeOut()},
                {Qt::FontRole, font},
                {SortRole, row.line}};
        }
    }
    for (int column = 0; faulty >= 0 && column < m_headers.size(); ++column) {
        if (!meanings[column].isEmpty()) {
            rows[faulty][column][SeverityRole] = QVariant::fromValue(Severity::Error);
            break;
        }
    }
    m_model.fill(header, rows);
    if (faulty >= 0) {
        m_view->selectRow(faulty);
        m_view->scrollTo(m_view->model()->index(faulty, std::max(m_view->columnAt(0), 0)));
    }
    m_header->show(m_headers, meanings,
                   sheet.kind ? ColumnMeanings(content, *sheet.kind).choices()
                              : QList<ColumnMeanings::Choice>());
    for (int column = 0; column < m_headers.size(); ++column) {
        const auto isFilled = [column](const Table::Row *row) {
            return !row->cells.value(column).isEmpty();
        };
        m_view->setColumnHidden(column, sheet.table->isUnnamed(column)
                                            && std::ranges::none_of(all, isFilled));
    }
    m_view->resizeColumnsToContents();
    m_size->setText(
        !sheet.table ? sheet.fault
        : count > mostShown
            ? tr("Rows: %1, of which the first %2 are shown. Choose what each column means.")
                  .arg(qs(showCount(count)), qs(showCount(mostShown)))
            : tr("Rows: %1. Choose what each column means.").arg(count));
}

} // namespace skillwright
