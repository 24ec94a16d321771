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
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesTrees, [this] { search(m_search); }));
    search({});
}

void RosterModel::search(const QString &text)
{
    Roster &roster = m_project.roster();
    beginResetModel();
    m_search = text;
    m_refusal.clear();
    try {
        m_columns = {m_words, m_project.content(), roster.store()};
        m_found = RosterSearch::run(text, roster.characters(), m_project.content(), roster.store());
        if (m_found.empty())
            m_refusal = RosterSearch::unknownTerms(text, roster.characters(), m_project.content());
    } catch (const Error &error) {
        m_found.clear();
        m_refusal = error.what();
    }
    // The roster is by name already, so other columns need only be dealt into their few values.
    if (m_sortColumn > 0 && m_sortColumn < columnCount()) {
        std::map<QString, std::vector<int>> groups;
        for (const int position : m_found)
            groups[m_columns.sortKey(roster.characters()[position], m_sortColumn)].push_back(
                position);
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
    return parent.isValid() ? 0 : countOf(m_columns.chosen());
}

void RosterModel::setColumns(const QStringList &words)
{
    m_words = words;
    search(m_search);
}

FigureTable RosterModel::table() const
{
    std::vector<const CharacterSummary *> characters;
    characters.reserve(m_found.size());
    for (int row = 0; row < rowCount(); ++row)
        characters.push_back(&at(row));
    return m_columns.table(characters);
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    // The list may have shrunk a moment before this model hears of it.
    if (!index.isValid() || m_found[index.row()] >= countOf(m_project.roster().characters()))
        return {};
    if (role == DimmedRole)
        return m_columns.chosen().at(index.column()) == "remarks" || at(index.row()).isOutOfPlay();
    return role == Qt::DisplayRole ? m_columns.text(at(index.row()), index.column()) : QVariant();
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return RosterColumns::titleOf(m_columns.chosen().value(section), m_project.content());
}

} // namespace skillwright
