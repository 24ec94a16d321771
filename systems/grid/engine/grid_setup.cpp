#include "systems/grid/engine/grid_setup.h"

#include "engine/core/limits.h"
#include "engine/core/lists.h"

namespace skillwright {
namespace {

UnitSetup::Speed speedFrom(Terms terms)
{
    std::erase_if(terms, [](const Modifier &term) { return term.amount == 0; });
    const int total = sumOf(terms);
    return {std::move(terms), total};
}

/// The class's rating for the kind of attack, and that of the weapon class or the spell.
UnitSetup::Speed attackSpeed(const Move &move, const Character &character,
                             const Encounter &encounter)
{
    const std::string_view stat = speedStats.at(static_cast<size_t>(move.kind));
    const int rating =
        std::clamp(statOf(character, stat, encounter.rules), -limits::rating, limits::rating);
    Terms terms{{std::string(stat.substr(0, stat.find('_'))), rating}};
    if (const SkillDefinition *skill = encounter.catalogue.find(move.skill))
        terms.push_back({skill->name, std::clamp(skill->parts.get<GridSkill>().rating,
                                                 -limits::rating, limits::rating)});
    return speedFrom(std::move(terms));
}

int numberOf(const std::string &name, const std::optional<Lasting> &lasting,
             std::vector<Charm> &charms)
{
    if (!lasting)
        return Charm::none;
    const Charm charm{name, *lasting};
    appendOnce(charms, charm);
    return static_cast<int>(std::ranges::find(charms, charm) - charms.begin());
}

std::vector<UnitSetup::Flask> potionsIn(const Loadout &loadout, std::vector<Charm> &charms)
{
    std::vector<UnitSetup::Flask> potions;
    for (const Item &item : loadout.inUse) {
        const auto same = std::ranges::find(
            potions, item.id, [](const UnitSetup::Flask &flask) { return flask.item->id; });
        if (same != potions.end())
            ++same->count;
        else if (item.parts.get<GridItem>().potion)
            potions.push_back(
                {&item, 1,
                 numberOf(item.name, item.parts.get<GridItem>().potion->lasting, charms)});
    }
    return potions;
}

int subjectOf(const Order &order, const PreparedFighter &fighter, const UnitSetup &setup)
{
    if (order.kind == OrderKind::Move || (order.kind == OrderKind::Attack && order.with.empty()))
        return fighter.mainHand;
    for (int index = 0; order.kind == OrderKind::Use && index < countOf(setup.potions); ++index) {
        if (setup.potions[index].item->id == order.with)
            return index;
    }
    for (int index = 0; order.kind != OrderKind::Use && index < countOf(fighter.moves); ++index) {
        if (const Move &move = fighter.moves[index].move; move.step && move.skill == order.with)
            return index;
    }
    return Action::unknown;
}

UnitSetup setupOf(int unit, const Arena &arena, std::vector<Charm> &charms)
{
    const Encounter &encounter = arena.encounter();
    const Combatant &combatant = encounter.fighters[unit];
    const PreparedFighter &fighter = arena.fighters()[unit];
    const Loadout &loadout = combatant.loadout;
    const std::vector<std::string> &flags = combatant.character.flags;

    Terms slowing = loadout.bonuses(&GridBonus::slows);
    for (Modifier &term : slowing)
        term.amount = -term.amount;
    UnitSetup setup{.actions = encounter.rules.parts.get<GridRules>().actions
                               + sumOf(loadout.bonuses(&GridBonus::actions)),
                    .hasLuck =
                        encounter.rules.has(luckSystem)
                        && encounter.scenario.sides[combatant.side].parts.get<MapSide>().heroes,
                    .luck = sumOf(loadout.bonuses(&GridBonus::luck)),
                    .walking = speedFrom(std::move(slowing)),
                    .potions = potionsIn(loadout, charms),
                    .hasMeleeWeapon = loadout.mainHand && loadout.meets(DefenceNeed::MeleeWeapon)
                                      && !loadout.mainHand->weapon->ranged,
                    .hasShield = loadout.meets(DefenceNeed::Shield),
                    .parriesSpells = contains(flags, spellParryFlag)};
    for (size_t guard = 0; guard < allGuards.size(); ++guard)
        setup.freeGuards.at(guard) = contains(flags, freeGuardFlags.at(guard));
    for (const PreparedMove &each : fighter.moves) {
        setup.speeds.push_back(attackSpeed(each.move, combatant.character, encounter));
        setup.charms.push_back(
            numberOf(each.move.name, each.move.parts.get<GridSpell>().lasting, charms));
    }
    for (const RoundOrders &given : combatant.orders.parts.get<GridFighter>().byHand) {
        std::vector<Action> &actions = setup.orders[given.round];
        for (const Order &order : given.actions)
            actions.push_back({order.kind, subjectOf(order, fighter, setup), order.at});
    }
    return setup;
}

} // namespace

const UnitSetup::Speed &UnitSetup::speedOf(const Action &action) const
{
    static const Speed plain;
    if (action.kind == OrderKind::Move)
        return walking;
    return action.kind == OrderKind::Use || action.what == Action::unknown ? plain
                                                                           : speeds[action.what];
}

bool UnitSetup::canGuard(Guard guard, const Move &against) const
{
    const bool isSpell = against.kind == AttackKind::Spell;
    if (guard == Guard::Parry)
        return hasMeleeWeapon
               && (isSpell ? parriesSpells && against.parts.get<GridSpell>().area == 0
                           : against.kind == AttackKind::Melee);
    return guard == Guard::Dodge || (hasShield && !isSpell);
}

GridSetup::GridSetup(const Arena &arena)
{
    int potions = 0;
    for (int unit = 0; unit < countOf(arena.fighters()); ++unit) {
        units.push_back(setupOf(unit, arena, charms));
        units.back().firstPotion = potions;
        potions += countOf(units.back().potions);
    }
}

} // namespace skillwright
