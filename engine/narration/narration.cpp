#include "engine/narration/narration.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/grid_narration.h"
#include "engine/narration/speed_narration.h"
#include "engine/narration/wave_narration.h"
#include "engine/skills/trainer.h"
#include "engine/waves/muster.h"

namespace skillwright {
namespace {

std::string verbFor(int damage, int maxHealth, const Wording &wording)
{
    const BlowSeverity *found =
        &*std::ranges::min_element(wording.severities, {}, &BlowSeverity::fromPercent);
    for (const BlowSeverity &severity : wording.severities) {
        if (100LL * damage >= 1LL * severity.fromPercent * maxHealth
            && severity.fromPercent > found->fromPercent)
            found = &severity;
    }
    return found->verb;
}

const std::string &sentenceFor(const AttackEvent &attack, const Wording &wording)
{
    if (const std::string *sentence = attack.onGrid ? sentenceOnGrid(attack, wording) : nullptr)
        return *sentence;
    if (attack.heals)
        return attack.damage ? wording.healed : wording.fizzled;
    if (attack.damage)
        return attack.damage->amount > 0 ? wording.hit : wording.absorbed;
    return attack.defence ? wording.averted : wording.missed;
}

std::vector<std::string> explainAttack(const AttackEvent &attack, const Encounter &encounter)
{
    const int die = encounter.rules.die;
    const std::string target =
        nameInWave(encounter.nameOf(attack.target), attack.inWaves ? attack.inWaves->nth : 0);
    std::vector<std::string> lines;
    if (const auto &casting = attack.casting) {
        lines.push_back(format("{} at power {} costs {} {}; {} left", attack.move, casting->power,
                               casting->cost, casting->pool, casting->poolLeft));
    }
    if (attack.onGrid)
        appendAll(lines, explainBlow(attack, encounter));
    else
        lines.push_back(format("{}: {}: {}", attack.move, showCheck(attack.hit, die),
                               attack.hit.succeeded() ? "hit" : "miss"));
    if (attack.critical)
        appendAll(lines, explainCritical(*attack.critical, attack.hit.succeeded()));
    if (attack.defence && !attack.onGrid) {
        lines.push_back(format("{} defends: {}: {}", target, showCheck(*attack.defence, die),
                               attack.defence->succeeded() ? "averted" : "fails"));
    }
    if (attack.save) {
        lines.push_back(format("{} saves: {}: {}", target, showCheck(*attack.save, die),
                               attack.save->succeeded() ? "made" : "fails"));
    }
    if (attack.damage && !onlyCharms(attack)) {
        lines.push_back(format("{}: {} {}; {} has {}", showDamage(*attack.damage),
                               attack.damage->amount, attack.heals ? "healed" : "damage", target,
                               attack.inWaves ? attack.inWaves->health : attack.healthAfter));
    }
    return lines;
}

} // namespace

std::string narrate(const Event &event, const Encounter &encounter, const FightLog &log,
                    std::optional<int> viewpoint)
{
    const Wording &wording = encounter.rules.wording;
    const auto name = [&](int fighter) {
        return fighter == viewpoint ? wording.you : nameIn(event, fighter, encounter);
    };
    const auto whose = [&](int fighter) {
        return fighter == viewpoint
                   ? wording.your
                   : fillPlaceholders(wording.possessive, {{"name", name(fighter)}});
    };
    const auto told = [&](std::string message) {
        return isNarrated(event, viewpoint) ? std::move(message) : std::string();
    };
    const auto about = [&](const std::string &sentence, int fighter,
                           const std::string &thing = {}) {
        return asSentence(fillPlaceholders(sentence, {{"name", name(fighter)},
                                                      {"name's", whose(fighter)},
                                                      {"trap", thing},
                                                      {"item", thing}}));
    };
    const auto blow = [&](const AttackEvent &attack) {
        const int damage = attack.damage ? attack.damage->amount : 0;
        std::string text = fillPlaceholders(
            sentenceFor(attack, wording),
            {{"attacker", name(event.actor)},
             {"attacker's", whose(event.actor)},
             {"defender", name(attack.target)},
             {"defender's", whose(attack.target)},
             {"blow", attack.blow},
             {"part", attack.bodyPart},
             {"verb", verbFor(damage,
                              log.maxHealth[attack.target]
                                  / (attack.inWaves && attack.inWaves->nth > 0
                                         ? enemiesIn(encounter.fighters[attack.target].orders)
                                         : 1),
                              wording)},
             {"defence", encounter.catalogue.nameOf(attack.defenceSkill)}});
        if (attack.save && attack.save->succeeded())
            text += ' ' + about(wording.saved, attack.target);
        // A critical hit that is averted is nothing to tell of.
        if (attack.critical && attack.critical->effect
            && (attack.damage || !attack.hit.succeeded()))
            text += ' ' + about(attack.damage ? wording.critical : wording.fumble, event.actor);
        if (!attack.onGrid)
            return text;
        const GridBlow &aimed = *attack.onGrid;
        if (isFriendlyFire(aimed, attack.damage.has_value(), attack.heals))
            text += ' ' + about(wording.friendlyFire, event.actor);
        for (const auto &[luck, fighter] : {std::pair(aimed.dealing, event.actor),
                                            {aimed.taking, attack.target},
                                            {aimed.suffering, attack.target}}) {
            if (luck && luck->tells())
                text += ' ' + about(luck->isGood() ? wording.lucky : wording.unlucky, fighter);
        }
        return text;
    };
    const auto noted = [&](const NoteEvent &note) {
        const std::string *sentence = sentenceFor(note, wording);
        return sentence ? about(*sentence, event.actor, note.name) : std::string();
    };
    const auto fall = [&](const OutEvent &) {
        const bool isWave = encounter.isInWaves() && encounter.fighters[event.actor].side > 0;
        return fillPlaceholders(event.actor == viewpoint ? wording.youFall : wording.falls,
                                {{"name", (isWave ? "the last " : "") + name(event.actor)}});
    };
    return asSentence(std::visit(
        Overloaded{blow, fall, noted,
                   [&](const TacticEvent &tactic) {
                       return told(about(wording.drinks, event.actor, tactic.name));
                   },
                   [&](const GainEvent &gain) {
                       return told(gainMessage(gain.skill, wording, encounter.catalogue));
                   },
                   [&](const Branching &branch) {
                       return told(branchMessage(branch, wording, encounter.catalogue));
                   },
                   [&](const Award &award) { return told(levelMessage(award, encounter.rules)); },
                   [](const auto &) { return std::string(); }},
        event.what));
}

std::vector<std::string> explain(const Event &event, const Encounter &encounter)
{
    using Lines = std::vector<std::string>;
    const int die = encounter.rules.die;
    Lines lines = std::visit(
        Overloaded{
            [&](const AttackEvent &attack) { return explainAttack(attack, encounter); },
            [&](const NoteEvent &note) { return explainNote(note, event, encounter); },
            [&](const PlanEvent &plan) { return explainPlan(plan, encounter.rules); },
            [&](const WaveEvent &news) { return Lines{explainNews(news, event.pulse.value())}; },
            [&](const TacticEvent &tactic) {
                return Lines{explainTactic(tactic, event.placing->after)};
            },
            [&](const InitiativeEvent &rolled) {
                return Lines{format("Initiative: d{} = {}, {}: {}", die, rolled.roll,
                                    withSign(rolled.bonus), rolled.roll + rolled.bonus)};
            },
            [&](const OffHandEvent &offHand) {
                return Lines{format("Off hand: {}: {}", showCheck(offHand.check, die),
                                    offHand.check.succeeded() ? "attacks" : "no attack")};
            },
            [&](const GainEvent &gain) {
                return Lines{format("{} rises from {} to {}",
                                    encounter.catalogue.nameOf(gain.skill), gain.from, gain.to)};
            },
            [&](const Award &award) {
                return Lines{describe(award, encounter.rules, encounter.catalogue)};
            },
            [](const auto &) { return Lines(); }},
        event.what);
    if (hasCost(event, encounter.rules))
        lines.push_back(explainCost(event, encounter.rules));
    return lines;
}

bool isNarrated(const Event &event, std::optional<int> viewpoint)
{
    static const Wording anyWording;
    if (const auto *note = std::get_if<NoteEvent>(&event.what))
        return sentenceFor(*note, anyWording) != nullptr;
    if (const auto *tactic = std::get_if<TacticEvent>(&event.what))
        return tactic->what == Tactic::Drinks;
    const auto *award = std::get_if<Award>(&event.what);
    if ((award && award->newLevel) || std::holds_alternative<GainEvent>(event.what)
        || std::holds_alternative<Branching>(event.what))
        return viewpoint.value_or(event.actor) == event.actor;
    return std::holds_alternative<AttackEvent>(event.what)
           || std::holds_alternative<OutEvent>(event.what);
}

int lineCount(const Event &event, const Rules &rules, std::optional<int> viewpoint)
{
    const auto count = [](const auto &...parts) {
        return (static_cast<int>(static_cast<bool>(parts)) + ...);
    };
    const auto ofAttack = [&](const AttackEvent &attack) {
        const Critical critical = attack.critical.value_or(Critical());
        return (attack.onGrid ? lineCountOfBlow(attack) : 1 + count(attack.defence))
               + count(attack.casting, critical.roll, critical.effect, attack.save,
                       attack.damage && !onlyCharms(attack));
    };
    const auto ofNote = [&](const NoteEvent &note) {
        return isWithRolls(note.note) ? count(note.defence, note.damage) : 1;
    };
    return count(isNarrated(event, viewpoint), hasCost(event, rules))
           + std::visit(
               Overloaded{ofAttack, ofNote, [](const PlanEvent &plan) { return lineCountOf(plan); },
                          [](const OutEvent &) { return 0; }, [](const Branching &) { return 0; },
                          [](const auto &) { return 1; }},
               event.what);
}

std::vector<std::string> linesOf(const Event &event, const LoggedFight &fight,
                                 std::optional<int> viewpoint)
{
    std::vector<std::string> lines = explain(event, fight.encounter);
    if (isNarrated(event, viewpoint))
        lines.insert(lines.begin(), narrate(event, fight.encounter, fight.log, viewpoint));
    return lines;
}

std::string transcript(const LoggedFight &fight, std::optional<int> viewpoint,
                       const std::function<bool(const Event &)> &shows, bool withRolls)
{
    const Encounter &encounter = fight.encounter;
    std::string text = format("{}. {}.\n", encounter.scenario.name, describeScript(fight.script));
    int round = 0;
    for (const Event &event : fight.log.events) {
        if (lineCount(event, encounter.rules, viewpoint) == 0 || (shows && !shows(event)))
            continue;
        if (std::exchange(round, event.round) != event.round)
            text += format("Round {}\n", round);
        text += format("  {}{}\n", event.hasActor() ? encounter.nameOf(event.actor) + ": " : "",
                       withRolls ? joined(linesOf(event, fight, viewpoint), "\n      ")
                                 : narrate(event, encounter, fight.log, viewpoint));
    }
    return text + describeOutcome(fight.log.outcome, encounter) + ".\n";
}

std::string describeScript(const FightScript &script)
{
    std::vector<std::string> changes;
    if (const size_t forced = script.forced.size(); forced > 0)
        changes.push_back(format("{} {} forced", forced, forced == 1 ? "roll" : "rolls"));
    if (const size_t made = script.interventions.size(); made > 0)
        changes.push_back(format("{} {} made", made, made == 1 ? "choice" : "choices"));
    return format("Seed {}, fight {}{}", script.seed, script.index,
                  changes.empty() ? "" : ", with " + joined(changes, " and "));
}

std::string_view nounFor(Purpose purpose)
{
    constexpr std::array<std::string_view, 15> nouns{
        "hit",        "defence",  "damage",          "off-hand check", "body part",
        "initiative", "critical", "effect",          "save",           "own damage",
        "order",      "luck",     "luck in dealing", "luck in taking", "luck in suffering"};
    return nouns.at(static_cast<size_t>(purpose));
}

std::string describeRoll(const RollKey &key, const Encounter &encounter)
{
    const std::string &name = encounter.nameOf(key.action.actor);
    if (key.purpose == Purpose::Defence || key.purpose == Purpose::Save
        || key.purpose >= Purpose::LuckInTaking)
        return format("the {} against {} in round {}", nounFor(key.purpose), name,
                      key.action.round);
    return format("{}'s {} in round {}", name, nounFor(key.purpose), key.action.round);
}

std::string describePattern(const EventPattern &pattern, const Catalogue &catalogue)
{
    const std::string who = pattern.fighter.empty() ? "someone" : pattern.fighter;
    const std::string skill = pattern.skill.empty() ? "a skill" : catalogue.nameOf(pattern.skill);
    const std::string with = pattern.skill.empty() ? "" : " with " + skill;
    const std::string size = pattern.atLeast ? format(" {} or more", *pattern.atLeast) : "";
    switch (pattern.kind) {
    case EventKind::Hit:
        return format("{} lands a blow{}{}", who, size.empty() ? "" : " of" + size, with);
    case EventKind::Miss:
        return format("{} misses{}", who, with);
    case EventKind::Averted:
        return format("{} has a blow{} averted", who, with);
    case EventKind::Heal:
        return format("{} heals{}{}", who, size, with);
    case EventKind::Out:
        return who + " falls";
    case EventKind::Gain:
        return format("{} gains in {}", who, skill);
    case EventKind::Level:
        return format("{} reaches a new level{}", who, with);
    case EventKind::Critical:
        return format("{} makes a critical hit{}", who, with);
    case EventKind::Fumble:
        return format("{} has a critical failure{}", who, with);
    case EventKind::Stunned:
        return who + " is stunned";
    case EventKind::Poisoned:
        return who + " is poisoned";
    case EventKind::Faints:
        return who + " falls unconscious";
    case EventKind::Trap:
        return who + " springs a trap";
    case EventKind::Fate:
        return who + " spends a fate point";
    case EventKind::FriendlyFire:
        return format("{} strikes a friend{}{}", who, size.empty() ? "" : " for" + size, with);
    case EventKind::Luck:
        return format("luck tells in a blow by {}{}", who, with);
    case EventKind::Escape:
        return who + " gets through";
    case EventKind::Branch:
        break;
    }
    return format("{} branches into {}", who, skill);
}

std::string describeOutcome(const FightOutcome &outcome, const Encounter &encounter)
{
    const std::string rounds = counted(outcome.rounds, encounter.isInWaves() ? "second" : "round");
    // A defence battle ends partway through its last second.
    return outcome.winner ? format("{} wins {} {}", encounter.sideName(*outcome.winner),
                                   encounter.isInWaves() ? "within" : "in", rounds)
                          : "A draw after " + rounds;
}

std::string showDamage(const DamageRoll &damage)
{
    std::vector<std::string> faces;
    faces.reserve(damage.faces.size());
    for (const int face : damage.faces)
        faces.push_back(std::to_string(face));
    std::string text = format("{} = {}", damage.dice, damage.rolled);
    if (!faces.empty())
        text += format(" [{}]", joined(faces, " "));
    for (const Modifier &term : damage.terms)
        text += format(", {} {}", term.reason, withSign(term.amount));
    return text;
}

std::string showTerms(const std::vector<Modifier> &terms)
{
    std::vector<std::string> parts;
    parts.reserve(terms.size());
    for (const Modifier &term : terms)
        parts.push_back(
            format("{} {}", term.reason,
                   parts.empty() ? std::to_string(term.amount) : withSign(term.amount)));
    return joined(parts, ", ");
}

std::string showCheck(const Check &check, int die)
{
    return check.roll == 0 ? "by fate"
                           : format("d{} = {} vs {} ({})", die, check.roll, check.target,
                                    showTerms(check.terms));
}

} // namespace skillwright
