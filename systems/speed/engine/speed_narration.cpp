#include "systems/speed/engine/speed_narration.h"

#include "engine/core/text.h"
#include "engine/narration/mode_narrator.h"
#include "engine/narration/narration.h"
#include "systems/speed/engine/fate.h"
#include "systems/speed/engine/speed_engine.h"
#include "systems/speed/engine/speed_records.h"

namespace skillwright {
namespace {

std::vector<std::string> explainTrap(const SpeedEvent &note, int health, int die)
{
    std::vector<std::string> lines;
    if (note.defence)
        lines.push_back(tr("Defends: {}: {}", showCheck(*note.defence, die),
                           note.defence->succeeded() ? tr("averted") : tr("fails")));
    if (note.damage)
        lines.push_back(
            tr("{}: {} damage; {} left", showDamage(*note.damage), note.amount, health));
    return lines;
}

} // namespace

std::string describe(CombatMode mode)
{
    std::string words(mode->key);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string_view describe(CriticalEffect effect)
{
    constexpr std::array words{trNoop("ignores defences"),
                               trNoop("ignores armour"),
                               trNoop("maximum damage"),
                               trNoop("bonus damage"),
                               "stuns",
                               trNoop("knocks out"),
                               trNoop("hurts the attacker"),
                               trNoop("damages the weapon")};
    return tr(words.at(static_cast<size_t>(effect)));
}

const std::string *sentenceFor(const SpeedEvent &note, const Wording &wording)
{
    const auto &says = wording.parts.get<SpeedWording>();
    switch (note.note) {
    case SpeedEventKind::Walks:
        return &says.walks;
    case SpeedEventKind::Runs:
        return &says.runs;
    case SpeedEventKind::Trapped:
        return note.damage ? &says.trapped : &says.trapDodged;
    case SpeedEventKind::Stunned:
        return &says.stunned;
    case SpeedEventKind::Poisoned:
        return &says.poisoned;
    case SpeedEventKind::PoisonHurts:
        return &says.poisonHurts;
    case SpeedEventKind::Faints:
        return &says.faints;
    case SpeedEventKind::Wakes:
        return &says.wakes;
    case SpeedEventKind::HurtsSelf:
        return &says.hurtsSelf;
    case SpeedEventKind::DamagesWeapon:
        return &says.damagesWeapon;
    case SpeedEventKind::SpendsFate:
        return &says.fate;
    case SpeedEventKind::Deed:
        return &says.deed;
    default:
        return nullptr;
    }
}

std::vector<std::string> explainSpeedEvent(const SpeedEvent &note, const Event &event,
                                           const Encounter &encounter)
{
    const Vitals &after = event.parts.get<SpeedStamp>().after;
    switch (note.note) {
    case SpeedEventKind::Walks:
    case SpeedEventKind::Runs:
        return {tr("{} {}, to {}", note.note == SpeedEventKind::Runs ? tr("Runs") : tr("Walks"),
                   counted(note.amount, "{} pace", "{} paces"), after.position)};
    case SpeedEventKind::Wasted:
        return {tr("The action comes to nothing: its foe has moved or fallen")};
    case SpeedEventKind::Reels:
        return {tr("Stunned: loses a turn")};
    case SpeedEventKind::Trapped:
    case SpeedEventKind::HurtsSelf:
        return explainTrap(note, after.health, encounter.rules.die);
    case SpeedEventKind::Stunned:
        return {tr("Stunned for {}", counted(note.amount, "{} turn", "{} turns"))};
    case SpeedEventKind::Poisoned:
        return {tr("Poison {}, to {}", withSign(note.amount), after.poison)};
    case SpeedEventKind::PoisonHurts:
        return {tr("Poison: {} damage; {} left. The poison falls to {}", note.amount, after.health,
                   after.poison)};
    case SpeedEventKind::Rests:
        return {tr("Fatigue {}, to {}", withSign(note.amount), after.fatigue)};
    case SpeedEventKind::Faints:
        return {tr("Unconscious")};
    case SpeedEventKind::Wakes:
        return {tr("Conscious again, with Fatigue {}", after.fatigue)};
    case SpeedEventKind::DamagesWeapon:
        return {tr("{} now does {} less damage", note.name, note.amount)};
    case SpeedEventKind::SpendsFate:
        return {tr("A fate point: {}; {} left", describe(note.use), after.fatePoints)};
    case SpeedEventKind::Deed:
        return {tr("{}: {}, to {}", note.name,
                   counted(note.amount, "{} fate point", "{} fate points"), after.fatePoints)};
    case SpeedEventKind::SwitchesMode:
        break;
    }
    return {tr("From round {}, the fight is in {}", event.round + 1, describe(note.mode))};
}

std::vector<std::string> explainCritical(const Critical &critical, bool isHit)
{
    std::vector<std::string> lines;
    if (critical.roll > 0)
        lines.push_back(tr("For a critical {}: d{} = {} vs {} ({} by {}): {}",
                           isHit ? tr("hit") : tr("failure"), critical.sides, critical.roll,
                           critical.chance, isHit ? tr("under") : tr("over"), critical.margin,
                           critical.effect ? tr("yes") : tr("no")));
    if (critical.effect)
        lines.push_back(tr("Effect: d{} = {} on the table: {}", critical.tableSides,
                           critical.tableRoll, describe(*critical.effect)));
    return lines;
}

bool hasCost(const Event &event, const Rules &rules)
{
    return event.parts.get<SpeedStamp>().cost > 0
           && (event.parts.get<SpeedStamp>().mode != roundsMode || rules.has(fatigueSystem));
}

std::string explainCost(const Event &event, const Rules &rules)
{
    const SpeedStamp &stamp = *event.parts.find<SpeedStamp>();
    std::vector<std::string> parts;
    if (stamp.mode == actionPointsMode)
        parts.push_back(tr("Costs {}; {} left", counted(stamp.cost, "{} point", "{} points"),
                           stamp.pointsLeft));
    if (stamp.mode == realTimeMode)
        parts.push_back(tr("Takes {}, until {}",
                           showTime(timeOf(1, stamp.tick - stamp.began, rules), rules),
                           showTime(timeOf(event.round, stamp.tick, rules), rules)));
    if (rules.has(fatigueSystem))
        parts.push_back(tr("Fatigue is {}", stamp.after.fatigue));
    return joined(parts, ". ");
}

double timeOf(int round, int tick, const Rules &rules)
{
    return round - 1 + static_cast<double>(tick) / rules.parts.get<SpeedRules>().ticks;
}

std::string showTime(double turns, const Rules &rules)
{
    const int seconds = rules.combat.roundSeconds;
    return seconds > 0 ? showFixed(turns * seconds, 2) + " s" : showFixed(turns, 2) + tr(" turns");
}

namespace {

class SpeedNarrator : public ModeNarrator
{
    bool applies(const Scenario &, const Rules &rules) const override
    {
        return hasSpeedCombat(rules);
    }

    Lines remarksOn(const AttackEvent &attack, const Voice &voice) const override
    {
        const auto &blow = attack.parts.get<SpeedBlow>();
        const auto &wording = voice.wording().parts.get<SpeedWording>();
        Lines remarks;
        if (blow.save && blow.save->succeeded())
            remarks.push_back(voice.about(wording.saved, attack.target));
        // A critical hit that is averted is nothing to tell of.
        if (blow.critical && blow.critical->effect && (attack.damage || !attack.hit.succeeded()))
            remarks.push_back(
                voice.about(attack.damage ? wording.critical : wording.fumble, voice.event.actor));
        return remarks;
    }

    Lines explainContest(const AttackEvent &attack, const Encounter &encounter) const override
    {
        const auto &blow = attack.parts.get<SpeedBlow>();
        Lines lines = ModeNarrator::explainContest(attack, encounter);
        if (blow.critical)
            std::ranges::move(explainCritical(*blow.critical, attack.hit.succeeded()),
                              std::inserter(lines, lines.begin() + 1));
        if (blow.save)
            lines.push_back(tr("{} saves: {}: {}", encounter.nameOf(attack.target),
                               showCheck(*blow.save, encounter.rules.die),
                               blow.save->succeeded() ? tr("made") : tr("fails")));
        return lines;
    }

    int lineCountOfContest(const AttackEvent &attack) const override
    {
        const auto &blow = attack.parts.get<SpeedBlow>();
        const Critical critical = blow.critical.value_or(Critical());
        return ModeNarrator::lineCountOfContest(attack) + (critical.roll != 0 ? 1 : 0)
               + (critical.effect ? 1 : 0) + (blow.save ? 1 : 0);
    }

    bool hasFootnote(const Event &event, const Rules &rules) const override
    {
        return hasCost(event, rules);
    }
    std::string footnote(const Event &event, const Rules &rules) const override
    {
        return explainCost(event, rules);
    }
};

} // namespace

void addSpeedNarration(Registry &registry)
{
    const std::vector<std::string> ofTrap{"name", "name's", "trap"};
    for (const Saying &saying : {Saying{"walks", wordingAt<&SpeedWording::walks>},
                                 {"runs", wordingAt<&SpeedWording::runs>},
                                 {"faints", wordingAt<&SpeedWording::faints>},
                                 {"wakes", wordingAt<&SpeedWording::wakes>},
                                 {"trapped", wordingAt<&SpeedWording::trapped>, ofTrap},
                                 {"trap_dodged", wordingAt<&SpeedWording::trapDodged>, ofTrap},
                                 {"stunned", wordingAt<&SpeedWording::stunned>},
                                 {"poisoned", wordingAt<&SpeedWording::poisoned>},
                                 {"poison_hurts", wordingAt<&SpeedWording::poisonHurts>},
                                 {"saved", wordingAt<&SpeedWording::saved>},
                                 {"critical", wordingAt<&SpeedWording::critical>},
                                 {"fumble", wordingAt<&SpeedWording::fumble>},
                                 {"hurts_self", wordingAt<&SpeedWording::hurtsSelf>},
                                 {"damages_weapon", wordingAt<&SpeedWording::damagesWeapon>},
                                 {"fate", wordingAt<&SpeedWording::fate>},
                                 {"deed", wordingAt<&SpeedWording::deed>}})
        registry.add(saying);
    registry.implement<ModeNarrator, SpeedNarrator>();
}

} // namespace skillwright
