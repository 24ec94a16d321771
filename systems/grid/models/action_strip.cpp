#include "systems/grid/models/action_strip.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "models/strings.h"
#include "systems/grid/engine/grid_narration.h"
#include "systems/grid/engine/order_pad.h"
#include "systems/grid/engine/timing.h"

namespace skillwright {

QString wordFor(const AttackEvent &blow)
{
    const GridBlow &where = blow.parts.get<GridBlow>();
    if (where.findsNobody)
        return ActionStrip::tr("nobody");
    if (where.isImmune)
        return ActionStrip::tr("immune");
    if (!blow.damage)
        return qs(nounFor(where.guard.value_or(Guard::Dodge)));
    if (onlyCharms(blow))
        return ActionStrip::tr("takes hold");
    return (blow.heals ? u'+' : u'\u2212') + QString::number(blow.damage->amount);
}

ActionStrip::ActionStrip(const LoggedFight &fight, int position)
    : m_fight(fight)
    , m_round(position > 0 ? fight.log.events.at(position - 1).round : 1)
{
    const auto events = std::ranges::equal_range(fight.log.events, m_round, {}, &Event::round);
    const auto end = static_cast<int>(events.end() - fight.log.events.begin());
    m_planned = planningPosition(fight.log, m_round).value_or(end);
    for (const Event &event : events) {
        const auto *plan = event.parts.find<PlanEvent>();
        for (int number = 0; plan && number < countOf(plan->planned); ++number)
            m_slots.push_back({event.actor, number, plan});
    }
    std::ranges::sort(m_slots, {}, [this](const Slot &slot) {
        return placeInRound(slot.action().time, m_round, slot.unit, slot.number);
    });
    findEvents(end);
}

void ActionStrip::findEvents(int end)
{
    auto inHand = m_slots.end();
    auto latest = m_slots.begin();
    for (int index = m_planned; index < end; ++index) {
        const Event &event = m_fight.log.events[index];
        const auto *blow = std::get_if<AttackEvent>(&event.what);
        const auto *gridEvent = event.parts.find<GridEvent>();
        // Falls and gains belong to the action before them.
        if (blow || gridEvent)
            inHand = std::find_if(latest, m_slots.end(), [&](const Slot &slot) {
                return slot.unit == event.actor
                       && slot.number == event.parts.get<GridStamp>().action;
            });
        if (inHand == m_slots.end())
            continue;
        latest = inHand;
        if (inHand->end == 0)
            inHand->first = index;
        inHand->end = index + 1;
        if (gridEvent)
            inHand->hindrance = gridEvent->why;
        inHand->isFriendlyFire |=
            blow
            && isFriendlyFire(blow->parts.get<GridBlow>(), blow->damage.has_value(), blow->heals);
    }
    int reached = m_planned;
    for (Slot &slot : m_slots) {
        if (slot.end == 0)
            slot.first = slot.end = reached;
        reached = slot.end;
    }
}

int ActionStrip::nextPlanned() const
{
    return planningPosition(m_fight.log, m_round + 1).value_or(countOf(m_fight.log.events));
}

std::optional<int> ActionStrip::slotAt(int position) const
{
    const auto found = std::ranges::find_if(
        m_slots, [=](const Slot &slot) { return slot.first < position && position <= slot.end; });
    return found == m_slots.end() ? std::nullopt
                                  : std::optional(static_cast<int>(found - m_slots.begin()));
}

int ActionStrip::stopFrom(const LoggedFight &fight, int position, int direction)
{
    const int length = countOf(fight.log.events);
    int stop = position + direction;
    for (std::optional<ActionStrip> strip; stop > 0 && stop < length; stop += direction) {
        if (!strip || strip->round() != fight.log.events[stop - 1].round)
            strip.emplace(fight, stop);
        if (stop == strip->planned()
            || std::ranges::binary_search(strip->slots(), stop, {}, &Slot::end))
            break;
    }
    return std::clamp(stop, 0, length);
}

FigureTable ActionStrip::table() const
{
    FigureTable table{{tr("At"), tr("Why"), tr("Who"), tr("Action")}, {}, 4};
    for (const Slot &slot : m_slots) {
        const TimedAction &action = slot.action();
        const int speed = sumOf(action.speed);
        const QString sum = QStringLiteral(u"%1%2%3\u2212%4")
                                .arg(action.base)
                                .arg(QChar(speed < 0 ? u'+' : u'\u2212'))
                                .arg(std::abs(speed))
                                .arg(action.roll);
        table.rows << QStringList{QString::number(action.time), action.waits() ? tr("waits") : sum,
                                  qs(m_fight.encounter.nameOf(slot.unit)),
                                  qs(describe(action.kind, action.name, action.at))};
    }
    return table;
}

QString ActionStrip::outcomeOf(const Slot &slot) const
{
    if (slot.first == slot.end)
        return tr("too late");
    if (slot.hindrance)
        return tr("wasted");
    QStringList words;
    for (int index = slot.first; index < slot.end; ++index) {
        if (const auto *blow = std::get_if<AttackEvent>(&m_fight.log.events[index].what))
            words << wordFor(*blow);
    }
    return slot.isFriendlyFire ? tr("friendly fire") : words.join(", ");
}

QString ActionStrip::reasonFor(const Slot &slot) const
{
    return tr("At %1: %2.")
        .arg(QString::number(slot.action().time),
             qs(explainTime(*slot.plan, slot.number, m_fight.encounter.rules)));
}

QString ActionStrip::caption(int position) const
{
    const Encounter &encounter = m_fight.encounter;
    const std::optional<int> slot = slotAt(position);
    QStringList sentences;
    if (position > 0 && position <= m_planned)
        sentences << tr("Round %1 is planned. An action's time is its place in the round, less "
                        "speed, less a d%2.")
                         .arg(m_round)
                         .arg(encounter.rules.parts.get<GridRules>().orderDie);
    for (int index = slot ? m_slots[*slot].first : std::max(position - 1, m_planned);
         index < position; ++index) {
        const Event &event = m_fight.log.events[index];
        sentences << (isNarrated(event, std::nullopt)
                          ? qs(narrate(event, encounter, m_fight.log, std::nullopt))
                          : tr("%1: %2.").arg(qs(encounter.nameOf(event.actor)),
                                              qs(joined(explain(event, encounter), "; "))));
    }
    if (position == countOf(m_fight.log.events))
        sentences << qs(describeOutcome(m_fight.log.outcome, encounter)) + '.';
    return sentences.join(' ') + (slot ? '\n' + reasonFor(m_slots[*slot]) : QString());
}

} // namespace skillwright
