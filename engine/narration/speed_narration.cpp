#include "engine/narration/speed_narration.h"

#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/speed/fate.h"

namespace skillwright {
namespace {

std::vector<std::string> explainTrap(const NoteEvent &note, int health, int die)
{
    std::vector<std::string> lines;
    if (note.defence)
        lines.push_back(format("Defends: {}: {}", showCheck(*note.defence, die),
                               note.defence->succeeded() ? "averted" : "fails"));
    if (note.damage)
        lines.push_back(
            format("{}: {} damage; {} left", showDamage(*note.damage), note.amount, health));
    return lines;
}

} // namespace

std::string_view describe(CombatMode mode)
{
    constexpr std::array<std::string_view, 5> words{"rounds", "action points", "real time",
                                                    "simultaneous", "waves"};
    return words.at(static_cast<size_t>(mode));
}

std::string_view describe(CriticalEffect effect)
{
    constexpr std::array<std::string_view, 8> words{
        "ignores defences", "ignores armour",     "maximum damage",    "bonus damage", "stuns",
        "knocks out",       "hurts the attacker", "damages the weapon"};
    return words.at(static_cast<size_t>(effect));
}

const std::string *sentenceFor(const NoteEvent &note, const Wording &wording)
{
    switch (note.note) {
    case Note::Walks:
        return &wording.walks;
    case Note::Runs:
        return &wording.runs;
    case Note::Trapped:
        return note.damage ? &wording.trapped : &wording.trapDodged;
    case Note::Stunned:
        return &wording.stunned;
    case Note::Poisoned:
        return &wording.poisoned;
    case Note::PoisonHurts:
        return &wording.poisonHurts;
    case Note::Faints:
        return &wording.faints;
    case Note::Wakes:
        return &wording.wakes;
    case Note::HurtsSelf:
        return &wording.hurtsSelf;
    case Note::DamagesWeapon:
        return &wording.damagesWeapon;
    case Note::SpendsFate:
        return &wording.fate;
    case Note::Deed:
        return &wording.deed;
    default:
        return nullptr;
    }
}

std::vector<std::string> explainNote(const NoteEvent &note, const Event &event,
                                     const Encounter &encounter)
{
    const Vitals &after = event.beat->after;
    switch (note.note) {
    case Note::Walks:
    case Note::Runs:
        return {format("{} {}, to {}", note.note == Note::Runs ? "Runs" : "Walks",
                       counted(note.amount, "pace"), after.position)};
    case Note::Wasted:
        return {"The action comes to nothing: its foe has moved or fallen"};
    case Note::Reels:
        return {"Stunned: loses a turn"};
    case Note::Trapped:
    case Note::HurtsSelf:
        return explainTrap(note, after.health, encounter.rules.die);
    case Note::Stunned:
        return {format("Stunned for {}", counted(note.amount, "turn"))};
    case Note::Poisoned:
        return {format("Poison {}, to {}", withSign(note.amount), after.poison)};
    case Note::PoisonHurts:
        return {format("Poison: {} damage; {} left. The poison falls to {}", note.amount,
                       after.health, after.poison)};
    case Note::Rests:
        return {format("Fatigue {}, to {}", withSign(note.amount), after.fatigue)};
    case Note::Faints:
        return {"Unconscious"};
    case Note::Wakes:
        return {format("Conscious again, with Fatigue {}", after.fatigue)};
    case Note::DamagesWeapon:
        return {format("{} now does {} less damage", note.name, note.amount)};
    case Note::SpendsFate:
        return {format("A fate point: {}; {} left", describe(note.use), after.fatePoints)};
    case Note::Deed:
        return {format("{}: {}, to {}", note.name, counted(note.amount, "fate point"),
                       after.fatePoints)};
    case Note::SwitchesMode:
        break;
    }
    return {format("From round {}, the fight is in {}", event.round + 1, describe(note.mode))};
}

std::vector<std::string> explainCritical(const Critical &critical, bool isHit)
{
    std::vector<std::string> lines;
    if (critical.roll > 0)
        lines.push_back(format("For a critical {}: d{} = {} vs {} ({} by {}): {}",
                               isHit ? "hit" : "failure", critical.sides, critical.roll,
                               critical.chance, isHit ? "under" : "over", critical.margin,
                               critical.effect ? "yes" : "no"));
    if (critical.effect)
        lines.push_back(format("Effect: d{} = {} on the table: {}", critical.tableSides,
                               critical.tableRoll, describe(*critical.effect)));
    return lines;
}

bool hasCost(const Event &event, const Rules &rules)
{
    return event.beat && event.beat->cost > 0
           && (event.beat->mode != CombatMode::Rounds || rules.has(System::Fatigue));
}

std::string explainCost(const Event &event, const Rules &rules)
{
    const Beat &beat = *event.beat;
    std::vector<std::string> parts;
    if (beat.mode == CombatMode::ActionPoints)
        parts.push_back(format("Costs {}; {} left", counted(beat.cost, "point"), beat.pointsLeft));
    if (beat.mode == CombatMode::RealTime)
        parts.push_back(format("Takes {}, until {}",
                               showTime(timeOf(1, beat.tick - beat.began, rules), rules),
                               showTime(timeOf(event.round, beat.tick, rules), rules)));
    if (rules.has(System::Fatigue))
        parts.push_back(format("Fatigue is {}", beat.after.fatigue));
    return joined(parts, ". ");
}

double timeOf(int round, int tick, const Rules &rules)
{
    return round - 1 + static_cast<double>(tick) / rules.speed.ticks;
}

std::string showTime(double turns, const Rules &rules)
{
    const int seconds = rules.combat.roundSeconds;
    return seconds > 0 ? showFixed(turns * seconds, 2) + " s" : showFixed(turns, 2) + " turns";
}

} // namespace skillwright
