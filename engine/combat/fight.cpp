#include "engine/combat/fight.h"

#include "engine/combat/moments.h"
#include "engine/combat/scripted_dice.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

Check explained(CheckRoll check, Terms terms, int injury)
{
    if (check.roll == 0)
        terms.clear();
    else if (injury != 0)
        terms.push_back({"injury", injury});
    return {check.roll, check.target, std::move(terms)};
}

/// In the order of the working: the twists scale the blow, and the armour comes off last.
Terms withTwists(const PreparedAttack &numbers, const TwistReport &twists)
{
    const auto armour = numbers.damageTerms.end() - numbers.armourTerms;
    Terms terms(numbers.damageTerms.begin(), armour);
    for (const Modifier &term :
         Terms{{"damaged weapon", twists.byWear},
               {format("aptitude {}%", numbers.strike.percent), twists.byAptitude},
               {"critical", twists.byCritical},
               {"save", twists.bySave}}) {
        if (term.amount != 0)
            terms.push_back(term);
    }
    terms.insert(terms.end(), armour, numbers.damageTerms.end());
    if (twists.byIgnoredArmour != 0)
        terms.push_back({"armour ignored", twists.byIgnoredArmour});
    return terms;
}

/// Turns a scheduler's reports into events, with the reason for every number.
class Recorder
{
public:
    Recorder(const Arena &arena, ScriptedDice &dice, FightLog &log)
        : m_arena(arena)
        , m_dice(dice)
        , m_log(log)
    {}

    void setScheduler(const Scheduler<Recorder> &scheduler) { m_scheduler = &scheduler; }

    void initiative(ActionKey action, int roll, int bonus)
    {
        add({action.round, action.actor, InitiativeEvent{roll, bonus}}, m_dice.takeThrown());
    }

    void offHand(ActionKey action, CheckRoll check, int injury)
    {
        const Terms &terms = m_arena.fighters()[action.actor].offHandTerms;
        add({action.round, action.actor, OffHandEvent{explained(check, terms, injury)}},
            m_dice.takeThrown());
    }

    void paid(int poolLeft) { m_poolLeft = poolLeft; }

    void attack(const AttackReport &report)
    {
        const Rules &rules = m_arena.encounter().rules;
        const PreparedMove &prepared = m_arena.fighters()[report.action.actor].moves[report.move];
        const Move &move = prepared.move;
        const PreparedAttack inWaves =
            report.inWaves ? m_scheduler->waves()->numbersOf(report) : PreparedAttack();
        const PreparedAttack &numbers = report.inWaves ? inWaves : prepared.against[report.foe];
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
            event.bodyPart =
                parts[m_dice.roll({report.action, Purpose::BodyPart}, countOf(parts)) - 1];
        }
        const std::vector<Roll> rolls = m_dice.takeThrown();
        if (report.result.landed)
            event.damage = damageRoll(rolls, move.diceText, move.dice, numbers.damageTerms,
                                      report.result.amount);
        if (report.twists)
            addTwists(event, report, numbers);
        if (report.onGrid)
            addBlow(event, report, numbers);
        if (report.inWaves)
            event.inWaves = *report.inWaves;
        add({report.action.round, report.action.actor, std::move(event)}, rolls);
        if (report.healthAfter == 0)
            fell(report.action.round, report.target);
    }

    void fell(int round, int fighter) { add({round, fighter, OutEvent{}}); }

    void planned(int round, int unit)
    {
        add({round, unit, m_scheduler->grid()->planOf(unit)}, m_dice.takeThrown());
    }
    void manoeuvred(int round, int unit, const TacticEvent &event)
    {
        add({round, unit, event}, m_dice.takeThrown());
    }

    void marched(int round, int fighter, const WaveEvent &event) { add({round, fighter, event}); }

    void noted(const NoteReport &report)
    {
        NoteEvent event{report.note, report.amount, std::string(report.name), {}, {},
                        report.use,  report.mode};
        const std::vector<Roll> rolls = m_dice.takeThrown();
        if (const TrapReport *trap = report.trap) {
            const PreparedAttack &numbers = trap->numbers;
            if (trap->result.contested)
                event.defence = explained(trap->result.defence, numbers.defenceTerms,
                                          trap->state.defenderInjury);
            if (trap->result.landed)
                event.damage = damageRoll(rolls, trap->trap.damage, numbers.strike.dice,
                                          numbers.damageTerms, report.amount);
        } else if (report.note == Note::HurtsSelf) {
            const std::string &dice = m_arena.encounter().rules.criticals.selfDamage;
            event.damage = damageRoll(rolls, dice, DiceSum::parse(dice), {}, report.amount);
        }
        add({report.round, report.fighter, std::move(event)}, rolls);
    }

    void learned(int round, const std::vector<FighterGain> &gains)
    {
        for (const auto &[fighter, gain] : gains) {
            if (gain.gained())
                add({round, fighter, GainEvent{gain.skill, gain.from, gain.to}});
            for (const Branching &branching : gain.branched)
                add({round, fighter, branching});
            if (gain.award)
                add({round, fighter, *gain.award});
        }
    }

private:
    void add(Event event, const std::vector<Roll> &rolls = {})
    {
        for (Roll roll : rolls) {
            roll.event = countOf(m_log.events);
            m_log.rolls.push_back(roll);
        }
        event.beat = m_scheduler->beatOf(event.actor);
        // A step's first event is its action, and the rest follow at no cost.
        if (event.beat && stepAfter(m_log, countOf(m_log.events)) > event.beat->step)
            *event.beat = {
                event.beat->step, event.beat->mode, event.beat->tick, event.beat->tick, 0, 0,
                event.beat->after};
        if (const GridScheduler *grid = m_scheduler->grid()) {
            event.placing = grid->placingOf(event.actor);
            if (!std::holds_alternative<AttackEvent>(event.what)
                && !std::holds_alternative<TacticEvent>(event.what))
                event.placing->action = Placing::noAction;
        }
        if (const WaveScheduler *waves = m_scheduler->waves())
            event.pulse = waves->pulseOf(event.actor);
        m_log.events.push_back(std::move(event));
    }

    void addBlow(AttackEvent &event, const AttackReport &report,
                 const PreparedAttack &numbers) const
    {
        GridBlow &blow = event.onGrid.emplace(report.onGrid->blow);
        blow.targetAfter = m_scheduler->grid()->placingOf(report.target).after;
        if (blow.guard) {
            const Terms terms = numbers.guards.empty()
                                    ? Terms()
                                    : numbers.guards[static_cast<size_t>(*blow.guard)].terms;
            event.defenceSkill = m_arena.encounter().rules.grid.skillFor(*blow.guard);
            event.defence = explained(report.result.defence, terms, report.state.defenderInjury);
        }
        for (const Modifier &term : Terms{{"luck in dealing", report.onGrid->byDealing},
                                          {"luck in taking", report.onGrid->byTaking}}) {
            if (term.amount != 0)
                event.damage->terms.push_back(term);
        }
    }

    void addTwists(AttackEvent &event, const AttackReport &report,
                   const PreparedAttack &numbers) const
    {
        event.targetAfter = m_scheduler->beatOf(report.target)->after;
        const TwistReport &twists = *report.twists;
        event.critical = twists.critical;
        if (twists.save)
            event.save = explained(*twists.save, {{"Save", *numbers.strike.save}},
                                   report.state.defenderInjury);
        if (event.damage) {
            event.damage->rolled = twists.rolled;
            event.damage->terms = withTwists(numbers, twists);
        }
    }

    static DamageRoll damageRoll(const std::vector<Roll> &rolls, const std::string &text,
                                 const DiceSum &sum, const Terms &terms, int amount)
    {
        DamageRoll damage{.dice = text, .rolled = sum.constant, .terms = terms, .amount = amount};
        for (const Roll &roll : rolls) {
            if (roll.key.purpose == Purpose::Damage || roll.key.purpose == Purpose::SelfDamage) {
                damage.faces.push_back(roll.face);
                damage.rolled += sum.dice[roll.key.nth].sign * roll.face;
            }
        }
        return damage;
    }

    const Arena &m_arena;
    ScriptedDice &m_dice;
    FightLog &m_log;
    const Scheduler<Recorder> *m_scheduler = nullptr;
    std::optional<int> m_poolLeft;
};

/// Calls back at the start, and after each step.
FightLog record(const Encounter &encounter, const FightScript &script,
                const std::function<void(const Scheduler<Recorder> &, const FightLog &)> &between)
{
    Arena arena(encounter);
    FightLog log;
    for (const PreparedFighter &fighter : arena.fighters()) {
        log.maxHealth.push_back(fighter.maxHealth);
        log.pools.push_back(fighter.pools);
    }
    ScriptedDice dice(script);
    Recorder recorder(arena, dice, log);
    Scheduler scheduler(arena, recorder);
    recorder.setScheduler(scheduler);
    for (between(scheduler, log); !scheduler.isOver(); between(scheduler, log)) {
        if (countOf(log.events) > limits::events)
            throw Error(format("This fight has over {} events, which is too many to log. Lower the "
                               "scenario's round limit",
                               limits::events));
        scheduler.step(dice, script.interventions);
    }
    log.outcome = scheduler.outcome();
    return log;
}

} // namespace

FightLog runFight(const Encounter &encounter, const FightScript &script)
{
    return record(encounter, script, [](const auto &, const FightLog &) {});
}

LoggedFight logFight(Encounter encounter, FightScript script)
{
    FightLog log = runFight(encounter, script);
    return {std::move(encounter), std::move(script), std::move(log)};
}

std::vector<Moment> momentsOf(const LoggedFight &fight, int most)
{
    const int gap = countOf(fight.log.events) / most + 1;
    std::vector<Moment> moments;
    int steps = 0;
    record(fight.encounter, fight.script, [&](const auto &scheduler, const FightLog &log) {
        const int events = countOf(log.events);
        if (!moments.empty() && scheduler.isOver() && moments.back().events == events)
            moments.pop_back();
        if (moments.empty() || scheduler.isOver() || events >= moments.back().events + gap)
            moments.push_back({steps, events, scheduler.state()});
        ++steps;
    });
    return moments;
}

int stepAfter(const FightLog &log, int events)
{
    return events > 0 && log.events[events - 1].beat ? log.events[events - 1].beat->step + 1 : 0;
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

} // namespace skillwright
