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
    m_fight = fight;
    m_viewpoint = viewpoint;
    m_lines.clear();
    int round = 0;
    for (int index = 0; fight && index < events; ++index) {
        const Event &event = fight->log.events[index];
        for (int part = 0; part < lineCount(event, viewpoint); ++part)
            m_lines.push_back({index, part, std::exchange(round, event.round) != event.round});
    }
    endResetModel();
}

QStringList FightLogModel::linesOf(int event) const
{
    const Event &happened = m_fight->log.events[event];
    QStringList lines;
    if (isNarrated(happened, m_viewpoint))
        lines << qs(narrate(happened, m_fight->encounter, m_fight->log, m_viewpoint));
    for (const std::string &rolls : explain(happened, m_fight->encounter))
        lines << qs(rolls);
    return lines;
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
    const Event &event = m_fight->log.events[line.event];
    const auto text = [&] {
        if (index.column() == Text)
            return linesOf(line.event).value(line.part);
        if (index.column() == Round)
            return line.startsRound ? QString::number(event.round) : QString();
        return line.part == 0 ? qs(m_fight->encounter.nameOf(event.actor)) : QString();
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::ToolTipRole:
        return plainToolTip(text());
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case DimmedRole:
        return index.column() == Text && (line.part > 0 || !isNarrated(event, m_viewpoint));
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
