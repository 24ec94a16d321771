#include "engine/checks/checks.h"
#include "engine/combat/fight_rules.h"
#include "engine/combat/recorder.h"
#include "engine/core/limits.h"
#include "engine/core/translation.h"
#include "systems/grid/engine/grid_engine.h"
#include "systems/grid/engine/grid_scheduler.h"

namespace skillwright {

namespace {

/// The spells and attack skills that it is ordered to use.
std::vector<std::string> orderedSkills(const Fighter &fighter)
{
    std::vector<std::string> skills;
    for (const RoundOrders &given : fighter.parts.get<GridFighter>().byHand) {
        for (const Order &order : given.actions) {
            if ((order.kind == OrderKind::Attack || order.kind == OrderKind::Cast)
                && !order.with.empty())
                appendOnce(skills, order.with);
        }
    }
    return skills;
}

/// One that it lacks is left out, and the order wasted.
void addOrderedMoves(std::vector<Move> &moves, const Combatant &fighter, const Encounter &encounter)
{
    for (const std::string &id : orderedSkills(fighter.orders)) {
        const SkillDefinition *skill = encounter.catalogue.find(id);
        if (skill && (skill->attack || skill->spell) && fighter.character.skills.find(id)
            && std::ranges::count(fighter.orders.plan, id, &PlanStep::skill) == 0) {
            moves.push_back(plannedMove({id}, fighter.character, encounter));
            moves.back().cooldown = static_cast<int>(moves.size()) - 1;
        }
    }
}

class GridRun : public RunningWith<GridScheduler>
{
public:
    using RunningWith::RunningWith;

    void stamp(Event &event, const FightLog &) const override
    {
        GridStamp &stamp = event.parts.get<GridStamp>() = m_runner.stampOf(event.actor);
        if (!std::holds_alternative<AttackEvent>(event.what) && !event.parts.find<GridEvent>())
            stamp.action = GridStamp::noAction;
    }

    void complete(AttackEvent &event, const AttackReport &report,
                  const PreparedAttack &numbers) const override
    {
        const BlowReport &details = *report.details.as<BlowReport>();
        GridBlow &blow = event.parts.get<GridBlow>() = details.blow;
        blow.targetAfter = m_runner.stampOf(report.target).after;
        if (blow.guard) {
            const Terms terms = numbers.parts.get<GridAttack>().guards.empty()
                                    ? Terms()
                                    : numbers.parts.get<GridAttack>()
                                          .guards[static_cast<size_t>(*blow.guard)]
                                          .terms;
            event.defenceSkill =
                m_arena.encounter().rules.parts.get<GridRules>().skillFor(*blow.guard);
            event.defence = explained(report.result.defence, terms, report.state.defenderInjury);
        }
        for (const Modifier &term : Terms{{trNoop("luck in dealing"), details.byDealing},
                                          {trNoop("luck in taking"), details.byTaking}}) {
            if (term.amount != 0)
                event.damage->terms.push_back(term);
        }
    }
};

class GridMode : public FightMode
{
    bool applies(const Scenario &scenario, const Rules &rules) const override
    {
        return isOnGrid(scenario, rules);
    }

    /// A blow strikes whoever is there.
    ModeTraits traits() const override
    {
        return {.whyNotExact = tr("a battlefield has too many states"),
                .strikesAllies = true,
                .hasOffHand = false,
                .rollsToHit = false,
                .readsStats = true};
    }

    /// In place of the off hand come the other skills that it is ordered to use.
    std::vector<Move> movesOf(const Combatant &fighter, const Encounter &encounter) const override
    {
        std::vector<Move> moves = usualMoves(fighter, encounter);
        moves.resize(fighter.orders.plan.size() + 1);
        addOrderedMoves(moves, fighter, encounter);
        setReach(moves, 1);
        for (Move &move : moves) {
            move.leavesEffect = std::as_const(move).parts.get<GridSpell>().lasting.has_value();
            // A blessing need not wait for a wound.
            if (move.leavesEffect)
                move.belowPercent = move.step->belowPercent;
        }
        return moves;
    }

    std::unique_ptr<ModeScheduler> makeScheduler(Arena &arena, AnyObserver &observer) const override
    {
        return std::make_unique<GridRun>(arena, observer);
    }

    int costOfTurn(const Encounter &) const override { return costOfTurnOnMap; }

    /// A die of an area goes by its victim's place too, and does not say whether it is one.
    void movePlaces(FightScript &, int fighters,
                    const std::function<int(int)> &placeNow) const override
    {
        for (int place = 0; place < fighters; ++place) {
            if (placeNow(place) != place)
                throw Error(tr(
                    "Its units have changed places in the list. Keep the battle as a check again"));
        }
    }
};

class GridHooks : public ArenaHooks
{
public:
    explicit GridHooks(Arena &arena)
        : m_arena(arena)
    {}

    bool prepareDefence(PreparedAttack &attack, const std::string &damageType, int defender,
                        const Character &attacker) override
    {
        // Immunity holds in any mode.
        if (contains(m_arena.characterOf(defender).flags,
                     std::string(immunityPrefix) + damageType)) {
            attack.parts.get<GridAttack>().isImmune = true;
            addUnlessZero(attack.damageTerms, trNoop("immune"),
                          -std::max(attack.strike.dice.most() + sumOf(attack.damageTerms), 0));
        }
        if (!isOnGrid(m_arena.encounter().scenario, m_arena.encounter().rules))
            return false;
        attack.strike.defence = 0; // which guard it is shows only when the blow falls
        const GridRules &rules = m_arena.encounter().rules.parts.get<GridRules>();
        for (const std::string &skill : rules.guardSkills) {
            if (rules.checksDefences) {
                const Terms terms = m_arena.defenceTerms(defender, skill, attacker);
                attack.parts.get<GridAttack>().guards.push_back({sumOf(terms), terms});
            }
        }
        return true;
    }

private:
    Arena &m_arena;
};

class GridFightRules : public FightRules
{
    void enlist(Combatant &combatant, const Scenario &, const Content &content) const override
    {
        for (const std::string &skill : orderedSkills(combatant.orders)) {
            if (content.rules().has(gridSystem) && content.skills.contains(skill))
                requireUsable(content, {RecordKind::Skill, skill});
        }
    }

    std::unique_ptr<ArenaHooks> makeHooks(Arena &arena) const override
    {
        return arena.encounter().rules.has(gridSystem) ? std::make_unique<GridHooks>(arena)
                                                       : nullptr;
    }
};

} // namespace

void addGridMode(Registry &registry)
{
    registry.add(&simultaneousMode);
    registry.add(PurposeSpec{orderPurpose, "order", trNoop("order")});
    registry.add(PurposeSpec{luckPurpose, "luck", trNoop("luck")});
    registry.add(PurposeSpec{.id = luckInDealingPurpose,
                             .key = "luck_in_dealing",
                             .noun = trNoop("luck in dealing"),
                             .isToldEarly = true});
    registry.add(
        PurposeSpec{luckInTakingPurpose, "luck_in_taking", trNoop("luck in taking"), true, true});
    registry.add(PurposeSpec{luckInSufferingPurpose, "luck_in_suffering",
                             trNoop("luck in suffering"), true, true});
    registry.implement<FightMode, GridMode>();
    registry.implement<FightRules, GridFightRules>();
}

} // namespace skillwright
