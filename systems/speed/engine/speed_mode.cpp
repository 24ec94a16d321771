#include "engine/combat/fight_rules.h"
#include "engine/combat/recorder.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/speed/engine/speed_engine.h"
#include "systems/speed/engine/speed_formulas.h"
#include "systems/speed/engine/speed_scheduler.h"

namespace skillwright {

namespace {

/// In the order of the working: the hooks scale the blow, and the armour comes off last.
Terms withAdjustments(const PreparedAttack &numbers, const SpeedAttackReport &details)
{
    const auto armour = numbers.damageTerms.end() - numbers.armourTerms;
    Terms terms(numbers.damageTerms.begin(), armour);
    for (const Modifier &term :
         Terms{{trNoop("damaged weapon"), details.byWear},
               {format("aptitude {}%", numbers.strike.parts.get<SpeedStrike>().percent),
                details.byAptitude},
               {trNoop("critical"), details.byCritical},
               {trNoop("save"), details.bySave}}) {
        if (term.amount != 0)
            terms.push_back(term);
    }
    terms.insert(terms.end(), armour, numbers.damageTerms.end());
    if (details.byIgnoredArmour != 0)
        terms.push_back({trNoop("armour ignored"), details.byIgnoredArmour});
    return terms;
}

class SpeedRun : public RunningWith<SpeedScheduler>
{
public:
    using RunningWith::RunningWith;

    void stamp(Event &event, const FightLog &log) const override
    {
        SpeedStamp &stamp = event.parts.get<SpeedStamp>() = m_runner.stampOf(event.actor);
        // A step's first event is its action, and the rest follow at no cost.
        if (stepAfter(log, countOf(log.events)) > stamp.step)
            stamp = {stamp.step, stamp.mode, stamp.tick, stamp.tick, 0, 0, stamp.after};
    }

    void complete(AttackEvent &event, const AttackReport &report,
                  const PreparedAttack &numbers) const override
    {
        const SpeedAttackReport &details = *report.details.as<SpeedAttackReport>();
        auto &blow = event.parts.get<SpeedBlow>();
        blow.targetAfter = m_runner.stampOf(report.target).after;
        blow.critical = details.critical;
        if (details.save)
            blow.save =
                explained(*details.save, {{"Save", *numbers.strike.parts.get<SpeedStrike>().save}},
                          report.state.defenderInjury);
        if (event.damage) {
            event.damage->rolled = details.rolled;
            event.damage->terms = withAdjustments(numbers, details);
        }
    }
};

class SpeedMode : public FightMode
{
    bool applies(const Scenario &, const Rules &rules) const override
    {
        return hasSpeedCombat(rules);
    }

    ModeTraits traits() const override
    {
        return {.whyNotExact = tr("speed combat has too many states"), .takesInterventions = true};
    }

    std::vector<Move> movesOf(const Combatant &fighter, const Encounter &encounter) const override
    {
        std::vector<Move> moves = usualMoves(fighter, encounter);
        if (encounter.rules.has(speedSystem))
            setReach(moves, encounter.rules.parts.get<SpeedRules>().reach);
        return moves;
    }

    std::unique_ptr<ModeScheduler> makeScheduler(Arena &arena, AnyObserver &observer) const override
    {
        return std::make_unique<SpeedRun>(arena, observer);
    }

    int costOfTurn(const Encounter &encounter) const override
    {
        constexpr int costOfAction = 3;
        const Arena arena(encounter);
        int mostActions = 1;
        for (const PreparedFighter &fighter : arena.fighters())
            mostActions =
                std::max(mostActions,
                         fighter.parts.get<PreparedBody>().physique.speed
                             / fighter.moves[fighter.mainHand].parts.get<PreparedPace>().points);
        return costOfAction * mostActions;
    }

    void movePlaces(FightScript &script, int /*fighters*/,
                    const std::function<int(int)> &placeNow) const override
    {
        for (Intervention &intervention : script.interventions) {
            if (intervention.parts.get<SpeedIntervention>().fate)
                intervention.fighter = placeNow(intervention.fighter);
        }
    }
};

class SpeedHooks : public ArenaHooks
{
public:
    explicit SpeedHooks(Arena &arena)
        : m_arena(arena)
        , m_encounter(arena.encounter())
        , m_formulas(m_encounter.rules, m_encounter.catalogue)
    {}

    void prepareFighter(PreparedFighter &prepared, int fighter) override
    {
        const Combatant &combatant = m_encounter.fighters[fighter];
        auto &body = prepared.parts.get<PreparedBody>();
        // As with health, the most Fatigue that it has is fixed when the fight starts.
        const int fatigue = body.physique.fatigue;
        body.physique = m_formulas.physiqueOf(m_arena.characterOf(fighter), combatant.loadout);
        if (fatigue > 0)
            body.physique.fatigue = fatigue;
        if (m_encounter.rules.has(fateSystem))
            body.deed = m_encounter.rules.parts.get<FateRules>().find(
                combatant.orders.parts.get<SpeedFighter>().deed);
        if (m_encounter.rules.has(trapsSystem))
            prepareTraps(prepared, fighter);
    }

    void prepareMove(PreparedMove &each, const FormulaInputs &inputs) override
    {
        each.parts.get<PreparedPace>().points = m_formulas.costOf(inputs);
    }

    void addToCheck(Terms &terms, const Character &character, const std::string &skill) override
    {
        m_formulas.addHelp(terms, character, skill);
    }

    void finishAttack(PreparedAttack &attack, const Move &move,
                      const FormulaInputs &inputs) override
    {
        attack.strike.parts.get<SpeedStrike>() = {
            m_formulas.damagePercent(inputs),
            move.kind == AttackKind::Spell
                ? m_formulas.saveOf(*inputs.foe, *inputs.self, move.power)
                : std::nullopt};
    }

private:
    void prepareTraps(PreparedFighter &prepared, int fighter)
    {
        const std::vector<Trap> &traps = m_encounter.scenario.parts.get<SpeedScenario>().traps;
        prepared.parts.get<PreparedBody>().traps.resize(traps.size());
        for (size_t index = 0; index < traps.size(); ++index) {
            const Trap &trap = traps[index];
            if (!trap.setBy.empty() && m_encounter.sideCalled(trap.setBy) == prepared.side)
                continue;
            PreparedAttack attack{
                .strike = {.die = m_encounter.rules.die, .dice = DiceSum::parse(trap.damage)}};
            // To a formula, a trap is a foe with the base stats and no skills.
            m_arena.prepareDefence(attack, AttackKind::Trap, trap.type, fighter, Character());
            attack.strike.offset = sumOf(attack.damageTerms);
            prepared.parts.get<PreparedBody>().traps[index] = std::move(attack);
        }
    }

    Arena &m_arena;
    const Encounter &m_encounter;
    SpeedFormulas m_formulas;
};

class SpeedFightRules : public FightRules
{
    void keepToOneMode(Scenario &scenario) const override
    {
        scenario.parts.get<SpeedScenario>().switches.clear();
    }

    std::unique_ptr<ArenaHooks> makeHooks(Arena &arena) const override
    {
        return hasSpeedCombat(arena.encounter().rules) ? std::make_unique<SpeedHooks>(arena)
                                                       : nullptr;
    }
};

} // namespace

void addSpeedMode(Registry &registry)
{
    registry.add(&actionPointsMode);
    registry.add(&realTimeMode);
    registry.add(PurposeSpec{criticalPurpose, "critical", trNoop("critical")});
    registry.add(PurposeSpec{criticalEffectPurpose, "critical_effect", trNoop("effect")});
    registry.add(PurposeSpec{
        .id = savePurpose, .key = "save", .noun = trNoop("save"), .isAgainstActor = true});
    registry.add(PurposeSpec{.id = selfDamagePurpose,
                             .key = "self_damage",
                             .noun = trNoop("own damage"),
                             .isDamage = true});
    registry.implement<FightMode, SpeedMode>();
    registry.implement<FightRules, SpeedFightRules>();
}

} // namespace skillwright
