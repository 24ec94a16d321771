#include "engine/combat/moves.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

AttackKind kindFor(bool ranged)
{
    return ranged ? AttackKind::Ranged : AttackKind::Melee;
}

Move weaponMove(std::string name, const Weapon &weapon, const Wording &wording)
{
    return {.name = std::move(name),
            .blow =
                weapon.blow.empty() ? wording.blows.valueOr(weapon.type, "attack") : weapon.blow,
            .skill = weapon.skill,
            .kind = kindFor(weapon.ranged),
            .diceText = weapon.damage,
            .dice = DiceSum::parse(weapon.damage),
            .damageType = weapon.type,
            .toHit = weapon.toHit,
            .range = weapon.range,
            .parts = weapon.parts};
}

Move attackMove(const SkillAttack &attack)
{
    return {.blow = attack.blow,
            .kind = kindFor(attack.ranged),
            .diceText = attack.damage,
            .dice = DiceSum::parse(attack.damage),
            .damageType = attack.type,
            .toHit = attack.toHit,
            .everyRounds = attack.everyRounds,
            .range = attack.range,
            .parts = attack.parts};
}

Move spellMove(const Spell &spell, int power, const Rules &rules)
{
    const std::vector<std::string> pools = rules.poolNames();
    return {.blow = spell.blow,
            .kind = AttackKind::Spell,
            .diceText = power == 1 ? spell.dice : format("{} \u00d7 ({})", power, spell.dice),
            .dice = DiceSum::parse(spell.dice).times(power),
            .damageType = spell.type,
            .toHit = spell.toHit,
            .heals = spell.effect == SpellEffect::Heal,
            .power = power,
            .pool = static_cast<int>(std::ranges::find(pools, spell.pool) - pools.begin()),
            .everyRounds = spell.everyRounds,
            .range = spell.range,
            .parts = spell.parts};
}

} // namespace

Move moveOf(const SkillDefinition &skill, int power, const Rules &rules)
{
    Move move =
        skill.spell ? spellMove(*skill.spell, power, rules) : attackMove(skill.attack.value());
    move.name = skill.name;
    move.skill = skill.id;
    if (move.blow.empty())
        move.blow = skill.name;
    return move;
}

Move plannedMove(const PlanStep &step, const Character &character, const Encounter &encounter)
{
    const SkillDefinition &skill = *encounter.catalogue.find(step.skill);
    const SkillRow *row = character.skills.find(step.skill);
    if (!row)
        throw Error(
            tr("{} plans to use {}, but does not have that skill", character.name, skill.name));
    const int power = step.power.value_or(row->highestPower());
    if (skill.spell && (power < row->lowestPower() || power > row->highestPower())) {
        throw Error(tr("{} cannot cast {} at power {}, only from {} to {}", character.name,
                       skill.name, power, row->lowestPower(), row->highestPower()));
    }
    if (skill.spell && (power < 1 || power > limits::powerLevel))
        throw Error(tr("{} would cast {} at power {}; a power level is from 1 to {}",
                       character.name, skill.name, power, limits::powerLevel));
    Move move = moveOf(skill, power, encounter.rules);
    move.step = step;
    // Healing waits for a wound.
    move.belowPercent = move.heals ? step.belowPercent.value_or(100) : step.belowPercent;
    return move;
}

std::vector<Move> usualMoves(const Combatant &fighter, const Encounter &encounter)
{
    std::vector<Move> moves;
    for (const PlanStep &step : fighter.orders.plan) {
        moves.push_back(plannedMove(step, fighter.character, encounter));
        moves.back().cooldown =
            static_cast<int>(std::ranges::find(moves, step.skill, &Move::skill) - moves.begin());
    }
    const Rules &rules = encounter.rules;
    if (!fighter.loadout.mainHand)
        moves.push_back(weaponMove("Unarmed", rules.combat.unarmed, rules.wording));
    for (const std::optional<Item> *hand : {&fighter.loadout.mainHand, &fighter.loadout.offHand}) {
        if (const std::optional<Item> &item = *hand; item && item->weapon) {
            moves.push_back(weaponMove(item->name, *item->weapon, rules.wording));
            moves.back().isItem = !item->id.empty();
        }
    }
    return moves;
}

void setReach(std::vector<Move> &moves, int reachOfMelee)
{
    for (Move &move : moves)
        move.reach = std::max(move.kind == AttackKind::Melee ? 0 : move.range, reachOfMelee);
}

} // namespace skillwright
