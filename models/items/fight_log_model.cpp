#include "models/items/fight_log_model.h"

#include "engine/core/lists.h"
#include "engine/narration/narration.h"
#include "models/items/roles.h"
#include "models/strings.h"

namespace skillwright {

bool LogFilter::keeps(const Event &event) const
{
    const auto *attack = std::get_if<AttackEvent>(&event.what);
    return (!fighter || event.actor == fighter || !event.hasActor()
            || (attack && attack->target == fighter)
            || (event.systemType() && event.systemType()->targetOf(event) == fighter))
           && (!kind || isOfKind(event, *kind)) && (showsRolls || isNarrated(event, viewpoint));
}

void FightLogModel::show(const SharedFight &fight, const LogFilter &filter)
{
    beginResetModel();
    m_fight = fight;
    m_filter = filter;
    m_lines.clear();
    int round = 0;
    for (int index = 0; fight && index < countOf(fight->log.events); ++index) {
        const Event &event = fight->log.events[index];
        if (!filter.keeps(event))
            continue;
        for (int part = 0;
             part < (filter.showsRolls ? lineCount(event, fight->encounter, filter.viewpoint) : 1);
             ++part)
            m_lines.push_back({index, part, std::exchange(round, event.round) != event.round});
    }
    endResetModel();
}

void FightLogModel::setPosition(int position)
{
    m_position = position;
    repaintAll();
}

void FightLogModel::setMarked(std::optional<int> event)
{
    m_marked = event;
    repaintAll();
}

void FightLogModel::repaintAll()
{
    if (!m_lines.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1),
                           {FadedRole, SeverityRole});
}

int FightLogModel::rowFrom(int event) const
{
    return static_cast<int>(std::ranges::lower_bound(m_lines, event, {}, &Line::event)
                            - m_lines.begin());
}

std::optional<LineSource> FightLogModel::sourceAt(int row) const
{
    const Line &line = m_lines.at(row);
    return sourceOf(m_fight->log.events[line.event], line.part, m_fight->encounter,
                    m_filter.viewpoint);
}

bool FightLogModel::hasSources() const
{
    return std::ranges::any_of(m_lines, [this](const Line &line) {
        const Event &event = m_fight->log.events[line.event];
        return sourceOf(event, line.part, m_fight->encounter, m_filter.viewpoint).has_value();
    });
}

QString FightLogModel::textOf(const Line &line, int column) const
{
    const Event &event = m_fight->log.events[line.event];
    if (column == Text)
        return qs(linesOf(event, *m_fight, m_filter.viewpoint).at(line.part));
    if (column == Round)
        return line.startsRound ? QString::number(event.round) : QString();
    return line.part == 0 && event.hasActor() ? qs(m_fight->encounter.nameOf(event.actor))
                                              : QString();
}

/// Of those that are forced.
bool FightLogModel::hasRoll(int event, bool isInferred) const
{
    return std::ranges::any_of(
        std::ranges::equal_range(m_fight->log.rolls, event, {}, &Roll::event),
        [&](const Roll &roll) { return roll.forced && roll.isInferred == isInferred; });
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
    if (index.column() == Source) {
        const std::optional<LineSource> source = sourceAt(index.row());
        if (source && role == Qt::DisplayRole)
            return qs(source->label);
        return role == FadedRole ? line.event >= m_position : QVariant();
    }
    const bool isText = index.column() == Text;
    const bool leads = isText && line.part == 0;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(line, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(textOf(line, index.column()));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case DimmedRole:
        return isText
               && (!leads || !isNarrated(m_fight->log.events[line.event], m_filter.viewpoint));
    case FadedRole:
        return line.event >= m_position;
    case CustomisedRole:
        return leads && hasRoll(line.event, false);
    case BadgeRole:
        return index.column() == Actor && line.part == 0 && m_filter.showsRolls
                       && hasRoll(line.event, true)
                   ? tr("inferred")
                   : QVariant();
    case SeverityRole:
        return leads && line.event == m_marked ? QVariant::fromValue(Severity::Warning)
                                               : QVariant();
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
        return QStringList{tr("Round"), tr("Who"), tr("Step"), tr("What happened")}.value(section);
    return {};
}

} // namespace skillwright
