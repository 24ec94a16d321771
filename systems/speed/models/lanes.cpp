#include "systems/speed/models/lanes.h"

#include "engine/core/lists.h"
#include "systems/speed/engine/speed_narration.h"

namespace skillwright {
namespace {

LaneBar actionOf(const Event &event)
{
    if (const auto *attack = std::get_if<AttackEvent>(&event.what)) {
        return {.kind = attack->damage ? LaneBar::Kind::Lands : LaneBar::Kind::Fails,
                .isCritical = attack->parts.get<SpeedBlow>().critical
                              && attack->parts.get<SpeedBlow>().critical->effect,
                .label = attack->damage
                             ? (attack->heals ? "+" : "") + QString::number(attack->damage->amount)
                         : attack->defence ? Lanes::tr("averted")
                                           : Lanes::tr("miss")};
    }
    const auto *noted = event.parts.find<SpeedEvent>();
    const SpeedEventKind note = noted ? noted->note : SpeedEventKind::Wasted;
    if (note == SpeedEventKind::Walks || note == SpeedEventKind::Runs)
        return {.kind = LaneBar::Kind::Moves,
                .label = note == SpeedEventKind::Runs ? Lanes::tr("run") : Lanes::tr("walk")};
    return {.kind = LaneBar::Kind::Idles,
            .label = note == SpeedEventKind::Reels ? Lanes::tr("stunned") : Lanes::tr("wasted")};
}

} // namespace

std::vector<LaneBar> Lanes::barsOf(const LoggedFight &fight)
{
    const Rules &rules = fight.encounter.rules;
    const std::vector<Event> &events = fight.log.events;
    const double end = fight.log.outcome.rounds;
    std::vector<LaneBar> bars;
    // By fighter, the bar that a later event may cut short.
    std::vector<std::optional<size_t>> open(fight.encounter.fighters.size());
    for (int index = 0; index < countOf(events); ++index) {
        const Event &event = events[index];
        if (!event.parts.find<SpeedStamp>())
            continue;
        const SpeedStamp &stamp = *event.parts.find<SpeedStamp>();
        const double now = timeOf(event.round, stamp.tick, rules);
        const double began = timeOf(event.round, stamp.began, rules);
        std::optional<size_t> &last = open[event.actor];
        const auto *note = event.parts.find<SpeedEvent>();
        const bool dies = std::holds_alternative<OutEvent>(event.what);
        const bool faints = note && note->note == SpeedEventKind::Faints;
        if (last
            && (stamp.cost > 0 || dies || faints
                || (note && note->note == SpeedEventKind::Wakes))) {
            LaneBar &cut = bars[*std::exchange(last, std::nullopt)];
            cut.to = std::min(cut.to, began);
        }
        if (dies || faints) {
            last = bars.size();
            bars.push_back({LaneBar::Kind::Down, event.actor, index, now, end, 0, false,
                            dies ? tr("dead") : tr("unconscious")});
        }
        if (stamp.cost == 0)
            continue;
        LaneBar &action = bars.emplace_back(actionOf(event));
        action.fighter = event.actor;
        action.event = index;
        action.from = began;
        action.to = now;
        action.points = stamp.mode == actionPointsMode ? stamp.cost : 0;
        if (stamp.pointsLeft > 0) {
            last = bars.size();
            bars.push_back({LaneBar::Kind::Unspent, event.actor, index, now,
                            now + (now - began) * stamp.pointsLeft / stamp.cost, stamp.pointsLeft});
        }
    }
    std::erase_if(bars, [](const LaneBar &bar) { return bar.to <= bar.from; });
    return bars;
}

} // namespace skillwright
