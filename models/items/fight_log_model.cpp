#include "models/items/fight_log_model.h"

#include "engine/combat/narration.h"
#include "engine/core/lists.h"
#include "models/items/roles.h"
#include "models/strings.h"

namespace skillwright {

void FightLogModel::show(const std::shared_ptr<const LoggedFight> &fight, int events,
                         std::optional<int> viewpoint)
{
    beginResetModel();
    m_lines.clear();
    int round = 0;
    for (int index = 0; fight && index < events; ++index) {
        const Event &event = fight->log.events[index];
        const size_t first = m_lines.size();
        if (const std::string story = narrate(event, fight->encounter, fight->log, viewpoint);
            !story.empty())
            m_lines.push_back({{QString(), QString(), qs(story)}, true});
        for (const std::string &rolls : explain(event, fight->encounter))
            m_lines.push_back({{QString(), QString(), qs(rolls)}});
        if (first == m_lines.size())
            continue;
        m_lines[first].cells[Actor] = qs(fight->encounter.nameOf(event.actor));
        if (std::exchange(round, event.round) != event.round)
            m_lines[first].cells[Round] = QString::number(round);
    }
    endResetModel();
}

int FightLogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_lines);
}

int FightLogModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FightLogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Line &line = m_lines[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return line.cells.at(index.column());
    case Qt::ToolTipRole:
        return plainToolTip(line.cells.at(index.column()));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case DimmedRole:
        return index.column() == Text && !line.isNarration;
    default:
        return {};
    }
}

QVariant FightLogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter
                                | (section == Round ? Qt::AlignRight : Qt::AlignLeft));
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Round"), tr("Who"), tr("What happened, and the rolls")}.value(
            section);
    return {};
}

} // namespace skillwright
