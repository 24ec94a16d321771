#include "engine/combat/encounter.h"

#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/combat/fight_mode.h"
#include "engine/combat/fight_rules.h"
#include "engine/content/fighter_names.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/tree_edits.h"

namespace skillwright {
namespace {

/// Parents come first in a tree, so what their growth opens grows too.
void grow(SkillTree &tree, int percent)
{
    for (int position = 0; position < tree.size(); ++position) {
        const SkillRow &row = tree[position];
        const long long way = std::max((row.values.max - row.values.st).raw(), 0);
        const Hundredths grown =
            row.values.st + Hundredths::fromRaw(static_cast<int>(way * percent / 100));
        if (row.isKnown() && grown != row.curr)
            setField(tree, position, Field::Curr, grown);
    }
}

Character madeFor(const Fighter &fighter, const Content &content)
{
    Character character = makeCharacter(content, fighter.lineage, fighterName(fighter, content));
    if (fighter.growth)
        grow(character.skills, std::clamp(*fighter.growth, 0, 100));
    for (const FightRules *system : implementationsOf<FightRules>())
        system->makeUp(character, fighter, content);
    return character;
}

Character characterBehind(const Content &content, const Fighter &fighter,
                          const CharacterLookup &lookUp)
{
    if (fighter.frozen)
        return *fighter.frozen;
    if (fighter.character.empty())
        return madeFor(fighter, content);
    return lookUp(fighter.character);
}

Character asOrdered(Character character, const Fighter &fighter, const Ladders &ladders,
                    const Content &content)
{
    if (!fighter.name.empty())
        character.name = fighter.name;
    for (const auto &[skill, curr] : fighter.skills)
        setFightingSkill(character.skills, skill, curr, ladders);
    for (const auto &[stat, value] : fighter.stats)
        character.stats[stat] = value;
    for (const FightRules *system : implementationsOf<FightRules>())
        system->order(character, fighter, content);
    return character;
}

} // namespace

Combatant makeCombatant(const Content &content, const Scenario &scenario, const Fighter &fighter,
                        const Ladders &ladders, const CharacterLookup &lookUp)
{
    Character origin = characterBehind(content, fighter, lookUp);
    Character character = asOrdered(origin, fighter, ladders, content);
    for (const SkillRow &row : character.skills)
        requireReadable(content, {RecordKind::Skill, row.skill});
    for (const PlanStep &step : fighter.plan)
        requireUsable(content, {RecordKind::Skill, step.skill});

    const std::vector<std::string> equipment = fighter.equipment.value_or(character.equipment);
    for (const std::string &item : equipment)
        requireUsable(content, {RecordKind::Item, item});
    Loadout loadout = Loadout::of(character, equipment, content);
    Combatant combatant{.orders = fighter,
                        .listedName = fighterName(fighter, content),
                        .origin = std::move(origin),
                        .character = std::move(character),
                        .loadout = std::move(loadout)};
    for (const FightRules *system : implementationsOf<FightRules>())
        system->enlist(combatant, scenario, content);
    return combatant;
}

void setFightingSkill(SkillTree &tree, const std::string &skill, Hundredths curr,
                      const Ladders &ladders)
{
    // An added skill can grow as far as any template would let it.
    if (!tree.find(skill))
        tree.append({.skill = skill, .values = {.st = curr, .max = ladders.of(skill).ceiling}});
    const int position = tree.positionOf(skill);
    setFields(tree, position,
              {{Field::Curr, curr}, {Field::Max, std::max(curr, tree[position].values.max)}});
}

Character fightingCharacter(const Content &content, const Fighter &fighter, const Ladders &ladders,
                            const CharacterLookup &lookUp)
{
    return asOrdered(characterBehind(content, fighter, lookUp), fighter, ladders, content);
}

const FightMode &Encounter::mode() const
{
    return inModeOf<FightMode>(scenario, rules);
}

std::string Encounter::sideName(int side) const
{
    if (const std::string &name = scenario.sides.at(side).name; !name.empty())
        return name;
    std::vector<std::string> names;
    for (const Combatant &fighter : fighters) {
        if (fighter.side == side)
            names.push_back(fighter.character.name);
    }
    return joined(names, ", ");
}

std::pair<int, int> Encounter::placeOf(int fighter) const
{
    const int side = fighters.at(fighter).side;
    return {side, fighter
                      - static_cast<int>(std::ranges::find(fighters, side, &Combatant::side)
                                         - fighters.begin())};
}

int Encounter::sideCalled(const std::string &name) const
{
    std::vector<std::string> names;
    for (int side = 0; side < sideCount(); ++side) {
        std::vector<std::string> listed;
        for (const Combatant &fighter : fighters) {
            if (fighter.side == side)
                listed.push_back(fighter.listedName);
        }
        names.push_back(sideName(side));
        if (names.back() == name || joined(listed, ", ") == name)
            return side;
    }
    throw Error(tr("No side is called '{}'.{}", name, suggestion(name, names)));
}

int Encounter::fighterCalled(const std::string &name) const
{
    std::vector<std::string> names;
    for (const Combatant &fighter : fighters) {
        if (fighter.character.name == name || fighter.listedName == name)
            return countOf(names);
        names.push_back(fighter.character.name);
    }
    throw Error(tr("No fighter is called '{}'.{}", name, suggestion(name, names)));
}

Encounter makeEncounter(const Content &content, const std::string &scenarioId,
                        const CharacterLookup &lookUp, std::optional<Ladders> ladders)
{
    requireUsable(content, {RecordKind::Project, {}});
    requireUsable(content, {RecordKind::Scenario, scenarioId});
    Encounter encounter{.scenario = *content.scenarios.find(scenarioId),
                        .rules = content.rules(),
                        .catalogue = content.skills,
                        .ladders = ladders ? *std::move(ladders) : Ladders(content)};
    for (int side = 0; side < countOf(encounter.scenario.sides); ++side) {
        for (const Fighter &fighter : encounter.scenario.sides[side].fighters) {
            try {
                encounter.fighters.push_back(
                    makeCombatant(content, encounter.scenario, fighter, encounter.ladders, lookUp));
                encounter.fighters.back().side = side;
            } catch (const Error &error) {
                throw Error(format("{} > {}: {}", encounter.scenario.name,
                                   fighterName(fighter, content), error.what()));
            }

            for (const SkillRow &row : encounter.fighters.back().character.skills) {
                if (encounter.scenario.learning && content.skills.contains(row.skill))
                    requireUsable(content, {RecordKind::Skill, row.skill}, "/gain");
            }
        }
    }
    for (const RecordKindSpec &spec : RecordKindSpec::all()) {
        if (content.hasUseFor(spec.kind))
            encounter.systemRecords[spec.kind] = content.systemRecords[spec.kind];
    }
    encounter.mode().requireRecords(encounter, content);
    return encounter;
}

Encounter inMode(Encounter encounter, CombatMode mode)
{
    if (!encounter.rules.allows(mode))
        requireSystem(encounter.rules, *mode->system);
    encounter.scenario.mode = mode;
    for (const FightRules *system : implementationsOf<FightRules>())
        system->keepToOneMode(encounter.scenario);
    return encounter;
}

} // namespace skillwright
