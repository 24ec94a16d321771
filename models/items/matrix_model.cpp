#include "models/items/matrix_model.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/merge.h"
#include "models/design/design_tables.h"
#include "models/items/roles.h"
#include "models/strings.h"

namespace skillwright {

void MatrixModel::show(Matrix matrix, MatrixQuery query, Content content)
{
    const bool keepsShape = matrix.classIds == m_matrix.classIds
                            && matrix.subclassIds == m_matrix.subclassIds && !matrix.cells.empty();
    if (!keepsShape)
        beginResetModel();
    m_matrix = std::move(matrix);
    m_query = std::move(query);
    m_content = std::move(content);
    m_most = 1;
    for (const Matrix::Cell &cell : m_matrix.cells)
        m_most = std::max(m_most, cell.value.value_or(0));
    if (keepsShape)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

Lineage MatrixModel::lineageAt(const QModelIndex &index) const
{
    const std::vector<int> &races = m_matrix.at(index.row(), index.column()).onlyWith;
    return {m_matrix.classIds.at(index.row()), m_matrix.subclassIds.at(index.column()),
            races.empty() ? m_query.raceId : m_matrix.raceIds.at(races.front())};
}

QString MatrixModel::summary() const
{
    if (m_query.requirements.empty())
        return {};
    const auto meeting = std::ranges::count(m_matrix.cells, true, &Matrix::Cell::meets);
    const auto withRace = std::ranges::count_if(
        m_matrix.cells, [](const Matrix::Cell &cell) { return !cell.onlyWith.empty(); });
    const QString count =
        tr("%1 of %2 can (\u2713).")
            .arg(qs(showCount(meeting)),
                 qs(showCount(std::ranges::count(m_matrix.cells, false, &Matrix::Cell::isBarred))));
    return withRace == 0
               ? count
               : tr("%1 Of those, %2 need a certain race (*).").arg(count, qs(showCount(withRace)));
}

FigureTable MatrixModel::table() const
{
    FigureTable table{{tr("Class")}};
    for (int column = 0; column < columnCount(); ++column)
        table.header << headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().simplified();
    for (int row = 0; row < rowCount(); ++row) {
        table.rows << QStringList{headerData(row, Qt::Vertical, Qt::DisplayRole).toString()};
        for (int column = 0; column < columnCount(); ++column)
            table.rows.last() << textOf(m_matrix.at(row, column));
    }
    return table;
}

int MatrixModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_matrix.classIds);
}

int MatrixModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_matrix.subclassIds);
}

QString MatrixModel::textOf(const Matrix::Cell &cell) const
{
    if (cell.isBarred)
        return {};
    QString text(u'\u2013');
    const SkillDefinition *skill = m_content.skills.find(m_query.skill);
    const bool isPerk = skill && skill->isPerk;
    if (cell.value && m_query.measure == Measure::SkillRank)
        text = isPerk ? tr("Has it")
                      : qs(m_content.rules().ranks.at(static_cast<size_t>(*cell.value)).name);
    else if (cell.value)
        text = m_query.measure == Measure::SkillMax
                   ? qs(Hundredths::fromDouble(*cell.value).toString())
                   : QString::number(*cell.value);
    if (m_query.requirements.empty() || !cell.meets)
        return text;
    return text
           + (cell.onlyWith.empty() ? QStringLiteral(u" \u2713") : QStringLiteral(u" \u2713*"));
}

QString MatrixModel::toolTipOf(const QModelIndex &index) const
{
    const Matrix::Cell &cell = m_matrix.at(index.row(), index.column());
    Lineage lineage = lineageAt(index);
    lineage.raceId = m_query.raceId;
    if (cell.isBarred)
        return qs(whyBarred(m_content, lineage));
    QStringList races;
    for (const int race : cell.onlyWith)
        races << qs(m_content.races.nameOf(m_matrix.raceIds[race]));
    const QString name = DesignTables::nameOf(lineage, m_content);
    return races.isEmpty() ? name : tr("%1\nIt can, as: %2").arg(name, races.join(", "));
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Matrix::Cell &cell = m_matrix.at(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(cell);
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(index));
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case BadgeRole:
        return cell.isBarred ? tr("barred") : QString();
    case FadedRole:
        return !cell.meets;
    case HeatRole:
        // The lowest rank is still something, unlike a count of 0.
        if (m_query.measure == Measure::SkillRank)
            return cell.value ? (*cell.value + 1) / countOf(m_content.rules().ranks) : 0;
        return std::max(cell.value.value_or(0), 0.0) / m_most;
    default:
        return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole)
        || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    const QString name =
        orientation == Qt::Vertical ? qs(m_content.classes.nameOf(m_matrix.classIds[section]))
        : section == 0              ? tr("No subclass")
                       : qs(m_content.subclasses.nameOf(m_matrix.subclassIds[section]));
    if (role == Qt::ToolTipRole)
        return plainToolTip(name);
    // Two lines keep the columns narrow.
    const qsizetype space = orientation == Qt::Horizontal ? name.lastIndexOf(' ') : -1;
    return space < 0 ? name : QString(name).replace(space, 1, '\n');
}

} // namespace skillwright
