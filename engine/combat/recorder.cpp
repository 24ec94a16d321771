#include "engine/combat/recorder.h"

#include "engine/combat/fight_rules.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"

namespace skillwright {

Check explained(CheckRoll check, Terms terms, int injury)
{
    if (check.roll == 0)
        terms.clear();
    else if (injury != 0)
        terms.push_back({trNoop("injury"), injury});
    return {check.roll, check.target, std::move(terms)};
}

DamageRoll damageRoll(const std::vector<Roll> &rolls, const std::string &text, const DiceSum &sum,
                      const Terms &terms, int amount)
{
    DamageRoll damage{.dice = text, .rolled = sum.constant, .terms = terms, .amount = amount};
    for (const Roll &roll : rolls) {
        if (PurposeSpec::of(roll.key.purpose).isDamage) {
            damage.faces.push_back(roll.face);
            damage.rolled += sum.dice[roll.key.nth].sign * roll.face;
        }
    }
    return damage;
}

void Recorder::initiative(ActionKey action, int roll, int bonus)
{
    add({action.round, action.actor, InitiativeEvent{roll, bonus}}, m_dice.takeThrown());
}

void Recorder::offHand(ActionKey action, CheckRoll check, int injury)
{
    const Terms &terms = m_arena.fighters()[action.actor].offHandTerms;
    add({action.round, action.actor, OffHandEvent{explained(check, terms, injury)}},
        m_dice.takeThrown());
}

void Recorder::attack(const AttackReport &report)
{
    const Rules &rules = m_arena.encounter().rules;
    const PreparedMove &prepared = m_arena.fighters()[report.action.actor].moves[report.move];
    const Move &move = prepared.move;
    const bool isPrepared = m_arena.traits().hasPreparedAttacks;
    const PreparedAttack workedOut = isPrepared ? PreparedAttack() : m_scheduler->numbersOf(report);
    const PreparedAttack &numbers = isPrepared ? prepared.against[report.foe] : workedOut;
    AttackEvent event{
        .target = report.target,
        .move = move.name,
        .blow = move.blow,
        .skill = move.skill,
        .heals = move.heals,
        .hit = explained(report.result.hit, numbers.toHitTerms, report.state.attackerInjury),
        .healthAfter = report.healthAfter};
    // An area spell is paid for once, with the first that it catches.
    if (const std::optional<int> left = std::exchange(m_poolLeft, {});
        left && move.kind == AttackKind::Spell)
        event.casting = {move.power, prepared.cost, rules.poolNames()[move.pool], *left};
    if (move.everyRounds > 1)
        event.readyIn = report.action.round + move.everyRounds;
    if (report.result.contested) {
        event.defenceSkill = numbers.defenceSkill;
        event.defence =
            explained(report.result.defence, numbers.defenceTerms, report.state.defenderInjury);
    }
    if (report.result.landed && !move.heals) {
        const std::vector<std::string> &parts = rules.wording.bodyParts;
        event.bodyPart = parts[m_dice.roll({report.action, Purpose::BodyPart}, countOf(parts)) - 1];
    }
    const std::vector<Roll> rolls = m_dice.takeThrown();
    if (report.result.landed)
        event.damage =
            damageRoll(rolls, move.diceText, move.dice, numbers.damageTerms, report.result.amount);
    if (m_scheduler)
        m_scheduler->complete(event, report, numbers);
    add({report.action.round, report.action.actor, std::move(event)}, rolls);
    if (report.healthAfter == 0)
        fell(report.action.round, report.target);
}

std::vector<Event> eventsOfLearning(const std::vector<FighterGain> &gains, int round)
{
    std::vector<Event> events;
    for (const FighterGain &each : gains) {
        const auto &[fighter, gain] = each;
        if (gain.gained())
            events.push_back({round, fighter, GainEvent{gain.skill, gain.from, gain.to}});
        for (const Branching &branching : gain.branched)
            events.push_back({round, fighter, branching});
        for (const FightRules *system : implementationsOf<FightRules>()) {
            if (std::optional<Event> event = system->eventOf(each, round))
                events.push_back(*std::move(event));
        }
    }
    return events;
}

void Recorder::learned(int round, const std::vector<FighterGain> &gains)
{
    for (Event &event : eventsOfLearning(gains, round))
        add(std::move(event));
}

void Recorder::add(Event event, const std::vector<Roll> &rolls)
{
    for (Roll roll : rolls) {
        roll.event = countOf(m_log.events);
        m_log.rolls.push_back(roll);
    }
    if (m_scheduler)
        m_scheduler->stamp(event, m_log);
    m_log.events.push_back(std::move(event));
}

} // namespace skillwright
