#include "engine/checks/record_checks.h"
#include "engine/combat/encounter.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/tactics/terrain.h"

#include <map>
#include <set>

namespace skillwright {
namespace {

void checkGridNumbers(const Reporter &report, const GridRules &rules)
{
    report.at("most_actions")
        .requireRange("The most actions", rules.mostActions, 1, limits::actions);
    report.at("actions").requireRange("The number of actions", rules.actions, 1,
                                      std::clamp(rules.mostActions, 1, limits::actions));
    report.at("round_length")
        .requireRange("The length of a round", rules.roundLength, 1, limits::dieSides);
    report.at("order_die").requireRange("The die", rules.orderDie, 1, limits::rating);
    report.at("wary_percent").requireRange("The percent", rules.waryPercent, 0, 100);
    report.at("potion_percent").requireRange("The percent", rules.potionPercent, 0, 100);
    for (size_t guard = 0; rules.checksDefences && guard < allGuards.size(); ++guard)
        report.at(format("{}_skill", guardNouns.at(guard)))
            .requireRecord({RecordKind::Skill, rules.guardSkills.at(guard)}, Severity::Warning);
}

void checkLuck(const Reporter &report, const LuckRules &rules)
{
    report.at("most").requireRange("The most luck", rules.most, 0, limits::luck);
    report.at("percent").requireRange("The percent", rules.percent, 0, 100);
    report.at("soft_percent").requireRange("The percent", rules.softPercent, 0, 100);
    report.at("hard_percent").requireRange("The percent", rules.hardPercent, 100, limits::percent);
    report.at("longer_percent")
        .requireRange("The percent", rules.longerPercent, 0, limits::percent);
}

void checkParties(const Reporter &report, const PartyRules &rules)
{
    report.at("health").requireRange("The health", rules.health, 0, limits::number);
    report.at("mana").requireRange("The mana", rules.mana, 0, limits::number);
    checkNames(report.at("milestones", "Milestones"), rules.milestones, "milestone");
    checkNames(report.at("fountains", "Fountains"), rules.fountains, "fountain");
    for (int index = 0; index < countOf(rules.milestones); ++index)
        report.at("milestones", "Milestones")
            .at(index, rules.milestones[index].name)
            .requireRange("The rank", rules.milestones[index].rank, 1, limits::levels);
}

void checkLasting(const Reporter &report, const std::optional<Lasting> &lasting)
{
    if (!lasting)
        return;
    report.at("rounds").requireRange("The number of rounds", lasting->rounds, 1, limits::lasting);
    report.at("actions").requireRange("The number of actions", lasting->actions, -limits::actions,
                                      limits::actions);
    report.at("speed").requireRange("The speed", lasting->speed, -limits::rating, limits::rating);
    report.at("luck").requireRange("The luck", lasting->luck, -limits::luck, limits::luck);
}

/// What can be told without a battle. They are warnings, since such an order only wastes its
/// action.
void checkOrder(const Reporter &report, const Order &order, const Battlefield &map)
{
    const Content &content = report.content();
    if (order.kind == OrderKind::Use) {
        report.requireRecord({RecordKind::Item, order.with}, Severity::Warning);
        if (const Item *item = content.items.find(order.with); item && !item->potion)
            report.warning(format("{} is no potion", item->name));
        return;
    }
    if (!map.isOpen(order.at))
        report.warning(format("{} is {}", nameOf(order.at),
                              map.contains(order.at) ? "a wall" : "off the map"));
    if (order.kind == OrderKind::Move || (order.kind == OrderKind::Attack && order.with.empty()))
        return;
    report.requireRecord({RecordKind::Skill, order.with}, Severity::Warning);
    if (const SkillDefinition *skill = content.skills.find(order.with);
        skill && !skill->attack && !skill->spell)
        report.warning(format("{} is neither an attack nor a spell", skill->name));
}

void checkOrders(const Reporter &report, const std::vector<RoundOrders> &orders,
                 const Battlefield &map)
{
    const int most = report.content().rules().grid.mostActions;
    std::set<int> rounds;
    for (int index = 0; index < countOf(orders); ++index) {
        const RoundOrders &given = orders[index];
        const Reporter atRound = report.at(index, format("Orders for round {}", given.round));
        atRound.requireRange("The round", given.round, 1, limits::rounds);
        atRound.requireRange("The number of orders", countOf(given.actions), 0, limits::actions);
        if (!rounds.insert(given.round).second)
            atRound.error("It has orders for this round already");
        if (countOf(given.actions) > most)
            atRound.warning(format("Nobody has more than {}", counted(most, "action")));
        for (int action = 0; action < countOf(given.actions); ++action)
            checkOrder(atRound.at("actions").at(action), given.actions[action], map);
    }
}

} // namespace

bool checkMap(const Reporter &report, const Battlefield &map)
{
    if (map.width() < 1 || map.width() > limits::mapSide || map.height() > limits::mapSide) {
        report.error(format("The map is {} by {}; each side is from 1 to {}", map.width(),
                            map.height(), limits::mapSide));
        return false;
    }
    for (int y = 0; y < countOf(map.rows); ++y) {
        const std::string &row = map.rows[y];
        if (row.find_first_not_of({Battlefield::floor, Battlefield::wall}) != std::string::npos)
            report.at(y).error(format("Row {} may hold only . for floor and # for wall", y + 1));
        else if (countOf(row) != map.width())
            report.at(y).error(format("Row {} has {} squares, but the first has {}", y + 1,
                                      row.size(), map.width()));
    }
    return true;
}

bool checkSquare(const Reporter &report, const Fighter &fighter, Square square,
                 const Battlefield &map, std::map<Square, std::string> &holders)
{
    if (!map.contains(square))
        report.error(fighter.square ? format("It is off the map, at {}", nameOf(square))
                                    : "The map has no room for it");
    else if (map.isWall(square))
        report.error(format("It is inside a wall, at {}", nameOf(square)));
    else if (const auto [holder, isFirst] =
                 holders.emplace(square, fighterName(fighter, report.content()));
             !isFirst)
        report.error(format("It is on top of {}, at {}", holder->second, nameOf(square)));
    else
        return true;
    return false;
}

void checkGridRules(const Reporter &report, const Rules &rules)
{
    if (rules.has(System::Grid))
        checkGridNumbers(report.at("grid", "Grid tactics"), rules.grid);
    if (rules.has(System::Luck))
        checkLuck(report.at("luck", "Luck"), rules.luck);
    if (rules.has(System::Milestones))
        checkParties(report.at("parties", "Parties"), rules.parties);
}

void checkOnGrid(const Reporter &report, const SkillDefinition &skill)
{
    if (!report.content().rules().has(System::Grid))
        return;
    report.at("rating").requireRange("The rating", skill.rating, -limits::rating, limits::rating);
    if (skill.spell) {
        const Reporter spell = report.at("spell", "Spell");
        spell.at("area").requireRange("The area", skill.spell->area, 0, limits::mapSide);
        checkLasting(spell.at("lasting"), skill.spell->lasting);
    }
}

void checkOnGrid(const Reporter &report, const Item &item)
{
    if (!report.content().rules().has(System::Grid))
        return;
    const Reporter bonus = report.at("bonus");
    bonus.at("actions").requireRange("The number of actions", item.bonus.actions, -limits::actions,
                                     limits::actions);
    bonus.at("slows").requireRange("The slowing", item.bonus.slows, -limits::rating,
                                   limits::rating);
    bonus.at("luck").requireRange("The luck", item.bonus.luck, -limits::luck, limits::luck);
    if (item.potion) {
        const Reporter potion = report.at("potion", "Potion");
        potion.at("health").requireRange("The health", item.potion->health, 0, limits::number);
        potion.at("mana").requireRange("The mana", item.potion->mana, 0, limits::number);
        checkLasting(potion.at("lasting"), item.potion->lasting);
    }
}

void checkImmunities(const Reporter &report, const std::vector<std::string> &flags)
{
    const Rules &rules = report.content().rules();
    for (int index = 0; rules.has(System::Grid) && index < countOf(flags); ++index) {
        if (!flags[index].starts_with(immunityPrefix))
            continue;
        if (const std::string type = flags[index].substr(immunityPrefix.size());
            !contains(rules.damageTypes, type))
            report.at("flags").at(index).warning(
                format("There is no damage type '{}' to be immune to.{}", type,
                       suggestion(type, rules.damageTypes)));
    }
}

void checkBattlefield(const Reporter &report, const Scenario &scenario)
{
    const Content &content = report.content();
    const Battlefield &map = scenario.map;
    if (!isOnGrid(scenario, content.rules()) || !checkMap(report.at("map", "Map"), map))
        return;
    const std::vector<Square> squares = deploy(scenario);
    auto square = squares.begin();
    std::map<Square, std::string> holders;
    for (int index = 0; index < countOf(scenario.sides); ++index) {
        const Side &side = scenario.sides[index];
        for (int place = 0; place < countOf(side.fighters); ++place, ++square) {
            const Fighter &fighter = side.fighters[place];
            const std::string name = fighterName(fighter, content);
            const Reporter atFighter =
                report.at("sides").at(index, side.name).at("fighters").at(place, name);
            checkSquare(atFighter.at("square"), fighter, *square, map, holders);
            checkOrders(atFighter.at("orders"), fighter.byHand, map);
        }
    }
}

} // namespace skillwright
