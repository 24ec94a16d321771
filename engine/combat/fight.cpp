#include "engine/combat/fight.h"

#include "engine/combat/rounds.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

#include <charconv>

namespace skillwright {
namespace {

Check explained(CheckRoll check, Terms terms, int injury)
{
    if (injury != 0)
        terms.push_back({"injury", injury});
    return {check.roll, check.target, std::move(terms)};
}

/// Turns a scheduler's reports into events, with the reason for every number.
class Recorder
{
public:
    Recorder(const Arena &arena, const KeyedDice &dice, std::vector<Event> &events)
        : m_arena(arena)
        , m_dice(dice)
        , m_events(events)
    {}

    void initiative(ActionKey action, int roll, int bonus)
    {
        m_events.push_back({action.round, action.actor, InitiativeEvent{roll, bonus}});
    }

    void offHand(ActionKey action, CheckRoll check, int injury)
    {
        const Terms &terms = m_arena.fighters()[action.actor].offHandTerms;
        m_events.push_back(
            {action.round, action.actor, OffHandEvent{explained(check, terms, injury)}});
    }

    void attack(const AttackReport &report)
    {
        const Rules &rules = m_arena.encounter().rules;
        const PreparedMove &prepared = m_arena.fighters()[report.action.actor].moves[report.move];
        const Move &move = prepared.move;
        const PreparedAttack &numbers = prepared.against[report.foe];
        AttackEvent event{
            .target = report.target,
            .move = move.name,
            .blow = move.blow,
            .skill = move.skill,
            .heals = move.heals,
            .hit = explained(report.result.hit, numbers.toHitTerms, report.state.attackerInjury),
            .healthAfter = report.healthAfter};
        if (move.kind == AttackKind::Spell)
            event.casting = {move.power, prepared.cost, rules.poolNames()[move.pool],
                             report.poolAfter};
        if (report.result.defence) {
            event.defenceSkill = numbers.defenceSkill;
            event.defence = explained(*report.result.defence, numbers.defenceTerms,
                                      report.state.defenderInjury);
        }
        if (report.result.landed) {
            event.damage = damageRoll(report, move, numbers.damageTerms);
            const std::vector<std::string> &parts = rules.wording.bodyParts;
            if (!move.heals)
                event.bodyPart =
                    parts[m_dice.roll(report.action, Purpose::BodyPart, countOf(parts)) - 1];
        }
        m_events.push_back({report.action.round, report.action.actor, std::move(event)});
        if (report.healthAfter == 0)
            m_events.push_back({report.action.round, report.target, OutEvent{}});
    }

    void learned(int round, const std::vector<FighterGain> &gains)
    {
        for (const auto &[fighter, gain] : gains) {
            m_events.push_back({round, fighter, GainEvent{gain.skill, gain.from, gain.to}});
            for (const Branching &branching : gain.branched)
                m_events.push_back({round, fighter, branching});
        }
    }

private:
    /// The dice are keyed, so asking again shows the faces that the resolver saw.
    DamageRoll damageRoll(const AttackReport &report, const Move &move, const Terms &terms) const
    {
        DamageRoll damage{.dice = move.diceText,
                          .rolled = move.dice.constant,
                          .terms = terms,
                          .amount = report.result.amount};
        for (const DiceSum::Die &die : move.dice.dice) {
            damage.faces.push_back(
                m_dice.roll(report.action, Purpose::Damage, die.sides, countOf(damage.faces)));
            damage.rolled += die.sign * damage.faces.back();
        }
        return damage;
    }

    const Arena &m_arena;
    const KeyedDice &m_dice;
    std::vector<Event> &m_events;
};

} // namespace

FightLog runFight(const Encounter &encounter, std::uint64_t seed, std::uint64_t index)
{
    Arena arena(encounter);
    FightLog log;
    for (const PreparedFighter &fighter : arena.fighters())
        log.maxHealth.push_back(fighter.maxHealth);
    const KeyedDice dice(seed, index);
    Recorder recorder(arena, dice, log.events);
    log.outcome = RoundScheduler<KeyedDice, Recorder>(arena, recorder).run(dice);
    return log;
}

Problems checkFights(const Content &content, const Problems &known, const CharacterLookup &lookUp)
{
    Problems problems;
    if (std::ranges::count(known, Severity::Error, &Problem::severity) > 0)
        return problems;
    for (const Scenario &scenario : content.scenarios) {
        try {
            const Encounter encounter = makeEncounter(content, scenario.id, lookUp);
            const Arena arena(encounter);
        } catch (const Error &error) {
            problems.push_back({Severity::Warning,
                                {RecordKind::Scenario, scenario.id},
                                {},
                                scenario.name,
                                format("It cannot be run. {}", error.what())});
        }
    }
    return problems;
}

std::uint64_t parseUnsigned(std::string_view text, std::string_view what, std::uint64_t least,
                            std::uint64_t most)
{
    const std::string digits(trimmed(text));
    const char *end = digits.data() + digits.size();
    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error != std::errc() || stop != end || number < least || number > most)
        throw Error(
            format("{} must be a whole number from {} to {}, not '{}'", what, least, most, text));
    return number;
}

} // namespace skillwright
