#include "systems/grid/models/grid_scene.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"
#include "systems/battlefield/engine/terrain.h"
#include "systems/grid/engine/grid_narration.h"
#include "systems/grid/models/action_strip.h"

namespace skillwright {

namespace {

/// Adds the marks of one round to a scene.
class Marker
{
public:
    Marker(BattleScene &scene, const LoggedFight &fight)
        : m_scene(scene)
        , m_fight(fight)
        , m_terrain(scene.map)
    {}

    void addPlans(const ActionStrip &strip)
    {
        std::vector<Square> squares;
        for (const Token &token : m_scene.tokens)
            squares.push_back(token.square);
        for (const ActionStrip::Slot &slot : strip.slots()) {
            const TimedAction &action = slot.action();
            Square &from = squares[slot.unit];
            const Square at = action.kind == OrderKind::Use ? from : action.at;
            const Token *foe = m_scene.tokenAt(at);
            if (slot.hindrance && slot.plan->isByHand)
                add({.kind = Mark::Kind::Hindrance,
                     .at = at,
                     .isPlanned = true,
                     .label = BattleScene::tr("%1: %2").arg(m_scene.tokens[slot.unit].letters,
                                                            qs(describe(*slot.hindrance)))},
                    slot.unit);
            if (action.kind == OrderKind::Move
                && (!foe || foe->side == m_scene.tokens[slot.unit].side)) {
                add({.kind = Mark::Kind::Step,
                     .from = std::exchange(from, at),
                     .at = at,
                     .isPlanned = true},
                    slot.unit);
            } else if (action.kind != OrderKind::Use) {
                addArea(slot.unit, at, areaOf(action), true);
                add({.kind = Mark::Kind::Aim, .from = from, .at = at, .isPlanned = true},
                    slot.unit);
            }
        }
    }

    void addTargets(const ActionStrip &strip, int position)
    {
        for (const ActionStrip::Slot &slot : strip.slots()) {
            if (const TimedAction &action = slot.action();
                slot.first >= position && !m_scene.tokens[slot.unit].hasFallen()
                && (action.kind == OrderKind::Attack || action.kind == OrderKind::Cast))
                add({.kind = Mark::Kind::Target, .at = action.at, .isPlanned = true}, slot.unit);
        }
    }

    void addEvent(const Event &event, bool isFirst)
    {
        if (const auto *blow = std::get_if<AttackEvent>(&event.what))
            addBlow(event, *blow, isFirst);
        const auto *gridEvent = event.parts.find<GridEvent>();
        if (gridEvent && gridEvent->why)
            add({.kind = Mark::Kind::Hindrance,
                 .at = gridEvent->at,
                 .label = BattleScene::tr("%1: %2").arg(m_scene.tokens[event.actor].letters,
                                                        qs(describe(*gridEvent->why)))},
                event.actor);
        else if (gridEvent && gridEvent->what == GridEventKind::Steps)
            add({.kind = Mark::Kind::Step, .from = gridEvent->from, .at = gridEvent->at},
                event.actor);
        else if (gridEvent && gridEvent->what == GridEventKind::Drinks)
            add({.kind = Mark::Kind::Help, .at = gridEvent->at, .label = qs(gridEvent->name)},
                event.actor);
    }

private:
    void add(Mark mark, int unit)
    {
        mark.unit = unit;
        mark.side = m_fight.encounter.fighters[unit].side;
        mark.from = m_scene.onOrBeside(mark.from);
        mark.at = m_scene.onOrBeside(mark.at);
        m_scene.marks.push_back(std::move(mark));
    }

    int areaOf(const TimedAction &action) const
    {
        for (const SkillDefinition &skill : m_fight.encounter.catalogue) {
            if (action.kind == OrderKind::Cast && skill.spell && skill.name == action.name)
                return skill.spell->parts.get<GridSpell>().area;
        }
        return 0;
    }

    void addArea(int unit, Square centre, int area, bool isPlanned)
    {
        for (int index = 0; area > 0 && m_terrain.isOpen(centre) && index < m_terrain.size();
             ++index) {
            if (const Square square = m_terrain.squareAt(index);
                m_terrain.isOpen(square) && m_terrain.reaches(centre, square, area))
                add({.kind = Mark::Kind::Area, .at = square, .isPlanned = isPlanned}, unit);
        }
    }

    void addBlow(const Event &event, const AttackEvent &blow, bool isFirst)
    {
        const GridBlow &where = blow.parts.get<GridBlow>();
        if (isFirst) {
            addArea(event.actor, where.aimed, where.area, false);
            add({.kind = Mark::Kind::Aim,
                 .from = event.parts.get<GridStamp>().after.square,
                 .at = where.aimed},
                event.actor);
        }
        const Square at = where.findsNobody ? where.aimed : where.targetAfter.square;
        if (!where.findsNobody && at != where.stood)
            add({.kind = Mark::Kind::Dodge, .from = where.stood, .at = at}, blow.target);

        Mark word{.kind = Mark::Kind::Word, .at = at, .label = wordFor(blow)};
        if (isFriendlyFire(where, blow.damage.has_value(), blow.heals)) {
            word.kind = Mark::Kind::FriendlyFire;
            word.label = BattleScene::tr("friendly fire %1").arg(word.label);
        } else if (blow.damage && !where.isImmune) {
            word.kind = blow.heals ? Mark::Kind::Help : Mark::Kind::Harm;
        }
        if (where.isLucky())
            word.label = BattleScene::tr("%1 by luck").arg(word.label);
        add(std::move(word), event.actor);
    }

    BattleScene &m_scene;
    const LoggedFight &m_fight;
    Terrain m_terrain;
};

QString describeStanding(const Standing &standing, const LoggedFight &fight, int unit)
{
    QStringList lines{
        qs(fight.encounter.nameOf(unit)),
        BattleScene::tr("Health %1 of %2").arg(standing.health).arg(fight.log.maxHealth[unit])};
    for (const auto &[pool, left] : standing.pools)
        lines << qs(format("{} {}", pool, left));
    return (lines + conditionOnGrid(standing)).join('\n');
}

} // namespace

QStringList conditionOnGrid(const Standing &standing)
{
    const auto &gridStanding = standing.parts.get<GridStanding>();
    QStringList parts;
    if (gridStanding.stance.spare > 0)
        parts << BattleScene::tr("%1 held back").arg(gridStanding.stance.spare);
    if (gridStanding.stance.luck != 0)
        parts << BattleScene::tr("luck %1").arg(qs(withSign(gridStanding.stance.luck)));
    for (const auto &[name, round] : gridStanding.charms)
        parts << BattleScene::tr("%1 to round %2").arg(qs(name), QString::number(round));
    return parts;
}

BattleScene sceneOf(const LoggedFight &fight, int position)
{
    BattleScene scene(fight.encounter.scenario.parts.get<Battlefield>());
    const QStringList letters = lettersOf(fight.encounter);
    for (const Standing &standing : standingsAfter(fight, position)) {
        const int unit = countOf(scene.tokens);
        scene.tokens.push_back({unit, fight.encounter.fighters[unit].side,
                                scene.onOrBeside(standing.parts.get<GridStanding>().stance.square),
                                letters[unit], describeStanding(standing, fight, unit),
                                static_cast<double>(standing.health) / fight.log.maxHealth[unit],
                                standing.parts.get<GridStanding>().stance.spare});
    }
    const ActionStrip strip(fight, position);
    Marker marker(scene, fight);
    if (position > 0 && position <= strip.planned())
        marker.addPlans(strip);
    if (const std::optional<int> slot = strip.slotAt(position)) {
        if (position < countOf(fight.log.events))
            marker.addTargets(strip, position);
        const int first = strip.slots()[*slot].first;
        for (int index = first; index < position; ++index)
            marker.addEvent(fight.log.events[index], index == first);
    }
    return scene;
}

} // namespace skillwright
