#include "systems/waves/engine/spending.h"

#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/replays/replay.h"
#include "systems/upgrades/engine/company.h"
#include "systems/upgrades/engine/points.h"
#include "systems/waves/engine/battle_stats.h"

#include <map>

namespace skillwright {

namespace {

void requireWaves(const Encounter &encounter)
{
    if (!isInWaves(encounter.scenario, encounter.rules))
        throw Error(tr("This scenario is not a defence battle, in the waves mode"));
}

Comparison fightBoth(const Encounter &few, const Encounter &many, std::uint64_t seed, Effort effort,
                     const Progress &progress)
{
    return compareOnSharedRolls(
        few, many, {seed, affordableFights(many, effort.turns / 4, effort.fights, progress)},
        progress);
}

int gainFrom(const Item &item, const Character &wearer, const Content &content)
{
    const auto &gear = item.parts.get<Gear>();
    const Item *worn = wornIn(gear.slot, wearer, content);
    return whyUnwearable(item, wearer, content).empty()
               ? gear.attack + gear.defence
                     - (worn ? worn->parts.get<Gear>().attack + worn->parts.get<Gear>().defence : 0)
               : 0;
}

void wear(const Item &item, Character &wearer, const Content &content)
{
    if (const Item *worn = wornIn(item.parts.get<Gear>().slot, wearer, content))
        std::erase(wearer.equipment, worn->id);
    wearer.equipment.push_back(item.id);
}

std::string describePurchases(const std::vector<std::string> &names, int spent)
{
    std::vector<std::string> parts;
    for (const std::string &name : names) {
        const auto count = std::ranges::count(names, name);
        appendOnce(parts, count > 1 ? format("{} \u00d7{}", name, count) : name);
    }
    return parts.empty() ? tr("nothing can be bought")
                         : tr("{}, for {}", joined(parts, ", "), spent);
}

std::string buyGear(Scenario &scenario, const Encounter &encounter, const Content &content,
                    const int money)
{
    std::vector<Fighter> &defenders = scenario.sides.front().fighters;
    std::vector<Character> wearers;
    for (size_t index = 0; index < defenders.size(); ++index) {
        wearers.push_back(encounter.fighters[index].character);
        wearers.back().equipment = defenders[index].equipment.value_or(wearers.back().equipment);
    }
    std::vector<const Item *> stock;
    for (const Town &town : content.rules().parts.get<ShopRules>().towns) {
        for (const std::string &id : town.stock) {
            if (isUsable(content, {RecordKind::Item, id}) && content.items.contains(id))
                appendOnce(stock, content.items.find(id));
        }
    }
    // Whoever is later bought something better for the same slot never needed the first.
    std::map<std::pair<size_t, std::string>, const Item *> bought;
    const auto costOf = [&](const Item &item, size_t wearer) {
        const auto earlier = bought.find({wearer, item.parts.get<Gear>().slot});
        return item.parts.get<Gear>().price
               - (earlier == bought.end() ? 0 : earlier->second->parts.get<Gear>().price);
    };
    int left = money;
    while (true) {
        std::tuple<double, const Item *, size_t> best{};
        for (size_t index = 0; index < wearers.size(); ++index) {
            for (const Item *item : stock) {
                const int cost = costOf(*item, index);
                const double worth =
                    gainFrom(*item, wearers[index], content) / (std::max(cost, 0) + 1.0);
                if (cost <= left && worth > std::get<0>(best))
                    best = {worth, item, index};
            }
        }
        const auto [worth, item, wearer] = best;
        if (!item)
            break;
        left -= costOf(*item, wearer);
        bought[{wearer, item->parts.get<Gear>().slot}] = item;
        wear(*item, wearers[wearer], content);
        defenders[wearer].equipment = wearers[wearer].equipment;
    }
    std::vector<std::string> names;
    names.reserve(bought.size());
    for (const auto &[place, item] : bought)
        names.push_back(item->name);
    std::ranges::sort(names);
    return describePurchases(names, money - left);
}

std::string hire(Scenario &scenario, const Encounter &encounter, const Content &content,
                 const int money)
{
    std::vector<Character> defenders;
    for (const Combatant &fighter : encounter.fighters) {
        if (fighter.side == 0)
            defenders.emplace_back(fighter.character).parts.get<Purse>() = {};
    }
    defenders.at(0).parts.get<Purse>().money = money;
    Company company(content, {}, defenders);
    std::vector<std::string> names;
    while (countOf(encounter.fighters) + countOf(names) < limits::fighters) {
        std::vector<std::string> affordable = content.rules().parts.get<ShopRules>().classes;
        std::erase_if(affordable, [&](const std::string &id) {
            return company.priceOf(id).value_or(money + 1) > company.money();
        });
        if (affordable.empty())
            break;
        const std::string &scarcest =
            *std::ranges::min_element(affordable, {}, [&](const std::string &id) {
                return std::ranges::count(company.members(), id, [](const Character &member) {
                    return member.lineage.classId;
                });
            });
        company.recruit(scarcest, tr("Hire {}", company.members().size()));
        if (!company.members().back().parts.get<Career>().isHire)
            continue;
        names.push_back(content.classes.nameOf(scarcest));
        scenario.sides.front().fighters.push_back(
            {.name = company.members().back().name, .lineage = {scarcest}});
    }
    return describePurchases(names, money - company.money());
}

double damageAt(int level, Character hero, const Content &content)
{
    const Rules &rules = content.rules();
    const PointTree tree(content, hero.lineage.classId);
    hero.parts.get<Career>().experience = rules.parts.get<UpgradeRules>().levels[level - 1];
    tree.spendEvenly(hero.parts.get<Career>());
    for (const Item &item : content.items) {
        if (item.parts.get<Gear>().attack > 0 && gainFrom(item, hero, content) > 0)
            wear(item, hero, content);
    }
    return BattleStats::ofHero(hero, content)
        .damageASecond(countOf(rules.parts.get<WaveRules>().boostCosts),
                       rules.parts.get<WaveRules>());
}

} // namespace

SpendingStudy spendEnergy(const Encounter &encounter, std::uint64_t seed, Effort effort,
                          const Progress &progress)
{
    requireWaves(encounter);
    Encounter few = encounter;
    few.scenario.parts.get<Siege>().plan.clear();
    few.scenario.parts.get<Siege>().spending = Spending::Few;
    Encounter many = few;
    many.scenario.parts.get<Siege>().spending = Spending::Many;
    return {tr("each defender gets every boost before the next is summoned"),
            tr("everyone is summoned, and then all are boosted evenly"),
            fightBoth(few, many, seed, effort, progress)};
}

SpendingStudy spendMoney(const Encounter &encounter, const Content &content, int money,
                         std::uint64_t seed, Effort effort, const Progress &progress)
{
    requireWaves(encounter);
    requireSystem(content.rules(), shopsSystem);
    const auto after = [&](const auto &spend, std::string &words) {
        Scenario scenario = encounter.scenario;
        // A plan would not know of the hires.
        if (scenario.parts.get<Siege>().spending == Spending::Kept)
            scenario.parts.get<Siege>().spending = Spending::Many;
        words = spend(scenario, encounter, content, money);
        Content changed = content;
        changed.scenarios.put(scenario);
        return updated(encounter, std::move(changed), {});
    };
    SpendingStudy study;
    study.odds =
        fightBoth(after(buyGear, study.few), after(hire, study.many), seed, effort, progress);
    return study;
}

std::string verdictOn(const SpendingStudy &study)
{
    const auto tells = [](const Estimate &change) {
        return std::abs(change.value) > change.margin.value_or(0);
    };
    const auto say = [](std::string_view pattern, double change) {
        return translated(pattern, change > 0 ? tr("Many weak") : tr("A few strong"),
                          showFixed(std::abs(change), 1));
    };
    const Difference &change = study.odds.difference;
    if (tells(change.win.front()))
        return say(trNoop("{} win more often, by {} percentage points."),
                   100 * change.win.front().value);
    if (const Estimate lives = change.lives.value_or(Estimate()); tells(lives))
        return say(trNoop("Neither way wins more often. {} keep {} more lives."), lives.value);
    if (study.odds.after.win.front().value == 0 && tells(change.rounds))
        return say(trNoop("Both ways lose. {} hold out {} seconds longer."), change.rounds.value);
    return tr("Neither way wins more often, within the margin.");
}

std::vector<PowerAtLevel> powerByLevel(const Content &content, const Progress &progress)
{
    requireUsable(content, {RecordKind::Project, {}});
    const Rules &rules = content.rules();
    const int levels = countOf(rules.parts.get<UpgradeRules>().levels);
    std::vector<double> sums(levels);
    for (const Template &source : content.classes) {
        const auto isSound = [&](const Node &node) {
            return isUsable(content, {RecordKind::Skill, node.skill});
        };
        const bool isHero = rules.has(shopsSystem) && !rules.parts.get<ShopRules>().classes.empty()
                                ? contains(rules.parts.get<ShopRules>().classes, source.id)
                                : true;
        if (!isHero || source.parts.get<UpgradeTemplate>().nodes.empty()
            || !isUsable(content, {RecordKind::Class, source.id})
            || !std::ranges::all_of(source.parts.get<UpgradeTemplate>().nodes, isSound))
            continue;
        const Character hero = makeCharacter(content, {source.id}, source.name);
        for (int level = 1; level <= levels; ++level) {
            progress.report(0);
            sums[level - 1] += damageAt(level, hero, content);
        }
    }
    std::vector<PowerAtLevel> curve;
    for (int level = 1; sums.front() > 0 && level <= levels; ++level)
        curve.push_back({100 * sums[level - 1] / sums.front(),
                         100.0 + (level - 1) * rules.parts.get<WaveRules>().monsterPercent});
    return curve;
}

} // namespace skillwright
