#include "engine/checks/record_checks.h"
#include "engine/content/fighter_names.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "systems/battlefield/engine/battlefield.h"
#include "systems/battlefield/engine/map_checks.h"
#include "systems/battlefield/engine/terrain.h"
#include "systems/grid/engine/grid_rules.h"

#include <map>
#include <set>

namespace skillwright {

namespace {

void checkGridNumbers(const Reporter &report, const GridRules &rules)
{
    report.at("most_actions")
        .requireRange(tr("The most actions"), rules.mostActions, 1, limits::actions);
    report.at("actions").requireRange(tr("The number of actions"), rules.actions, 1,
                                      std::clamp(rules.mostActions, 1, limits::actions));
    report.at("round_length")
        .requireRange(tr("The length of a round"), rules.roundLength, 1, limits::dieSides);
    report.at("order_die").requireRange(tr("The die"), rules.orderDie, 1, limits::rating);
    report.at("wary_percent").requireRange(tr("The percent"), rules.waryPercent, 0, 100);
    report.at("potion_percent").requireRange(tr("The percent"), rules.potionPercent, 0, 100);
    for (size_t guard = 0; rules.checksDefences && guard < allGuards.size(); ++guard)
        report.at(format("{}_skill", guardNouns.at(guard)))
            .requireRecord({RecordKind::Skill, rules.guardSkills.at(guard)}, Severity::Warning);
}

void checkLuck(const Reporter &report, const LuckRules &rules)
{
    report.at("most").requireRange(tr("The most luck"), rules.most, 0, limits::luck);
    report.at("percent").requireRange(tr("The percent"), rules.percent, 0, 100);
    report.at("soft_percent").requireRange(tr("The percent"), rules.softPercent, 0, 100);
    report.at("hard_percent")
        .requireRange(tr("The percent"), rules.hardPercent, 100, limits::percent);
    report.at("longer_percent")
        .requireRange(tr("The percent"), rules.longerPercent, 0, limits::percent);
}

void checkLasting(const Reporter &report, const std::optional<Lasting> &lasting)
{
    if (!lasting)
        return;
    report.at("rounds").requireRange(tr("The number of rounds"), lasting->rounds, 1,
                                     limits::lasting);
    report.at("actions").requireRange(tr("The number of actions"), lasting->actions,
                                      -limits::actions, limits::actions);
    report.at("speed").requireRange(tr("The speed"), lasting->speed, -limits::rating,
                                    limits::rating);
    report.at("luck").requireRange(tr("The luck"), lasting->luck, -limits::luck, limits::luck);
}

/// What can be told without a battle. They are warnings, since such an order only wastes its
/// action.
void checkOrder(const Reporter &report, const Order &order, const Battlefield &map)
{
    const Content &content = report.content();
    if (order.kind == OrderKind::Use) {
        report.requireRecord({RecordKind::Item, order.with}, Severity::Warning);
        if (const Item *item = content.items.find(order.with);
            item && !item->parts.get<GridItem>().potion)
            report.warning(tr("{} is no potion", item->name));
        return;
    }
    if (!map.isOpen(order.at))
        report.warning(tr("{} is {}", nameOf(order.at),
                          map.contains(order.at) ? tr("a wall") : tr("off the map")));
    if (order.kind == OrderKind::Move || (order.kind == OrderKind::Attack && order.with.empty()))
        return;
    report.requireRecord({RecordKind::Skill, order.with}, Severity::Warning);
    if (const SkillDefinition *skill = content.skills.find(order.with);
        skill && !skill->attack && !skill->spell)
        report.warning(tr("{} is neither an attack nor a spell", skill->name));
}

void checkOrders(const Reporter &report, const std::vector<RoundOrders> &orders,
                 const Battlefield &map)
{
    const int most = report.content().rules().parts.get<GridRules>().mostActions;
    std::set<int> rounds;
    for (int index = 0; index < countOf(orders); ++index) {
        const RoundOrders &given = orders[index];
        const Reporter atRound = report.at(index, tr("Orders for round {}", given.round));
        atRound.requireRange(tr("The round"), given.round, 1, limits::rounds);
        atRound.requireRange(tr("The number of orders"), countOf(given.actions), 0,
                             limits::actions);
        if (!rounds.insert(given.round).second)
            atRound.error(tr("It has orders for this round already"));
        if (countOf(given.actions) > most)
            atRound.warning(
                tr("Nobody has more than {}", counted(most, "{} action", "{} actions")));
        for (int action = 0; action < countOf(given.actions); ++action)
            checkOrder(atRound.at("actions").at(action), given.actions[action], map);
    }
}

void checkImmunities(const Reporter &report, const std::vector<std::string> &flags)
{
    const Rules &rules = report.content().rules();
    for (int index = 0; rules.has(gridSystem) && index < countOf(flags); ++index) {
        if (!flags[index].starts_with(immunityPrefix))
            continue;
        if (const std::string type = flags[index].substr(immunityPrefix.size());
            !contains(rules.damageTypes, type))
            report.at("flags").at(index).warning(
                tr("There is no damage type '{}' to be immune to.{}", type,
                   suggestion(type, rules.damageTypes)));
    }
}

class GridChecks : public SystemChecks
{
    void ofRules(const Reporter &report, const Rules &rules) const override
    {
        if (rules.has(gridSystem))
            checkGridNumbers(report.at("grid", tr("Grid tactics")), rules.parts.get<GridRules>());
        if (rules.has(luckSystem))
            checkLuck(report.at("luck", tr("Luck")), rules.parts.get<LuckRules>());
    }

    void ofSkill(const Reporter &report, const SkillDefinition &skill) const override
    {
        if (!report.content().rules().has(gridSystem))
            return;
        report.at("rating").requireRange(tr("The rating"), skill.parts.get<GridSkill>().rating,
                                         -limits::rating, limits::rating);
        if (skill.spell) {
            const Reporter spell = report.at("spell", tr("Spell"));
            spell.at("area").requireRange(tr("The area"), skill.spell->parts.get<GridSpell>().area,
                                          0, limits::mapSide);
            checkLasting(spell.at("lasting"), skill.spell->parts.get<GridSpell>().lasting);
        }
    }

    void ofItem(const Reporter &report, const Item &item) const override
    {
        const auto &gridItem = item.parts.get<GridItem>();
        if (!report.content().rules().has(gridSystem))
            return;
        const Reporter bonus = report.at("bonus");
        bonus.at("actions").requireRange(tr("The number of actions"),
                                         item.bonus.parts.get<GridBonus>().actions,
                                         -limits::actions, limits::actions);
        bonus.at("slows").requireRange(tr("The slowing"), item.bonus.parts.get<GridBonus>().slows,
                                       -limits::rating, limits::rating);
        bonus.at("luck").requireRange(tr("The luck"), item.bonus.parts.get<GridBonus>().luck,
                                      -limits::luck, limits::luck);
        if (gridItem.potion) {
            const Reporter potion = report.at("potion", tr("Potion"));
            potion.at("health").requireRange(tr("The health"), gridItem.potion->health, 0,
                                             limits::number);
            potion.at("mana").requireRange(tr("The mana"), gridItem.potion->mana, 0,
                                           limits::number);
            checkLasting(potion.at("lasting"), gridItem.potion->lasting);
        }
    }

    void ofScenario(const Reporter &report, const Scenario &scenario) const override
    {
        const Content &content = report.content();
        const Battlefield &map = scenario.parts.get<Battlefield>();
        if (!isOnGrid(scenario, content.rules()) || !checkMap(report.at("map", tr("Map")), map))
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
                checkOrders(atFighter.at("orders"), fighter.parts.get<GridFighter>().byHand, map);
            }
        }
    }

    void ofTemplate(const Reporter &report, const Template &source) const override
    {
        checkImmunities(report, source.flags);
    }

    void ofCharacter(const Reporter &report, const Character &character) const override
    {
        checkImmunities(report, character.flags);
    }
};

} // namespace

void addGridChecks(Registry &registry)
{
    registry.implement<SystemChecks, GridChecks>();
}

} // namespace skillwright
