#include "models/items/fight_moment_models.h"

#include "engine/combat/presence.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/mode_narrator.h"
#include "engine/narration/narration.h"
#include "engine/replays/standings.h"
#include "models/fights/gauges.h"
#include "models/items/roles.h"
#include "models/strings.h"

namespace skillwright {
namespace {

QString conditionOf(const Standing &standing, const LoggedFight &fight, int fighter, int position)
{
    if (standing.health == 0)
        return StandingsModel::tr("out");
    if (standing.absence != isThere)
        return standing.absence == hasFled
                   ? StandingsModel::tr("fled")
                   : StandingsModel::tr("joins in round %1").arg(standing.absence);
    QStringList parts;
    if (standing.injury != 0)
        parts << StandingsModel::tr("injury %1").arg(qs(withSign(standing.injury)));
    for (const auto &[pool, left] : standing.pools)
        parts << qs(format("{} {}", pool, left));
    for (const auto &[move, round] : standing.waits)
        parts << StandingsModel::tr("%1 ready in round %2").arg(qs(move), QString::number(round));
    for (const auto &[skill, curr] : standing.learned)
        parts << qs(format("{} {}", fight.encounter.catalogue.nameOf(skill), curr));
    for (const DescribeStanding describe : systemModels().all<DescribeStanding>())
        describe(parts, standing, fight, fighter, position);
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
    const SharedFight &fight = m_session.fight();
    std::vector<Gauge> gauges = allGauges();
    std::erase_if(gauges, [&](const Gauge &gauge) {
        return !gauge.isOffered(fight ? fight->encounter.rules : Rules());
    });
    Row header{textCell(tr("Fighter"))};
    for (const Gauge &gauge : gauges)
        header << numberCell(gauge.title);
    header << numberCell(tr("Its side wins")) << textCell(tr("State"));
    if (fight) {
        const WinChances *chances = m_session.chancesHere();
        for (const Standing &standing : standingsAfter(*fight, m_session.position())) {
            const int fighter = countOf(rows);
            Cell chance = numberCell({});
            // The figure from before the turn in which it fell would only mislead.
            if (chances && (standing.health > 0 || chances->events == m_session.position())) {
                chance = numberCell(
                    qs(showChance(chances->win[fight->encounter.fighters[fighter].side])));
                // A long fight has figures only at intervals.
                chance[DimmedRole] = chances->events != m_session.position();
                chance[Qt::ToolTipRole] = tr("As it stood after event %1").arg(chances->events);
            }
            Row row{textCell(qs(fight->encounter.nameOf(fighter)))};
            row[0][BadgeRole] =
                qs(fight->encounter.scenario.sides[fight->encounter.fighters[fighter].side].name);
            for (const Gauge &gauge : gauges)
                row << numberCell(
                    qs(format("{} / {}", gauge.valueIn(standing), gauge.most(*fight, fighter))));
            rows << (row << chance
                         << textCell(conditionOf(standing, *fight, fighter, m_session.position())));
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
        face[CustomisedRole] = roll.forced && !roll.isInferred;
        face[Qt::ToolTipRole] =
            roll.isInferred ? tr("Inferred from the log. Other faces may fit it as well.")
            : roll.forced   ? tr("Forced. Empty it to have the seed's roll back.")
                            : tr("Type another face, and the fight goes on from there.");
        const Encounter &encounter = m_session.fight()->encounter;
        const std::string noun = ModeNarrator::of(encounter).nounFor(roll.key, encounter);
        rows << Row{textCell(qs(format("d{} {}", roll.sides, noun))), face};
        if (roll.isInferred)
            rows.last()[0][BadgeRole] = tr("inferred");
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
