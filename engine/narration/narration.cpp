#include "engine/narration/narration.h"

#include "engine/combat/encounter.h"
#include "engine/combat/events.h"
#include "engine/combat/fight_mode.h"
#include "engine/combat/system_event_type.h"
#include "engine/content/scenario.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/mode_narrator.h"
#include "engine/skills/trainer.h"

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

std::string narrateAttack(const AttackEvent &attack, const Voice &voice)
{
    const ModeNarrator &mode = ModeNarrator::of(voice.encounter);
    const int fullHealth =
        voice.log.maxHealth[attack.target] / mode.victimOf(attack, voice.encounter).oneOf;
    std::string text = fillPlaceholders(
        mode.sentenceFor(attack, voice.wording()),
        {{"attacker", voice.name(voice.event.actor)},
         {"attacker's", voice.whose(voice.event.actor)},
         {"defender", voice.name(attack.target)},
         {"defender's", voice.whose(attack.target)},
         {"blow", attack.blow},
         {"part", attack.bodyPart},
         {"verb", verbFor(attack.damage ? attack.damage->amount : 0, fullHealth, voice.wording())},
         {"defence", voice.encounter.catalogue.nameOf(attack.defenceSkill)}});
    for (const std::string &remark : mode.remarksOn(attack, voice))
        text += ' ' + remark;
    return text;
}

std::vector<std::string> explainAttack(const AttackEvent &attack, const Encounter &encounter)
{
    const ModeNarrator &mode = ModeNarrator::of(encounter);
    std::vector<std::string> lines;
    if (const auto &casting = attack.casting) {
        lines.push_back(tr("{} at power {} costs {} {}; {} left", attack.move, casting->power,
                           casting->cost, casting->pool, casting->poolLeft));
    }
    appendAll(lines, mode.explainContest(attack, encounter));
    if (mode.tellsDamage(attack)) {
        const ModeNarrator::Victim victim = mode.victimOf(attack, encounter);
        lines.push_back(tr("{}: {} {}; {} has {}", showDamage(*attack.damage),
                           attack.damage->amount, attack.heals ? tr("healed") : tr("damage"),
                           victim.name, victim.health));
    }
    return lines;
}

} // namespace

std::string narrate(const Event &event, const Encounter &encounter, const FightLog &log,
                    std::optional<int> viewpoint)
{
    if (!isNarrated(event, viewpoint))
        return {};
    const Voice voice{event, encounter, log, viewpoint};
    const Wording &wording = encounter.rules.wording;
    const auto fall = [&](const OutEvent &) {
        const bool isCrowd = encounter.mode().isCrowd(encounter.fighters[event.actor]);
        return fillPlaceholders(event.actor == viewpoint ? wording.youFall : wording.falls,
                                {{"name", (isCrowd ? "the last " : "") + voice.name(event.actor)}});
    };
    const auto comeOrGo = [&](PresenceEvent moved) {
        if (event.actor == viewpoint)
            return moved.flees ? wording.youFlee : wording.youJoin;
        return voice.about(moved.flees ? wording.flees : wording.joins, event.actor);
    };
    return asSentence(std::visit(
        Overloaded{fall, comeOrGo,
                   [&](const AttackEvent &attack) { return narrateAttack(attack, voice); },
                   [&](const GainEvent &gain) {
                       return gainMessage(gain.skill, wording, encounter.catalogue);
                   },
                   [&](const Branching &branch) {
                       return branchMessage(branch, wording, encounter.catalogue);
                   },
                   [&](const SystemEvent &own) { return own.type->narrate(voice); },
                   [](const auto &) { return std::string(); }},
        event.what));
}

std::vector<std::string> explain(const Event &event, const Encounter &encounter)
{
    using Lines = std::vector<std::string>;
    const int die = encounter.rules.die;
    Lines lines = std::visit(
        Overloaded{[&](const AttackEvent &attack) { return explainAttack(attack, encounter); },
                   [&](const SystemEvent &own) { return own.type->explain(event, encounter); },
                   [&](const InitiativeEvent &rolled) {
                       return Lines{tr("Initiative: d{} = {}, {}: {}", die, rolled.roll,
                                       withSign(rolled.bonus), rolled.roll + rolled.bonus)};
                   },
                   [&](const OffHandEvent &offHand) {
                       return Lines{
                           tr("Off hand: {}: {}", showCheck(offHand.check, die),
                              offHand.check.succeeded() ? tr("attacks") : tr("no attack"))};
                   },
                   [&](const GainEvent &gain) {
                       return Lines{tr("{} rises from {} to {}",
                                       encounter.catalogue.nameOf(gain.skill), gain.from, gain.to)};
                   },
                   [](const auto &) { return Lines(); }},
        event.what);
    if (const ModeNarrator &mode = ModeNarrator::of(encounter);
        mode.hasFootnote(event, encounter.rules))
        lines.push_back(mode.footnote(event, encounter.rules));
    return lines;
}

bool isNarrated(const Event &event, std::optional<int> viewpoint)
{
    if (const SystemEventType *type = event.systemType())
        return type->isNarrated(event, viewpoint);
    if (std::holds_alternative<GainEvent>(event.what)
        || std::holds_alternative<Branching>(event.what))
        return viewpoint.value_or(event.actor) == event.actor;
    return std::holds_alternative<AttackEvent>(event.what)
           || std::holds_alternative<OutEvent>(event.what)
           || std::holds_alternative<PresenceEvent>(event.what);
}

int lineCount(const Event &event, const Encounter &encounter, std::optional<int> viewpoint)
{
    const ModeNarrator &mode = ModeNarrator::of(encounter);
    const auto count = [](const auto &...parts) {
        return (static_cast<int>(static_cast<bool>(parts)) + ...);
    };
    const auto ofAttack = [&](const AttackEvent &attack) {
        return mode.lineCountOfContest(attack) + count(attack.casting, mode.tellsDamage(attack));
    };
    return count(isNarrated(event, viewpoint), mode.hasFootnote(event, encounter.rules))
           + std::visit(
               Overloaded{
                   ofAttack, [&](const SystemEvent &own) { return own.type->lineCount(event); },
                   [](const OutEvent &) { return 0; }, [](const PresenceEvent &) { return 0; },
                   [](const Branching &) { return 0; }, [](const auto &) { return 1; }},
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
    const InEnglish english; // a copied log can be pasted back, by anyone
    const Encounter &encounter = fight.encounter;
    std::string text = format("{}. {}.\n", encounter.scenario.name, describeScript(fight.script));
    int round = 0;
    for (const Event &event : fight.log.events) {
        if (lineCount(event, encounter, viewpoint) == 0 || (shows && !shows(event)))
            continue;
        if (std::exchange(round, event.round) != event.round)
            text += tr("Round {}\n", round);
        text += format("  {}{}\n", event.hasActor() ? encounter.nameOf(event.actor) + ": " : "",
                       withRolls ? joined(linesOf(event, fight, viewpoint), "\n      ")
                                 : narrate(event, encounter, fight.log, viewpoint));
    }
    return text + describeOutcome(fight.log.outcome, encounter) + ".\n";
}

std::string describeScript(const FightScript &script)
{
    std::vector<std::string> changes;
    const auto inferred =
        static_cast<int>(std::ranges::count(script.forced, true, &ForcedRoll::isInferred));
    if (inferred > 0)
        changes.push_back(counted(inferred, "{} roll", "{} rolls") + tr(" inferred"));
    if (const int forced = countOf(script.forced) - inferred; forced > 0)
        changes.push_back(counted(forced, "{} roll", "{} rolls") + tr(" forced"));
    if (const size_t made = script.interventions.size(); made > 0)
        changes.push_back(tr("{} {} made", made, made == 1 ? tr("choice") : tr("choices")));
    return tr("Seed {}, fight {}{}", script.seed, script.index,
              changes.empty() ? "" : tr(", with ") + joined(changes, tr(" and ")));
}

std::optional<LineSource> sourceOf(const Event &event, int line, const Encounter &encounter,
                                   std::optional<int> viewpoint)
{
    const SystemEventType *type = event.systemType();
    return type ? type->sourceOf(event, line - (isNarrated(event, viewpoint) ? 1 : 0), encounter)
                : std::nullopt;
}

std::string describeRoll(const RollKey &key, const Encounter &encounter)
{
    const std::string &name = encounter.nameOf(key.action.actor);
    const std::string noun = ModeNarrator::of(encounter).nounFor(key, encounter);
    if (PurposeSpec::of(key.purpose).isAgainstActor)
        return tr("the {} against {} in round {}", noun, name, key.action.round);
    return tr("{}'s {} in round {}", name, noun, key.action.round);
}

std::string describeOutcome(const FightOutcome &outcome, const Encounter &encounter)
{
    const std::string_view unit = encounter.mode().traits().unitOfTime;
    const std::string rounds =
        format("{} {}", outcome.rounds,
               translated(outcome.rounds == 1 ? unit : encounter.mode().traits().unitsOfTime));
    // One that goes by the clock ends partway through its last second.
    return outcome.winner ? tr("{} wins {} {}", encounter.sideName(*outcome.winner),
                               unit != ModeTraits().unitOfTime ? tr("within") : tr("in"), rounds)
                          : tr("A draw after ") + rounds;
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
        text += format(", {}{} {}", translated(term.reason),
                       term.working.text.empty() ? "" : format(" ({})", term.working.text),
                       withSign(term.amount));
    return text;
}

std::string showTerms(const std::vector<Modifier> &terms)
{
    std::vector<std::string> parts;
    parts.reserve(terms.size());
    for (const Modifier &term : terms)
        parts.push_back(format(
            "{} {}",
            term.working.text.empty() ? translated(term.reason) : tr("{} gives", term.working.text),
            parts.empty() ? std::to_string(term.amount) : withSign(term.amount)));
    return joined(parts, ", ");
}

std::string showCheck(const Check &check, int die)
{
    return check.roll == 0
               ? tr("by fate")
               : tr("d{} = {} vs {} ({})", die, check.roll, check.target, showTerms(check.terms));
}

} // namespace skillwright
