#include "models/items/roster_model.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/items/roles.h"
#include "models/storage/roster_search.h"
#include "models/strings.h"

namespace skillwright {

RosterModel::RosterModel(Project &project, QObject *parent)
    : QAbstractTableModel(parent)
    , m_project(project)
{
    connect(&project.roster(), &Roster::storedChanged, this, [this] { search(m_search); });
    search({});
}

void RosterModel::search(const QString &text)
{
    Roster &roster = m_project.roster();
    beginResetModel();
    m_search = text;
    m_refusal.clear();
    try {
        m_found = RosterSearch::run(text, roster.characters(), m_project.content(), roster.store());
    } catch (const Error &error) {
        m_found.clear();
        m_refusal = error.what();
    }
    // The roster is by name already, so other columns need only be dealt into their few values.
    if (m_sortColumn != Name) {
        std::map<QString, std::vector<int>> groups;
        for (const int position : m_found)
            groups[this->text(roster.characters()[position], m_sortColumn).toCaseFolded()]
                .push_back(position);
        m_found.clear();
        for (const auto &[value, positions] : groups)
            appendAll(m_found, positions);
    }
    if (m_sortOrder == Qt::DescendingOrder)
        std::ranges::reverse(m_found);
    endResetModel();
}

void RosterModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = std::max(column, 0);
    m_sortOrder = order;
    search(m_search);
}

const CharacterSummary &RosterModel::at(int row) const
{
    return m_project.roster().characters().at(m_found.at(row));
}

int RosterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_found);
}

int RosterModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString RosterModel::text(const CharacterSummary &character, int column) const
{
    if (column == Name)
        return qs(character.name);
    if (column != Remarks) {
        const RecordKind kind = templateKinds.at(column - Class);
        return m_project.nameOf({kind, character.lineage[kind]});
    }
    static const QStringList words{tr("deleted"), tr("unsent"), tr("customised"),
                                   tr("about to branch")};
    const std::array applies{character.isDeleted, character.hasUnsentChanges,
                             character.isCustomised, character.isAboutToBranch};
    QStringList remarks;
    for (int index = 0; index < words.size(); ++index) {
        if (applies.at(index))
            remarks << words[index];
    }
    return remarks.join(", ");
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    // The list may have shrunk a moment before this model hears of it.
    if (!index.isValid() || m_found[index.row()] >= countOf(m_project.roster().characters()))
        return {};
    if (role == DimmedRole)
        return index.column() == Remarks;
    return role == Qt::DisplayRole ? text(at(index.row()), index.column()) : QVariant();
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Class"), tr("Subclass"), tr("Race"), tr("Remarks")}.value(
        section);
}

} // namespace skillwright
