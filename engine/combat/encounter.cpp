#include "engine/combat/encounter.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/experience/belongings.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"
#include "engine/upgrades/points.h"

namespace skillwright {
namespace {

void setCareer(Career &career, const Fighter &fighter, const Rules &rules)
{
    if (!rules.has(System::Upgrades))
        return;
    const LevelTable &levels = rules.upgrades.levels;
    if (fighter.level && !levels.empty())
        career.experience = levels[std::clamp(*fighter.level, 1, countOf(levels)) - 1];
    if (!fighter.points.empty())
        career.points = fighter.points;
}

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
    setCareer(character.career, fighter, content.rules());
    if (fighter.points.empty())
        PointTree(content, fighter.lineage.classId).spendEvenly(character.career);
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
    setCareer(character.career, fighter, content.rules());
    if (!content.rules().hasExperience())
        return character;
    const ExperienceRules &rules = content.rules().experience;
    for (const auto &[id, level] : fighter.levels) {
        const Category *category = rules.find(id);
        if (category && level >= 1 && level <= countOf(rules.levelsOf(*category)))
            character.experience[id] = rules.levelsOf(*category)[level - 1];
    }
    character.equipment = fighter.equipment.value_or(character.equipment);
    return withToolsInHand(std::move(character), content);
}

Combatant makeCombatant(const Content &content, const Fighter &fighter, const Ladders &ladders,
                        const CharacterLookup &lookUp)
{
    Character origin = characterBehind(content, fighter, lookUp);
    Character character = asOrdered(origin, fighter, ladders, content);
    for (const SkillRow &row : character.skills)
        requireReadable(content, {RecordKind::Skill, row.skill});
    for (const PlanStep &step : fighter.plan)
        requireUsable(content, {RecordKind::Skill, step.skill});
    for (const std::string &skill : orderedSkills(fighter)) {
        if (content.rules().has(System::Grid) && content.skills.contains(skill))
            requireUsable(content, {RecordKind::Skill, skill});
    }

    const std::vector<std::string> equipment = fighter.equipment.value_or(character.equipment);
    for (const std::string &item : equipment)
        requireUsable(content, {RecordKind::Item, item});
    Loadout loadout = Loadout::of(character, equipment, content);
    return {.orders = fighter,
            .origin = std::move(origin),
            .character = std::move(character),
            .loadout = std::move(loadout)};
}

} // namespace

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

std::vector<std::string> orderedSkills(const Fighter &fighter)
{
    std::vector<std::string> skills;
    for (const RoundOrders &given : fighter.byHand) {
        for (const Order &order : given.actions) {
            if ((order.kind == OrderKind::Attack || order.kind == OrderKind::Cast)
                && !order.with.empty())
                appendOnce(skills, order.with);
        }
    }
    return skills;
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
    throw Error(format("No side is called '{}'.{}", name, suggestion(name, names)));
}

int Encounter::fighterCalled(const std::string &name) const
{
    std::vector<std::string> names;
    for (const Combatant &fighter : fighters) {
        if (fighter.character.name == name || fighter.listedName == name)
            return countOf(names);
        names.push_back(fighter.character.name);
    }
    throw Error(format("No fighter is called '{}'.{}", name, suggestion(name, names)));
}

std::string sideName(const Side &side, const Content &content)
{
    std::vector<std::string> names;
    for (const Fighter &fighter : side.fighters)
        names.push_back(fighterName(fighter, content));
    return side.name.empty() ? joined(names, ", ") : side.name;
}

std::string fighterName(const Fighter &fighter, const Content &content)
{
    for (const std::string &name :
         {fighter.name, fighter.character, content.classes.nameOf(fighter.lineage.classId)}) {
        if (!name.empty())
            return name;
    }
    return "Fighter";
}

std::vector<std::string> sideNames(const Scenario &scenario, const Content &content)
{
    std::vector<std::string> names;
    for (const Side &side : scenario.sides)
        names.push_back(sideName(side, content));
    return names;
}

std::vector<std::string> fighterNames(const Scenario &scenario, const Content &content)
{
    return foeNames(Side(), scenario, content);
}

std::vector<std::string> foeNames(const Side &side, const Scenario &scenario,
                                  const Content &content)
{
    std::vector<std::string> names;
    for (const Side &other : scenario.sides) {
        if (&other == &side)
            continue;
        for (const Fighter &fighter : other.fighters)
            names.push_back(fighterName(fighter, content));
    }
    return names;
}

namespace {

std::vector<Node> nodesOf(const Character &character, const Content &content)
{
    const Template *source = content.classes.find(character.lineage.classId);
    if (!source)
        return {};
    requireUsable(content, {RecordKind::Class, source->id}, "/nodes");
    for (const Node &node : source->nodes)
        requireUsable(content, {RecordKind::Skill, node.skill});
    return source->nodes;
}

} // namespace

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
                    makeCombatant(content, fighter, encounter.ladders, lookUp));
                if (encounter.isInWaves())
                    encounter.fighters.back().nodes =
                        nodesOf(encounter.fighters.back().character, content);
            } catch (const Error &error) {
                throw Error(format("{} > {}: {}", encounter.scenario.name,
                                   fighterName(fighter, content), error.what()));
            }
            encounter.fighters.back().side = side;
            if (const std::optional<int> level = encounter.scenario.sides[side].powerLevel)
                encounter.fighters.back().character.party.powerLevel = *level;
            encounter.fighters.back().listedName = fighterName(fighter, content);
            for (const SkillRow &row : encounter.fighters.back().character.skills) {
                if (encounter.scenario.learning && content.skills.contains(row.skill))
                    requireUsable(content, {RecordKind::Skill, row.skill}, "/gain");
            }
        }
    }
    return encounter;
}

} // namespace skillwright
