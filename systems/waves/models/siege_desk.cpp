#include "systems/waves/models/siege_desk.h"

#include "engine/core/lists.h"
#include "engine/narration/narration.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "systems/waves/engine/routes.h"
#include "systems/waves/engine/wave_events.h"
#include "systems/waves/engine/wave_narration.h"
#include "systems/waves/engine/wave_setup.h"
#include "systems/waves/models/wave_map_mode.h"

namespace skillwright {

namespace {

/// How long, in ticks, a blow and a spell stay on the map.
constexpr int shotLasts = 2;
constexpr int spellLasts = 10;

std::vector<Refusal> refusalsOf(const FightLog &log, const Directive &order)
{
    std::vector<Refusal> found;
    for (const Event &event : log.events) {
        const auto *waveEvent = event.parts.find<WaveEvent>();
        if (waveEvent && waveEvent->why && event.parts.get<WaveStamp>().tick == ticksIn(order.time)
            && waveEvent->name
                   == (order.kind == DirectiveKind::Cast ? order.spell : order.defender))
            found.push_back(*waveEvent->why);
    }
    return found;
}

Token enemyToken(const Snapshot::Enemy &enemy, const std::vector<Square> &route,
                 const Encounter &encounter, const QStringList &letters)
{
    const double progress = std::clamp(enemy.progress, 0.0, countOf(route) - 1.0);
    const Square behind = route[static_cast<size_t>(progress)];
    const Square ahead = route[static_cast<size_t>(std::ceil(progress))];
    const double part = progress - std::floor(progress);
    const Square nearest = part < 0.5 ? behind : ahead;
    const std::string &name = encounter.nameOf(enemy.fighter);
    return {.unit = enemy.fighter,
            .side = 1,
            .square = nearest,
            .letters = letters[enemy.fighter],
            .description = SiegeDesk::tr("%1\nHealth %2 of %3")
                               .arg(qs(nameInWave(name, enemy.nth)), QString::number(enemy.health),
                                    QString::number(enemy.mostHealth)),
            .health = static_cast<double>(enemy.health) / enemy.mostHealth,
            .shift = QPointF(std::lerp(behind.x, ahead.x, part) - nearest.x,
                             std::lerp(behind.y, ahead.y, part) - nearest.y)};
}

} // namespace

SiegeDesk::SiegeDesk(const LoggedFight &fight, int position, double seconds)
    : m_fight(fight)
    , m_position(position)
    , m_tick(static_cast<int>(std::floor(seconds * ticksASecond + 1e-6)))
    , m_now(fight, position, seconds)
{}

BattleScene SiegeDesk::scene() const
{
    const Encounter &encounter = m_fight.encounter;
    BattleScene scene(encounter.scenario.parts.get<Battlefield>());
    waveMapMode().markGround(scene, encounter.scenario);
    const std::vector<Square> posts = postsOf(encounter.scenario);
    const QStringList letters = lettersOf(encounter);
    for (int unit = 0; unit < countOf(m_now.defenders); ++unit) {
        const Snapshot::Defender &defender = m_now.defenders[unit];
        const QString name = qs(encounter.nameOf(unit));
        scene.tokens.push_back(
            {.unit = unit,
             .square = defender.square.value_or(posts[unit]),
             .letters = letters[unit],
             .description = defender.square ? tr("%1\nBoost %2, health %3")
                                                  .arg(name)
                                                  .arg(defender.boost)
                                                  .arg(defender.health)
                                            : tr("%1's post").arg(name),
             .health = static_cast<double>(defender.health) / m_fight.log.maxHealth[unit],
             .spare = defender.boost,
             .isAbsent = !defender.square,
             .reach =
                 radiusOf(battleStatsOf(encounter.fighters[unit], encounter).range).toDouble()});
    }
    std::vector<std::vector<Square>> routes;
    std::ranges::transform(encounter.scenario.parts.get<Siege>().paths, std::back_inserter(routes),
                           routeOf);
    for (const Snapshot::Enemy &enemy : m_now.enemies) {
        if (enemy.health > 0)
            scene.tokens.push_back(enemyToken(enemy,
                                              routes.at(encounter.fighters[enemy.fighter]
                                                            .orders.parts.get<WaveFighter>()
                                                            .wave.value_or(Wave())
                                                            .path
                                                        - 1),
                                              encounter, letters));
    }
    addMarks(scene);
    return scene;
}

void SiegeDesk::addMarks(BattleScene &scene) const
{
    const auto squareOf = [&](int fighter, int nth) -> std::optional<Square> {
        if (fighter < countOf(m_now.defenders))
            return m_now.defenders[fighter].square;
        for (const Snapshot::Enemy &enemy : m_now.enemies) {
            if (enemy.fighter == fighter && enemy.nth == nth)
                return squareAlong(routeOf(m_fight.encounter.scenario.parts.get<Siege>().paths.at(
                                       m_fight.encounter.fighters[fighter]
                                           .orders.parts.get<WaveFighter>()
                                           .wave.value_or(Wave())
                                           .path
                                       - 1)),
                                   qRound(enemy.progress * partsOfSquare));
        }
        return std::nullopt;
    };
    for (int index = m_position - 1;
         index >= 0 && m_fight.log.events[index].parts.get<WaveStamp>().tick >= m_tick - spellLasts;
         --index) {
        const Event &event = m_fight.log.events[index];
        const auto *waveEvent = event.parts.find<WaveEvent>();
        if (const auto *blow = std::get_if<AttackEvent>(&event.what);
            blow && event.parts.get<WaveStamp>().tick >= m_tick - shotLasts) {
            const std::optional<Square> from =
                squareOf(event.actor, event.parts.get<WaveStamp>().nth);
            if (const std::optional<Square> at =
                    squareOf(blow->target, blow->parts.get<WaveBlow>().nth);
                from && at)
                scene.marks.push_back({Mark::Kind::Shot, event.actor,
                                       m_fight.encounter.fighters[event.actor].side, *from, *at});
        } else if (waveEvent && waveEvent->what == WaveEventKind::Cast) {
            scene.marks.push_back(
                {.kind = Mark::Kind::Help, .at = waveEvent->at, .label = qs(waveEvent->name)});
        } else if (waveEvent && waveEvent->what == WaveEventKind::Escapes) {
            scene.marks.push_back(
                {.kind = Mark::Kind::Harm, .at = waveEvent->at, .label = tr("a life lost")});
        }
    }
}

QString SiegeDesk::status() const
{
    return tr("Energy %1   \u00b7   Lives %2   \u00b7   %3")
        .arg(m_now.energy)
        .arg(m_now.lives)
        .arg(qs(showTick(m_tick)));
}

QString SiegeDesk::caption() const
{
    if (m_position == 0)
        return {};
    const Encounter &encounter = m_fight.encounter;
    if (m_position == countOf(m_fight.log.events))
        return qs(describeOutcome(m_fight.log.outcome, encounter)) + '.';
    const Event &event = m_fight.log.events[m_position - 1];
    return qs(
        (event.hasActor() && !isNarrated(event, {}) ? encounter.nameOf(event.actor) + ": " : "")
        + linesOf(event, m_fight, {}).front());
}

FigureTable SiegeDesk::defenders() const
{
    const Encounter &encounter = m_fight.encounter;
    FigureTable table{{tr("Defender"), tr("Is"), tr("Energy to")}, {}, 2};
    for (int unit = 0; unit < countOf(m_now.defenders); ++unit) {
        const Snapshot::Defender &defender = m_now.defenders[unit];
        const int next = defender.square ? defender.boost + 1 : 0;
        const bool hasNext = defender.health > 0
                             && next <= countOf(encounter.rules.parts.get<WaveRules>().boostCosts);
        table.rows << QStringList{
            qs(encounter.nameOf(unit)),
            defender.square       ? tr("at boost %1").arg(defender.boost)
            : defender.health > 0 ? tr("waiting")
                                  : tr("fallen"),
            hasNext
                ? (defender.square ? tr("boost: %1") : tr("summon: %1"))
                      .arg(energyFor(next, battleStatsOf(encounter.fighters[unit], encounter).cost,
                                     encounter.rules.parts.get<WaveRules>()))
                : QString()};
    }
    return table;
}

FigureTable SiegeDesk::plan() const
{
    FigureTable table{{tr("Time"), tr("Order")}, {}, 2};
    for (const Directive &order : m_fight.encounter.scenario.parts.get<Siege>().plan) {
        const std::vector<Refusal> refusals = refusalsOf(m_fight.log, order);
        const QString time = qs(showTick(ticksIn(order.time)));
        table.rows << QStringList{
            order.waits ? tr("from %1").arg(time) : time,
            refusals.empty()
                ? qs(describe(order))
                : tr("%1, but %2").arg(qs(describe(order)), qs(describe(refusals.back())))};
    }
    return table;
}

int SiegeDesk::lastOrderDue() const
{
    const std::vector<Directive> &plan = m_fight.encounter.scenario.parts.get<Siege>().plan;
    int row = countOf(plan) - 1;
    while (row >= 0 && ticksIn(plan[row].time) > m_tick)
        --row;
    return row;
}

void SiegeDesk::give(Project &project, Directive order) const
{
    if (m_position == countOf(m_fight.log.events))
        fail(tr("The battle is over; go back to give an order"));
    order.time = Hundredths::fromRaw(m_tick * 100 / ticksASecond);
    order.waits = false;
    const auto add = [&](Scenario &scenario) {
        std::vector<Directive> &plan = scenario.parts.get<Siege>().plan;
        plan.insert(std::ranges::find_if(
                        plan, [&](const Directive &each) { return each.time > order.time; }),
                    order);
    };
    // Only the battle itself knows whether it can be done.
    Encounter trial = m_fight.encounter;
    add(trial.scenario);
    trial.scenario.maxRounds = m_tick / ticksASecond + 1;
    if (const std::vector<Refusal> refusals = refusalsOf(runFight(trial, m_fight.script), order);
        refusals.size() > refusalsOf(m_fight.log, order).size())
        fail(tr("%1 cannot be done: %2").arg(qs(describe(order)), qs(describe(refusals.back()))));
    ScenarioEdits::change(project, m_fight.encounter.scenario.id, qs(describe(order)), add);
}

} // namespace skillwright
