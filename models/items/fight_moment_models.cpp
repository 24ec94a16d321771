#include "models/items/fight_moment_models.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/replays/standings.h"
#include "engine/speed/fate.h"
#include "models/battles/battle_scene.h"
#include "models/items/roles.h"
#include "models/strings.h"

namespace skillwright {
namespace {

QStringList conditionOf(const Vitals &vitals, const Rules &rules)
{
    QStringList parts;
    if (vitals.unconscious)
        parts << StandingsModel::tr("unconscious");
    if (vitals.stun > 0)
        parts << StandingsModel::tr("stunned");
    if (vitals.poison > 0)
        parts << StandingsModel::tr("poison %1").arg(vitals.poison);
    if (vitals.fatePoints > 0)
        parts << StandingsModel::tr("fate %1").arg(vitals.fatePoints);
    for (const FateUse use : allFateUses) {
        if (vitals.boons.has(use))
            parts << qs(describe(use));
    }
    if (rules.has(System::Speed))
        parts << StandingsModel::tr("at %1").arg(vitals.position);
    return parts;
}

/// The points that a fighter has left, if it is in the middle of its turn.
std::optional<int> pointsLeftOf(int fighter, const FightLog &log, int position)
{
    for (int index = position - 1;
         index >= 0 && log.events[index].round == log.events[position - 1].round; --index) {
        if (const std::optional<Beat> &beat = log.events[index].beat; beat && beat->cost > 0)
            return beat->mode == CombatMode::ActionPoints && log.events[index].actor == fighter
                       ? std::optional(beat->pointsLeft)
                       : std::nullopt;
    }
    return std::nullopt;
}

QString conditionOf(const Standing &standing, std::optional<int> pointsLeft,
                    const Encounter &encounter)
{
    if (standing.health == 0)
        return StandingsModel::tr("out");
    QStringList parts = conditionOf(standing.vitals, encounter.rules);
    if (pointsLeft)
        parts.prepend(StandingsModel::tr("%1 AP left").arg(*pointsLeft));
    if (encounter.isOnGrid())
        parts << StandingsModel::tr("at %1").arg(qs(nameOf(standing.stance.square)))
              << conditionOnGrid(standing);
    if (standing.injury != 0)
        parts << StandingsModel::tr("injury %1").arg(qs(withSign(standing.injury)));
    for (const auto &[pool, left] : standing.pools)
        parts << qs(format("{} {}", pool, left));
    for (const auto &[move, round] : standing.waits)
        parts << StandingsModel::tr("%1 ready in round %2").arg(qs(move), QString::number(round));
    for (const auto &[skill, curr] : standing.learned)
        parts << qs(format("{} {}", encounter.catalogue.nameOf(skill), curr));
    for (const auto &[category, amount] : standing.earned)
        parts << qs(format("{} +{}", encounter.rules.experience.titleOf(category), amount));
    return parts.join(", ");
}

} // namespace

StandingsModel::StandingsModel(FightSession &session, QObject *parent)
    : TableModel(parent)
    , m_session(session)
{
    connect(&session, &FightSession::positionChanged, this, &StandingsModel::refresh);
    connect(&session, &FightSession::chancesChanged, this, &StandingsModel::refresh);
    refresh();
}

void StandingsModel::refresh()
{
    QList<Row> rows;
    Row header{textCell(tr("Fighter")), numberCell(tr("Health")), numberCell(tr("Its side wins")),
               textCell(tr("State"))};
    if (const SharedFight &fight = m_session.fight()) {
        const bool hasFatigue = fight->encounter.rules.has(System::Fatigue);
        if (hasFatigue)
            header.insert(2, numberCell(tr("Fatigue")));
        const WinChances *chances = m_session.chancesHere();
        for (const Standing &standing : standingsAfter(*fight, m_session.position())) {
            const int fighter = countOf(rows);
            Cell chance = numberCell({});
            if (chances) {
                chance = numberCell(
                    qs(showChance(chances->win[fight->encounter.fighters[fighter].side])));
                // A long fight has figures only at intervals.
                chance[DimmedRole] = chances->events != m_session.position();
                chance[Qt::ToolTipRole] = tr("As it stood after event %1").arg(chances->events);
            }
            rows << Row{
                textCell(qs(fight->encounter.nameOf(fighter))),
                numberCell(qs(format("{} / {}", standing.health, fight->log.maxHealth[fighter]))),
                chance,
                textCell(conditionOf(standing,
                                     pointsLeftOf(fighter, fight->log, m_session.position()),
                                     fight->encounter))};
            if (hasFatigue)
                rows.last().insert(2, numberCell(qs(format("{} / {}", standing.vitals.fatigue,
                                                           maxFatigueOf(*fight, fighter)))));
        }
    }
    fill(header, rows);
}

RollsModel::RollsModel(FightSession &session, QObject *parent)
    : TableModel(parent)
    , m_session(session)
{
    connect(&session, &FightSession::positionChanged, this, &RollsModel::refresh);
    refresh();
}

void RollsModel::refresh()
{
    m_rolls.clear();
    if (const SharedFight &fight = m_session.fight())
        appendAll(m_rolls, std::ranges::equal_range(fight->log.rolls, m_session.position() - 1, {},
                                                    &Roll::event));
    QList<Row> rows;
    for (const Roll &roll : m_rolls) {
        Cell face = numberCell(QString::number(roll.face));
        face[Qt::EditRole] = QString::number(roll.face);
        face[CustomisedRole] = roll.forced;
        face[Qt::ToolTipRole] = roll.forced
                                    ? tr("Forced. Empty it to have the seed's roll back.")
                                    : tr("Type another face, and the fight goes on from there.");
        rows << Row{textCell(qs(format("d{} {}", roll.sides, nounFor(roll.key.purpose)))), face};
    }
    if (rows.isEmpty() && m_session.fight()) {
        rows << Row{textCell(tr("Choose an attack")), {}};
        rows[0][0][DimmedRole] = true;
    }
    fill({textCell(tr("Force a roll")), numberCell(tr("Face"))}, rows);
}

Qt::ItemFlags RollsModel::flags(const QModelIndex &index) const
{
    if (m_rolls.empty())
        return Qt::NoItemFlags;
    return TableModel::flags(index)
           | (index.column() == Face ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RollsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const Roll roll = m_rolls[index.row()];
    const QString typed = value.toString().trimmed();
    const int face = typed.toInt();
    if (typed.isEmpty()) {
        m_session.release(roll.key);
    } else if (face < 1 || face > roll.sides) {
        Q_EMIT refused(
            tr("A d%1 shows 1 to %1, not '%2'.").arg(QString::number(roll.sides), typed));
        return false;
    } else if (face != roll.face) {
        m_session.force(roll.key, face);
    }
    return true;
}

} // namespace skillwright
