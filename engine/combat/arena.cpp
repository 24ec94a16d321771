#include "engine/combat/arena.h"

#include "engine/combat/health.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"

#include "engine/experience/levels.h"

#include <set>

namespace skillwright {
namespace {

void addUnlessZero(Terms &terms, std::string reason, int amount)
{
    if (amount != 0)
        terms.push_back({std::move(reason), amount});
}

const Defence *defenceAgainst(AttackKind kind, const Character &defender, const Loadout &loadout,
                              const Rules &rules)
{
    for (const Defence &defence : rules.combat.defences) {
        if (defender.skills.currOf(defence.skill).isPositive() && contains(defence.against, kind)
            && (!defence.needs || loadout.meets(*defence.needs))) {
            return &defence;
        }
    }
    return nullptr;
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

Arena::Arena(const Encounter &encounter)
    : m_encounter(encounter)
    , m_toHit(FormulaId::ToHit, encounter.rules, encounter.catalogue)
    , m_defence(FormulaId::Defence, encounter.rules, encounter.catalogue)
    , m_damageBonus(FormulaId::DamageBonus, encounter.rules, encounter.catalogue)
    , m_spellCost(FormulaId::SpellCost, encounter.rules, encounter.catalogue)
    , m_initiative(FormulaId::Initiative, encounter.rules, encounter.catalogue)
    , m_trainer(encounter.rules, encounter.catalogue, encounter.ladders)
{
    if (encounter.rules.hasExperience())
        m_byLevel.emplace(
            LevelFormulas{{FormulaId::WeaponClass, encounter.rules, encounter.catalogue},
                          {FormulaId::LevelDamage, encounter.rules, encounter.catalogue}});
    for (int fighter = 0; fighter < countOf(encounter.fighters); ++fighter) {
        m_characters.push_back(
            atStartOfFight(encounter.fighters[fighter].character, encounter.scenario));
        m_fighters.push_back(enter(fighter));
    }
    for (int fighter = 0; fighter < countOf(m_fighters); ++fighter) {
        findBands(fighter);
        prepareOwn(fighter);
        for (const int foe : m_fighters[fighter].foes)
            prepareAttacks(fighter, foe);
    }
}

/// What stays fixed for the whole fight.
PreparedFighter Arena::enter(int fighter)
{
    const Combatant &combatant = m_encounter.fighters[fighter];
    const Rules &rules = m_encounter.rules;
    const Catalogue &catalogue = m_encounter.catalogue;
    const FormulaInputs inputs{.self = &combatant.character};

    PreparedFighter prepared{.side = combatant.side};
    prepared.maxHealth = combatant.orders.health
                             ? *combatant.orders.health
                             : Formula(FormulaId::Health, rules, catalogue).whole(inputs);
    if (m_byLevel && !combatant.orders.health)
        prepared.maxHealth = std::min(
            prepared.maxHealth + Formula(FormulaId::LevelHealth, rules, catalogue).whole(inputs),
            limits::number);
    if (prepared.maxHealth < 1) {
        throw Error(format("The Health formula gives {} for {}; a fighter needs at least 1",
                           prepared.maxHealth, combatant.character.name));
    }
    prepared.pools.push_back(Formula(FormulaId::Mana, rules, catalogue).whole(inputs));
    if (m_byLevel)
        prepared.pools.push_back(Formula(FormulaId::Grace, rules, catalogue).whole(inputs));
    for (const auto &[pool, size] : rules.combat.pools)
        prepared.pools.push_back(Formula(pool, size, {}, rules, catalogue).whole(inputs));

    for (int other = 0; other < countOf(m_encounter.fighters); ++other) {
        if (m_encounter.fighters[other].side != combatant.side)
            prepared.foes.push_back(other);
    }
    std::ranges::stable_partition(prepared.foes, [&](int foe) {
        return m_encounter.fighters[foe].listedName == combatant.orders.target;
    });

    for (Move &move : movesOf(combatant, m_encounter))
        prepared.moves.push_back(
            {.move = std::move(move),
             .against = std::vector<PreparedAttack>(m_encounter.fighters.size())});
    if (fighter > 0)
        prepared.firstMove = m_fighters.back().firstMove + countOf(m_fighters.back().moves);
    prepared.mainHand = countOf(combatant.orders.plan);
    prepared.hasOffHand = countOf(prepared.moves) > prepared.mainHand + 1;
    return prepared;
}

void Arena::findBands(int fighter)
{
    PreparedFighter &prepared = m_fighters[fighter];
    const bool hasAllies = prepared.foes.size() + 1 < m_fighters.size();
    std::set<int> starts{0, 1};
    for (const Injury &injury : m_encounter.rules.combat.injuries)
        starts.insert(healthAtPercent(injury.belowPercent, prepared.maxHealth));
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
    prepareOwn(fighter);
    for (const int foe : m_fighters[fighter].foes) {
        prepareAttacks(fighter, foe);
        prepareAttacks(foe, fighter);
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
    appendAll(prepared.offHandTerms, circumstances(fighter));
    prepared.offHandTarget = sumOf(prepared.offHandTerms);

    for (PreparedMove &each : prepared.moves) {
        each.known = character.skills.currOf(each.move.skill).isPositive();
        if (each.known && each.move.kind == AttackKind::Spell) {
            FormulaInputs inputs = inputsFor(character, each.move.skill, m_encounter.ladders);
            inputs.power = each.move.power;
            each.cost = std::max(m_spellCost.whole(inputs), 0);
        }
    }
}

void Arena::prepareAttacks(int attacker, int foe)
{
    for (PreparedMove &each : m_fighters[attacker].moves) {
        // A planned skill that has yet to branch is prepared when it does.
        if (each.known || !each.move.step)
            each.against[foe] = prepareAttack(attacker, each.move, foe);
    }
}

PreparedAttack Arena::prepareAttack(int attacker, const Move &move, int foe)
{
    const Rules &rules = m_encounter.rules;
    PreparedAttack attack{.strike = {.die = rules.die, .dice = move.dice}};

    FormulaInputs inputs = inputsFor(m_characters[attacker], move.skill, m_encounter.ladders);
    inputs.foe = &m_characters[foe];

    attack.toHitTerms = {baseTerm(m_toHit, attacker, move.skill, foe)};
    if (m_byLevel) {
        addUnlessZero(attack.toHitTerms, "weapon class", m_byLevel->weaponClass.whole(inputs));
        addUnlessZero(attack.damageTerms, "level", m_byLevel->damage.whole(inputs));
    }
    addUnlessZero(attack.toHitTerms, move.name, move.toHit);
    appendAll(attack.toHitTerms, circumstances(attacker));
    attack.strike.toHit = sumOf(attack.toHitTerms);

    if (const SkillDefinition *skill = m_encounter.catalogue.find(move.skill))
        addUnlessZero(attack.damageTerms, rules.ranks[inputs.rank].name,
                      skill->rankBonus.damage * inputs.rank);

    if (!move.heals) {
        const Loadout &loadout = m_encounter.fighters[foe].loadout;
        addUnlessZero(attack.damageTerms, "bonus", m_damageBonus.whole(inputs));
        for (const Item &item : loadout.inUse)
            addUnlessZero(attack.damageTerms, item.name, -item.armour.valueOr(move.damageType, 0));
        if (const Defence *defence = defenceAgainst(move.kind, m_characters[foe], loadout, rules)) {
            attack.defenceSkill = defence->skill;
            attack.defenceTerms = {baseTerm(m_defence, foe, defence->skill, attacker)};
            attack.strike.defence = sumOf(attack.defenceTerms);
        }
    }
    attack.strike.offset = sumOf(attack.damageTerms);
    return attack;
}

Terms Arena::circumstances(int fighter) const
{
    Terms terms = m_encounter.scenario.modifiers;
    appendAll(terms, m_encounter.fighters[fighter].orders.modifiers);
    return terms;
}

/// A formula's result. If that is not simply the skill, the reason says what the skill was.
Modifier Arena::baseTerm(Formula &formula, int user, const std::string &skill, int foe)
{
    FormulaInputs inputs = inputsFor(m_characters[user], skill, m_encounter.ladders);
    inputs.foe = &m_characters[foe];
    const int amount = formula.whole(inputs);
    const std::string name = m_encounter.catalogue.nameOf(skill);
    return {amount == inputs.skill ? name : format("{} {} gives", name, inputs.skill), amount};
}

std::vector<FighterGain> Arena::learnFromAttack(ActionKey action, int move, int foe,
                                                const StrikeResult &result, bool felled)
{
    std::vector<Use> uses;
    const auto addCheck = [&](const Formula &formula, int user, const std::string &skill,
                              std::optional<int> opponent, bool succeeded) {
        uses.push_back({user, skill, succeeded});
        for (const std::string &named : formula.ownSkills()) {
            if (named != skill)
                uses.push_back({user, named, succeeded});
        }
        if (opponent) {
            for (const std::string &named : formula.foeSkills())
                uses.push_back({*opponent, named, !succeeded});
        }
    };
    const PreparedMove &used = m_fighters[action.actor].moves[move];
    addCheck(m_toHit, action.actor, used.move.skill,
             used.move.heals ? std::nullopt : std::optional(foe), result.hit.succeeded());
    if (Awarder *awarder = m_trainer.awarder(); awarder && felled)
        uses.front().bonus =
            awarder->worthOfFoe(m_characters[action.actor], used.move.skill, m_characters[foe]);
    if (result.contested)
        addCheck(m_defence, foe, used.against[foe].defenceSkill, action.actor, !result.landed);
    return exercise(uses, action.round);
}

std::vector<FighterGain> Arena::learnFromOffHand(ActionKey action, bool succeeded)
{
    return exercise({{action.actor, m_encounter.rules.combat.dualWieldSkill, succeeded}},
                    action.round);
}

std::vector<FighterGain> Arena::exercise(const std::vector<Use> &uses, int round)
{
    const Instant now = m_encounter.scenario.startTime.value_or(Instant())
                        + std::chrono::seconds(m_encounter.rules.combat.roundSeconds) * (round - 1);
    std::vector<FighterGain> gains;
    for (const Use &use : uses) {
        Character &user = m_characters[use.fighter];
        const auto overall = [&] {
            return m_byLevel ? totalLevel(user, m_encounter.rules.experience) : 1;
        };
        const int overallBefore = overall();
        Gain gain = m_trainer.exercise(
            user, use.skill, use.succeeded ? Outcome::Success : Outcome::Failure, now, use.bonus);
        if (!gain.gained() && !gain.award)
            continue;
        const bool levelled = gain.award && (gain.award->newLevel || overall() != overallBefore);
        // Formulas and ranks see only whole parts, so most gains move no number.
        if (gain.to.whole() != gain.from.whole() || !gain.branched.empty() || levelled) {
            prepareAround(use.fighter);
            appendOnce(m_changed, use.fighter);
        }
        gains.push_back({use.fighter, std::move(gain)});
    }
    return gains;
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

} // namespace skillwright
