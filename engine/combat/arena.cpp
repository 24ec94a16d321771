#include "engine/combat/arena.h"

#include "engine/combat/defences.h"
#include "engine/combat/fight_rules.h"
#include "engine/combat/health.h"
#include "engine/combat/presence.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/design/uses.h"
#include "engine/skills/character_rules.h"

#include <set>

namespace skillwright {
namespace {

/// All of a fighter that an attack on it can depend on.
Combatant nameless(Combatant fighter)
{
    fighter.orders.name = fighter.listedName = fighter.character.name = fighter.character.id = {};
    fighter.origin = {};
    return fighter;
}

Character atStartOfFight(Character character, const Scenario &scenario)
{
    if (!scenario.startTime) {
        for (int position = 0; position < character.skills.size(); ++position)
            character.skills[position].timerEnds.reset();
    }
    return character;
}

} // namespace

int PreparedFighter::usualMove() const
{
    const auto isUsual = [](const PreparedMove &each) {
        const Move &move = each.move;
        return !move.step
               || (each.known && move.everyRounds == 1 && !move.belowPercent && !move.leavesEffect);
    };
    return static_cast<int>(std::ranges::find_if(moves, isUsual) - moves.begin());
}

Arena::Arena(const Encounter &encounter)
    : m_encounter(encounter)
    , m_toHit(toHitFormula, encounter.rules, encounter.catalogue)
    , m_defence(defenceFormula, encounter.rules, encounter.catalogue)
    , m_damageBonus(damageBonusFormula, encounter.rules, encounter.catalogue)
    , m_spellCost(spellCostFormula, encounter.rules, encounter.catalogue)
    , m_initiative(initiativeFormula, encounter.rules, encounter.catalogue)
    , m_trainer(encounter.rules, encounter.catalogue, encounter.ladders)
{
    for (const FightRules *system : implementationsOf<FightRules>()) {
        if (std::unique_ptr<ArenaHooks> hooks = system->makeHooks(*this))
            m_hooks.push_back(std::move(hooks));
    }
    findKinds();
    for (int fighter = 0; fighter < countOf(encounter.fighters); ++fighter) {
        m_characters.push_back(
            atStartOfFight(encounter.fighters[fighter].character, encounter.scenario));
        m_fighters.push_back(enter(fighter));
    }
    for (int fighter = 0; m_traits.hasPreparedAttacks && fighter < countOf(m_fighters); ++fighter) {
        findBands(fighter);
        prepareOwn(fighter);
        for (const int other : m_firstOfKind)
            prepareAttacks(fighter, other);
    }
}

Arena::~Arena() = default;

/// Those who learn grow apart, so each of them is a kind of its own.
void Arena::findKinds()
{
    std::vector<Combatant> samples;
    std::vector<int> kinds;
    for (const Combatant &fighter : m_encounter.fighters) {
        Combatant sample = nameless(fighter);
        const auto found =
            m_encounter.scenario.learning ? samples.end() : std::ranges::find(samples, sample);
        if (found == samples.end())
            m_firstOfKind.push_back(countOf(kinds));
        kinds.push_back(static_cast<int>(found - samples.begin()));
        if (found == samples.end())
            samples.push_back(std::move(sample));
    }
    m_kinds = std::make_shared<const std::vector<int>>(std::move(kinds));
}

/// What stays fixed for the whole fight.
PreparedFighter Arena::enter(int fighter)
{
    const Combatant &combatant = m_encounter.fighters[fighter];
    const Rules &rules = m_encounter.rules;
    const Catalogue &catalogue = m_encounter.catalogue;
    const FormulaInputs inputs{.self = &combatant.character};

    if (!m_traits.hasPresence && (comesOrGoes(combatant.orders) || combatant.orders.startHealth))
        throw Error(tr("{} begins wounded, joins late or flees, which this mode does not "
                       "allow. Clear those fields",
                       combatant.character.name));
    PreparedFighter prepared{.side = combatant.side};
    prepared.maxHealth = combatant.orders.health
                             ? *combatant.orders.health
                             : maximumFrom(termsOf(Maximum::Health, combatant.character,
                                                   combatant.loadout, rules, catalogue),
                                           1);
    if (prepared.maxHealth < 1) {
        throw Error(tr("The Health formula gives {} for {}; a fighter needs at least 1",
                       prepared.maxHealth, combatant.character.name));
    }
    prepared.maxHealth = m_encounter.mode().maxHealthOf(combatant, m_encounter, prepared.maxHealth);
    prepared.pools.push_back(maximumFrom(
        termsOf(Maximum::Mana, combatant.character, combatant.loadout, rules, catalogue), 0));
    for (const PoolSpec &pool : ruleSystems().all<PoolSpec>()) {
        if (rules.has(pool.system))
            prepared.pools.push_back(Formula(*pool.size, rules, catalogue).whole(inputs));
    }
    for (const auto &[pool, size] : rules.combat.pools)
        prepared.pools.push_back(Formula(pool, size, {}, rules, catalogue).whole(inputs));

    for (size_t pool = 0; m_encounter.mode().isPlainRounds() && pool < prepared.pools.size();
         ++pool)
        prepared.pools[pool] =
            std::min(prepared.pools[pool],
                     combatant.orders.startPools.valueOr(rules.poolNames()[pool], INT_MAX));

    for (int other = 0; other < countOf(m_encounter.fighters); ++other) {
        if (m_encounter.fighters[other].side != combatant.side)
            prepared.foes.push_back(other);
    }
    const auto others = std::ranges::stable_partition(prepared.foes, [&](int foe) {
        return m_encounter.fighters[foe].listedName == combatant.orders.target;
    });
    prepared.targets = countOf(prepared.foes) - countOf(others);

    for (Move &move : m_encounter.mode().movesOf(combatant, m_encounter))
        prepared.moves.push_back(
            {.move = std::move(move), .against = {m_kinds, countOf(m_firstOfKind)}});
    if (fighter > 0)
        prepared.firstMove = m_fighters.back().firstMove + countOf(m_fighters.back().moves);
    prepared.mainHand = m_traits.hasPreparedAttacks ? countOf(combatant.orders.plan) : 0;
    prepared.hasOffHand = m_traits.hasOffHand && countOf(prepared.moves) > prepared.mainHand + 1;
    return prepared;
}

void Arena::findBands(int fighter)
{
    PreparedFighter &prepared = m_fighters[fighter];
    const bool hasAllies = prepared.foes.size() + 1 < m_fighters.size();
    std::set<int> starts{0, 1};
    for (const Injury &injury : m_encounter.rules.combat.injuries)
        starts.insert(healthAtPercent(injury.belowPercent, prepared.maxHealth));
    if (const std::optional<Flight> &flight = m_encounter.fighters[fighter].orders.flees;
        flight && flight->belowPercent)
        starts.insert(healthAtPercent(*flight->belowPercent, prepared.maxHealth));
    for (const PreparedFighter &watcher : m_fighters) {
        for (const PreparedMove &each : watcher.moves) {
            const Move &move = each.move;
            if (!move.belowPercent
                || (move.heals ? watcher.side != prepared.side : &watcher != &prepared))
                continue;
            starts.insert(healthAtPercent(*move.belowPercent, prepared.maxHealth));
            prepared.isCompared |= move.heals && hasAllies;
        }
    }
    prepared.bands = {starts.begin(), starts.end()};
}

void Arena::prepareAround(int fighter)
{
    if (!m_traits.hasPreparedAttacks)
        return;
    prepareOwn(fighter);
    for (int other = 0; other < countOf(m_fighters); ++other) {
        prepareAttacks(fighter, other);
        prepareAttacks(other, fighter);
    }
}

/// What follows from the fighter's skills alone.
void Arena::prepareOwn(int fighter)
{
    PreparedFighter &prepared = m_fighters[fighter];
    const Character &character = m_characters[fighter];
    const CombatRules &combat = m_encounter.rules.combat;
    if (combat.turnOrder == TurnOrder::Initiative)
        prepared.initiative = m_initiative.whole({.self = &character});

    prepared.offHandTerms = {{m_encounter.catalogue.nameOf(combat.dualWieldSkill),
                              character.skills.currOf(combat.dualWieldSkill).whole()}};
    for (const auto &hooks : m_hooks)
        hooks->addToCheck(prepared.offHandTerms, character, combat.dualWieldSkill);
    appendAll(prepared.offHandTerms, circumstances(fighter));
    prepared.offHandTarget = sumOf(prepared.offHandTerms);

    for (PreparedMove &each : prepared.moves) {
        each.known = character.skills.currOf(each.move.skill).isPositive();
        if (!each.known && each.move.step)
            continue;
        FormulaInputs inputs = inputsFor(character, each.move.skill, m_encounter.ladders);
        inputs.power = each.move.power;
        inputs.weapon = &each.move.parts;
        inputs.place = &m_encounter.scenario.parts;
        for (const auto &hooks : m_hooks)
            hooks->prepareMove(each, inputs);
        if (each.move.kind == AttackKind::Spell)
            each.cost = std::max(m_spellCost.whole(inputs), 0);
    }

    for (const auto &hooks : m_hooks)
        hooks->prepareFighter(prepared, fighter);
}

void Arena::prepareAttacks(int attacker, int foe)
{
    if (!m_traits.strikesAllies && m_fighters[attacker].side == m_fighters[foe].side)
        return;
    for (PreparedMove &each : m_fighters[attacker].moves) {
        // A planned skill that has yet to branch is prepared when it does.
        if (each.known || !each.move.step)
            each.against[foe] = prepareAttack(attacker, each.move, foe);
    }
}

FormulaInputs Arena::inputsOfAttack(int attacker, const Move &move, int foe) const
{
    FormulaInputs inputs = inputsFor(m_characters[attacker], move.skill, m_encounter.ladders);
    inputs.foe = &m_characters[foe];
    inputs.weapon = &move.parts;
    inputs.place = &m_encounter.scenario.parts;
    return inputs;
}

PreparedAttack Arena::additionsTo(const Move &move, int attacker, int foe) const
{
    PreparedAttack attack;
    for (const auto &hooks : m_hooks)
        hooks->addToAttack(attack, inputsOfAttack(attacker, move, foe));
    return attack;
}

PreparedAttack Arena::prepareAttack(int attacker, const Move &move, int foe)
{
    const Rules &rules = m_encounter.rules;
    PreparedAttack attack{.strike = {.die = rules.die, .dice = move.dice}};
    const FormulaInputs inputs = inputsOfAttack(attacker, move, foe);

    attack.toHitTerms = baseTerms(m_toHit, attacker, move.skill, m_characters[foe]);
    for (const auto &hooks : m_hooks)
        hooks->addToAttack(attack, inputs);
    addUnlessZero(attack.toHitTerms, move.name, move.toHit);
    appendAll(attack.toHitTerms, circumstances(attacker));
    attack.strike.toHit = sumOf(attack.toHitTerms);

    if (const SkillDefinition *skill = m_encounter.catalogue.find(move.skill))
        addUnlessZero(attack.damageTerms, rules.ranks[inputs.rank].name,
                      skill->rankBonus.damage * inputs.rank);

    if (!move.heals) {
        if (const int bonus = m_damageBonus.whole(inputs); bonus != 0)
            attack.damageTerms.push_back(
                {.reason = trNoop("bonus"),
                 .amount = bonus,
                 .working = {m_damageBonus.working(inputs, m_encounter.catalogue)}});
        // No bonus makes a wound of a spell that only leaves its charm.
        if (move.leavesEffect && move.dice.most() == 0)
            attack.damageTerms.clear();
        prepareDefence(attack, move.kind, move.damageType, foe, m_characters[attacker]);
        for (const auto &hooks : m_hooks)
            hooks->finishAttack(attack, move, inputs);
    }
    attack.strike.offset = sumOf(attack.damageTerms);
    return attack;
}

void Arena::prepareDefence(PreparedAttack &attack, AttackKind kind, const std::string &damageType,
                           int defender, const Character &attacker)
{
    const Loadout &loadout = m_encounter.fighters[defender].loadout;
    Terms armour;
    for (const Item &item : loadout.inUse)
        addUnlessZero(armour, item.name, -item.armour.valueOr(damageType, 0));
    attack.strike.armour = -sumOf(armour);
    attack.armourTerms = countOf(armour);
    appendAll(attack.damageTerms, armour);
    if (std::ranges::any_of(m_hooks, [&](const auto &hooks) {
            return hooks->prepareDefence(attack, damageType, defender, attacker);
        }))
        return;
    if (const Defence *defence =
            defenceAgainst(kind, m_characters[defender], loadout, m_encounter.rules)) {
        attack.defenceSkill = defence->skill;
        attack.defenceTerms = baseTerms(m_defence, defender, defence->skill, attacker);
        attack.strike.defence = sumOf(attack.defenceTerms);
    }
}

Terms Arena::circumstances(int fighter) const
{
    Terms terms = m_encounter.scenario.modifiers;
    appendAll(terms, m_encounter.fighters[fighter].orders.modifiers);
    return terms;
}

/// A formula's result, and what rule systems add. If the result is not simply the skill, the reason
/// says what the skill was.
Terms Arena::baseTerms(Formula &formula, int user, const std::string &skill, const Character &foe)
{
    FormulaInputs inputs = inputsFor(m_characters[user], skill, m_encounter.ladders);
    inputs.foe = &foe;
    const int amount = formula.whole(inputs);
    const std::string name = m_encounter.catalogue.nameOf(skill);
    Terms terms{{amount == inputs.skill ? name : format("{} {} gives", name, inputs.skill),
                 amount,
                 {},
                 {formula.working(inputs, m_encounter.catalogue)}}};
    for (const auto &hooks : m_hooks)
        hooks->addToCheck(terms, m_characters[user], skill);
    return terms;
}

void Arena::forget()
{
    for (int fighter = 0; fighter < countOf(m_characters); ++fighter)
        m_characters[fighter] =
            atStartOfFight(m_encounter.fighters[fighter].character, m_encounter.scenario);
    for (const int fighter : m_changed)
        prepareAround(fighter);
    m_changed.clear();
}

void Arena::recall(int fighter, const Character &character)
{
    m_characters[fighter] = character;
    prepareAround(fighter);
    appendOnce(m_changed, fighter);
}

Instant Arena::timeOf(int round) const
{
    return m_encounter.scenario.startTime.value_or(Instant())
           + std::chrono::seconds(m_encounter.rules.combat.roundSeconds) * (round - 1);
}

void addUnlessZero(Terms &terms, std::string reason, int amount)
{
    if (amount != 0)
        terms.push_back({std::move(reason), amount});
}

} // namespace skillwright
