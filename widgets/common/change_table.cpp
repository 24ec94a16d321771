#include "widgets/common/change_table.h"

#include "models/items/table_model.h"
#include "models/strings.h"
#include "widgets/common/parts.h"

namespace skillwright {
namespace {

QList<QStringList> rowsOf(const Changes &changes, const Content &content)
{
    const ChangeWords words(content);
    QList<QStringList> rows;
    for (const Change &change : ChangeWords::worthShowing(changes))
        rows << QStringList{words.subject(change), words.value(change, change.before),
                            words.value(change, change.after)};
    if (rows.isEmpty() && !changes.empty())
        rows << QStringList{ChangeTable::tr("Only its bookkeeping; no value"), {}, {}};
    return rows;
}

} // namespace

ChangeTable::ChangeTable(QWidget *parent)
    : QTreeView(parent)
    , m_model(new TableModel(this))
{
    styleAsTable(this, tr("Changes"));
    setModel(m_model);
    setAlternatingRowColors(true);
}

void ChangeTable::showRows(const QStringList &header, const QList<QStringList> &rows)
{
    const auto cells = [](const QStringList &texts) {
        TableModel::Row row;
        std::ranges::transform(texts, std::back_inserter(row), TableModel::textCell);
        return row;
    };
    QList<TableModel::Row> filled;
    std::ranges::transform(rows, std::back_inserter(filled), cells);
    m_model->fill(cells(header), filled);
    fitColumns(this);
}

void ChangeTable::showChanges(const Changes &changes, const Content &content)
{
    showRows({tr("What"), tr("Before"), tr("After")}, rowsOf(changes, content));
}

void ChangeTable::showRevisions(const Revisions &revisions, const Content &content)
{
    if (revisions.size() == 1) {
        showChanges(changesBetween(revisions.front().before, revisions.front().after), content);
        return;
    }
    constexpr size_t mostListed = 200;
    QList<QStringList> rows;
    for (size_t index = 0; index < std::min(revisions.size(), mostListed); ++index) {
        for (const QStringList &row :
             rowsOf(changesBetween(revisions[index].before, revisions[index].after), content))
            rows << QStringList{qs(revisions[index].after.name)} + row;
    }
    if (revisions.size() > mostListed)
        rows << QStringList{tr("and %1 more characters").arg(revisions.size() - mostListed)};
    showRows({tr("Character"), tr("What"), tr("Before"), tr("After")}, rows);
}

} // namespace skillwright
