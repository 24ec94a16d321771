#include "systems/speed/models/lanes.h"

#include "engine/core/lists.h"
#include "models/strings.h"
#include "systems/speed/engine/speed_narration.h"

namespace skillwright {
namespace {

Stint actionOf(const Event &event)
{
    if (const auto *attack = std::get_if<AttackEvent>(&event.what)) {
        return {.kind = attack->damage ? Stint::Kind::Lands : Stint::Kind::Fails,
                .isCritical = attack->parts.get<SpeedBlow>().critical
                              && attack->parts.get<SpeedBlow>().critical->effect,
                .label = attack->damage
                             ? (attack->heals ? "+" : "") + QString::number(attack->damage->amount)
                         : attack->defence ? Lanes::tr("averted")
                                           : Lanes::tr("miss")};
    }
    const auto *noted = event.parts.find<NoteEvent>();
    const Note note = noted ? noted->note : Note::Wasted;
    if (note == Note::Walks || note == Note::Runs)
        return {.kind = Stint::Kind::Moves,
                .label = note == Note::Runs ? Lanes::tr("run") : Lanes::tr("walk")};
    return {.kind = Stint::Kind::Idles,
            .label = note == Note::Reels ? Lanes::tr("stunned") : Lanes::tr("wasted")};
}

} // namespace

std::vector<Stint> Lanes::stintsOf(const LoggedFight &fight)
{
    const Rules &rules = fight.encounter.rules;
    const std::vector<Event> &events = fight.log.events;
    const double end = fight.log.outcome.rounds;
    std::vector<Stint> stints;
    // By fighter, the stint that a later event may cut short.
    std::vector<std::optional<size_t>> open(fight.encounter.fighters.size());
    for (int index = 0; index < countOf(events); ++index) {
        const Event &event = events[index];
        if (!event.parts.find<Beat>())
            continue;
        const Beat &beat = *event.parts.find<Beat>();
        const double now = timeOf(event.round, beat.tick, rules);
        const double began = timeOf(event.round, beat.began, rules);
        std::optional<size_t> &last = open[event.actor];
        const auto *note = event.parts.find<NoteEvent>();
        const bool dies = std::holds_alternative<OutEvent>(event.what);
        const bool faints = note && note->note == Note::Faints;
        if (last && (beat.cost > 0 || dies || faints || (note && note->note == Note::Wakes))) {
            Stint &cut = stints[*std::exchange(last, std::nullopt)];
            cut.to = std::min(cut.to, began);
        }
        if (dies || faints) {
            last = stints.size();
            stints.push_back({Stint::Kind::Down, event.actor, index, now, end, 0, false,
                              dies ? tr("dead") : tr("unconscious")});
        }
        if (beat.cost == 0)
            continue;
        Stint &action = stints.emplace_back(actionOf(event));
        action.fighter = event.actor;
        action.event = index;
        action.from = began;
        action.to = now;
        action.points = beat.mode == actionPointsMode ? beat.cost : 0;
        if (beat.pointsLeft > 0) {
            last = stints.size();
            stints.push_back({Stint::Kind::Unspent, event.actor, index, now,
                              now + (now - began) * beat.pointsLeft / beat.cost, beat.pointsLeft});
        }
    }
    std::erase_if(stints, [](const Stint &stint) { return stint.to <= stint.from; });
    return stints;
}

} // namespace skillwright
