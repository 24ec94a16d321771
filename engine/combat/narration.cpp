#include "engine/combat/narration.h"

#include "engine/core/text.h"
#include "engine/skills/trainer.h"

namespace skillwright {
namespace {

std::string asSentence(std::string text)
{
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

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
    if (attack.heals)
        return attack.damage ? wording.healed : wording.fizzled;
    if (attack.damage)
        return attack.damage->amount > 0 ? wording.hit : wording.absorbed;
    return attack.defence ? wording.averted : wording.missed;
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

std::vector<std::string> explainAttack(const AttackEvent &attack, const Encounter &encounter)
{
    const int die = encounter.rules.die;
    const std::string &target = encounter.nameOf(attack.target);
    std::vector<std::string> lines;
    if (const auto &casting = attack.casting) {
        lines.push_back(format("{} at power {} costs {} {}; {} left", attack.move, casting->power,
                               casting->cost, casting->pool, casting->poolLeft));
    }
    lines.push_back(format("{}: {}: {}", attack.move, showCheck(attack.hit, die),
                           attack.hit.succeeded() ? "hit" : "miss"));
    if (attack.defence) {
        lines.push_back(format("{} defends: {}: {}", target, showCheck(*attack.defence, die),
                               attack.defence->succeeded() ? "averted" : "fails"));
    }
    if (attack.damage) {
        lines.push_back(format("{}: {} {}; {} has {}", showDamage(*attack.damage),
                               attack.damage->amount, attack.heals ? "healed" : "damage", target,
                               attack.healthAfter));
    }
    return lines;
}

} // namespace

std::string narrate(const Event &event, const Encounter &encounter, const FightLog &log,
                    std::optional<int> viewpoint)
{
    const Wording &wording = encounter.rules.wording;
    const auto name = [&](int fighter) {
        return fighter == viewpoint ? wording.you : encounter.nameOf(fighter);
    };
    const auto whose = [&](int fighter) {
        return fighter == viewpoint
                   ? wording.your
                   : fillPlaceholders(wording.possessive, {{"name", name(fighter)}});
    };
    const auto told = [&](std::string message) {
        return isNarrated(event, viewpoint) ? std::move(message) : std::string();
    };
    const auto blow = [&](const AttackEvent &attack) {
        const int damage = attack.damage ? attack.damage->amount : 0;
        return fillPlaceholders(sentenceFor(attack, wording),
                                {{"attacker", name(event.actor)},
                                 {"attacker's", whose(event.actor)},
                                 {"defender", name(attack.target)},
                                 {"defender's", whose(attack.target)},
                                 {"blow", attack.blow},
                                 {"part", attack.bodyPart},
                                 {"verb", verbFor(damage, log.maxHealth[attack.target], wording)},
                                 {"defence", encounter.catalogue.nameOf(attack.defenceSkill)}});
    };
    const auto fall = [&](const OutEvent &) {
        return fillPlaceholders(event.actor == viewpoint ? wording.youFall : wording.falls,
                                {{"name", name(event.actor)}});
    };
    return asSentence(std::visit(
        Overloaded{blow, fall,
                   [&](const GainEvent &gain) {
                       return told(gainMessage(gain.skill, wording, encounter.catalogue));
                   },
                   [&](const Branching &branch) {
                       return told(branchMessage(branch, wording, encounter.catalogue));
                   },
                   [](const auto &) { return std::string(); }},
        event.what));
}

std::vector<std::string> explain(const Event &event, const Encounter &encounter)
{
    using Lines = std::vector<std::string>;
    const int die = encounter.rules.die;
    return std::visit(
        Overloaded{[&](const AttackEvent &attack) { return explainAttack(attack, encounter); },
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
                                           encounter.catalogue.nameOf(gain.skill), gain.from,
                                           gain.to)};
                   },
                   [](const auto &) { return Lines(); }},
        event.what);
}

bool isNarrated(const Event &event, std::optional<int> viewpoint)
{
    if (std::holds_alternative<GainEvent>(event.what)
        || std::holds_alternative<Branching>(event.what))
        return viewpoint.value_or(event.actor) == event.actor;
    return std::holds_alternative<AttackEvent>(event.what)
           || std::holds_alternative<OutEvent>(event.what);
}

int lineCount(const Event &event, std::optional<int> viewpoint)
{
    const auto ofAttack = [](const AttackEvent &attack) {
        return 1 + (attack.casting ? 1 : 0) + (attack.defence ? 1 : 0) + (attack.damage ? 1 : 0);
    };
    return (isNarrated(event, viewpoint) ? 1 : 0)
           + std::visit(Overloaded{ofAttack, [](const OutEvent &) { return 0; },
                                   [](const Branching &) { return 0; },
                                   [](const auto &) { return 1; }},
                        event.what);
}

std::string transcript(const FightLog &log, const Encounter &encounter,
                       std::optional<int> viewpoint)
{
    std::string text;
    int round = 0;
    for (const Event &event : log.events) {
        if (std::exchange(round, event.round) != event.round)
            text += format("Round {}\n", round);
        std::vector<std::string> lines = explain(event, encounter);
        if (std::string story = narrate(event, encounter, log, viewpoint); !story.empty())
            lines.push_back(std::move(story));
        if (!lines.empty())
            text += format("  {}: {}\n", encounter.nameOf(event.actor), joined(lines, "\n      "));
    }
    return text + describeOutcome(log.outcome, encounter) + ".\n";
}

std::string describeOutcome(const FightOutcome &outcome, const Encounter &encounter)
{
    const std::string rounds =
        format("{} {}", outcome.rounds, outcome.rounds == 1 ? "round" : "rounds");
    return outcome.winner ? format("{} wins in {}", encounter.sideName(*outcome.winner), rounds)
                          : "A draw after " + rounds;
}

std::string showCheck(const Check &check, int die)
{
    std::vector<std::string> terms;
    terms.reserve(check.terms.size());
    for (const Modifier &term : check.terms)
        terms.push_back(
            format("{} {}", term.reason,
                   terms.empty() ? std::to_string(term.amount) : withSign(term.amount)));
    return format("d{} = {} vs {} ({})", die, check.roll, check.target, joined(terms, ", "));
}

} // namespace skillwright
