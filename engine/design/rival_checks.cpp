#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/design/review_checks.h"
#include "engine/formulas/dice_sum.h"
#include "engine/upgrades/points.h"

#include <cmath>
#include <set>

namespace skillwright {
namespace {

/// Two nodes are not twins merely because they have one gate.
constexpr double gateWeight = 0.001;

/// A template, an item or a node, as something to be chosen.
struct Choice
{
    RecordKey key;
    std::string sort;                         ///< only those of one sort are rivals
    std::map<std::string, double> figures;    ///< more is better, and what is absent is 0
    std::map<std::string, std::string> needs; ///< each branch's parent
    std::optional<int> node;                  ///< its place in the class
};

std::string flagsOf(const Template &source)
{
    const std::set sorted(source.flags.begin(), source.flags.end());
    return joined({sorted.begin(), sorted.end()}, ",");
}

/// A flag may be a boon or a curse, so templates with other flags are no rivals.
Choice choiceOf(RecordKind kind, const Template &source, const Rules &rules)
{
    Choice choice{{kind, source.id}, flagsOf(source)};
    for (const auto &[stat, modifier] : source.stats) {
        // Likewise another aptitude.
        if (stat == aptitudeStat && rules.has(System::Aptitude) && modifier != 0)
            choice.sort += format(" {}", modifier);
        else
            choice.figures[stat] = modifier;
    }
    for (const Node &node : rules.has(System::Upgrades) ? source.nodes : std::vector<Node>())
        choice.sort += ' ' + node.skill;
    for (int position = 0; position < source.skills.size(); ++position) {
        const SkillRow &row = source.skills[position];
        choice.figures[row.skill + " st"] = row.values.st.toDouble();
        choice.figures[row.skill + " max"] = row.values.max.toDouble();
        if (row.hasPowerLevels())
            choice.figures[row.skill + " power"] = row.highestPower();
        if (row.depth > 0) {
            const std::optional<Hundredths> point =
                row.held ? std::nullopt : openingPoint(source.skills, position);
            choice.needs[row.skill] = source.skills.parentSkillOf(position);
            choice.figures[row.skill + " wait"] =
                -point.value_or(Hundredths::fromWhole(limits::number)).toDouble();
        }
    }
    return choice;
}

/// Only what the rules' systems read counts.
void addTraits(Choice &choice, const Weapon &weapon, const Rules &rules)
{
    const AttackTraits &traits = weapon.traits;
    if (rules.has(System::Speed))
        choice.figures.insert(
            {{"speed factor", traits.speed}, {"in range", weapon.ranged ? traits.range : 0}});
    if (rules.has(System::Ailments))
        choice.figures.insert({{"poison dealt", traits.poison}, {"stun dealt", traits.stun}});
    // Neither end of the scale is the better.
    if (rules.has(System::Aptitude))
        choice.sort += format(" {}", traits.aptitude);
}

Choice choiceOf(const Item &item, const Rules &rules)
{
    Choice choice{{RecordKind::Item, item.id}, item.shield ? "shield" : ""};
    for (const std::optional<Lesson> &lesson : {item.tool, item.scroll})
        choice.sort += lesson ? lesson->skill + ' ' : " ";
    for (const auto &[type, amount] : item.armour)
        choice.figures[type] = amount;
    if (const std::optional<Weapon> &weapon = item.weapon) {
        const DiceSum dice = DiceSum::parse(weapon->damage);
        choice.sort +=
            format(" {} {} {}", weapon->skill, weapon->type, weapon->ranged ? "ranged" : "melee");
        choice.figures.insert({{"to hit", weapon->toHit},
                               {"least damage", dice.least()},
                               {"most damage", dice.most()}});
        addTraits(choice, *weapon, rules);
    }
    if (rules.has(System::Fatigue))
        choice.figures["load added"] = -item.weight;
    if (const Gear &gear = item.gear; rules.has(System::Shops)) {
        const std::set classes(gear.classes.begin(), gear.classes.end());
        choice.sort += format(" {} {}", gear.slot, joined({classes.begin(), classes.end()}, ","));
        choice.figures.insert({{"gear attack", gear.attack},
                               {"gear defence", gear.defence},
                               {"gear energy", gear.energy},
                               {"price paid", -gear.price},
                               {"level needed", 1 - gear.level}});
    }
    return choice;
}

/// Traits are rivals if they hang from one parent. Techniques are not, since each has a boost to
/// itself.
std::vector<Choice> traitsOf(const Template &source, const Content &content)
{
    const PointTree tree(content, source.id);
    std::vector<Choice> choices;
    for (int index = 0; index < countOf(source.nodes); ++index) {
        const Node &node = source.nodes[index];
        const SkillDefinition *skill = content.skills.find(node.skill);
        if (!skill || !skill->trait || skill->technique
            || std::ranges::count(source.nodes, node.skill, &Node::parent) > 0)
            continue;
        const Trait &trait = *skill->trait;
        choices.push_back({{RecordKind::Class, source.id},
                           node.parent,
                           {{"attack", trait.attack},
                            {"defence", trait.defence},
                            {"health", trait.health},
                            {"range", trait.range.toDouble()},
                            {"haste", trait.haste},
                            {"bleed", trait.bleed},
                            {"level needed", (1 - node.level) * gateWeight},
                            {"points needed", -tree.needsOf(node) * gateWeight}},
                           {},
                           index});
    }
    return choices;
}

/// Calls back with both figures of each key that either has, until it returns false.
bool everyFigure(const Choice &one, const Choice &other, const auto &holds)
{
    auto first = one.figures.begin();
    auto second = other.figures.begin();
    while (first != one.figures.end() || second != other.figures.end()) {
        const int order = first == one.figures.end()      ? 1
                          : second == other.figures.end() ? -1
                                                          : first->first.compare(second->first);
        const double own = order <= 0 ? first++->second : 0;
        const double theirs = order >= 0 ? second++->second : 0;
        if (!holds(own, theirs))
            return false;
    }
    return true;
}

/// A branch that only the better one has is a gain, whatever it waits for.
bool isAtLeastAsGood(const Choice &one, const Choice &other)
{
    const auto figure = [](const Choice &choice, const std::string &key) {
        const auto found = choice.figures.find(key);
        return found == choice.figures.end() ? 0 : found->second;
    };
    return std::ranges::all_of(
               other.figures,
               [&](const auto &theirs) { return figure(one, theirs.first) >= theirs.second; })
           && std::ranges::all_of(one.figures,
                                  [&](const auto &own) {
                                      return own.second >= figure(other, own.first)
                                             || own.first.ends_with(" wait");
                                  })
           && std::ranges::all_of(one.needs, [&](const auto &need) {
                  const auto theirs = other.needs.find(need.first);
                  return theirs != other.needs.end() ? theirs->second == need.second
                                                     : !other.figures.contains(need.first + " st");
              });
}

/// The share of their figures, by size, that two choices have in common.
bool areTwins(const Choice &one, const Choice &other, int percent)
{
    double shared = 0;
    double all = 0;
    everyFigure(one, other, [&](double own, double theirs) {
        // A branch that never opens has no size to weigh.
        own = own <= -limits::number ? 0 : own;
        theirs = theirs <= -limits::number ? 0 : theirs;
        shared += own * theirs > 0 ? std::min(std::abs(own), std::abs(theirs)) : 0;
        all += std::max(std::abs(own), std::abs(theirs));
        return true;
    });
    return 100 * shared >= percent * all;
}

void checkAmong(const Review &review, const std::vector<Choice> &choices, const Progress &progress)
{
    const Content &content = review.content;
    const auto skillOf = [&](const Choice &choice) {
        return choice.node ? content.classes.find(choice.key.id)->nodes[*choice.node].skill
                           : std::string();
    };
    const auto nameOf = [&](const Choice &choice) {
        return choice.node ? content.skills.nameOf(skillOf(choice)) : content.nameOf(choice.key);
    };
    for (int index = 0; index < countOf(choices); ++index) {
        progress.part(index, countOf(choices)).report(0);
        const Choice &choice = choices[index];
        std::vector<std::string> betters;
        std::vector<std::string> twins;
        for (const Choice &rival : choices) {
            if (&rival == &choice || rival.sort != choice.sort)
                continue;
            const bool isMatched = isAtLeastAsGood(rival, choice);
            const bool matches = isAtLeastAsGood(choice, rival);
            if (isMatched && !matches)
                betters.push_back(nameOf(rival));
            else if (isMatched == matches && &rival < &choice
                     && areTwins(choice, rival, content.project.design.twinPercent))
                twins.push_back(nameOf(rival));
        }
        const Reporter report =
            choice.node ? review.atNode(*content.classes.find(choice.key.id), *choice.node)
                        : review.at(choice.key);
        if (!betters.empty())
            report.advise("outclassed", skillOf(choice),
                          "It is no better in any respect, and worse in some, than "
                              + someOf(betters));
        if (!twins.empty())
            report.advise("near_twins", skillOf(choice), "It hardly differs from " + someOf(twins));
    }
}

} // namespace

void checkRivals(const Review &review, const Progress &progress)
{
    const Content &content = review.content;
    constexpr int groups = 4;
    int group = 0;
    for (const RecordKind kind : templateKinds) {
        std::vector<Choice> choices;
        for (const Template &source : content.templates(kind))
            choices.push_back(choiceOf(kind, source, content.rules()));
        checkAmong(review, choices, progress.part(group++, groups));
    }
    for (const Template &source : content.classes) {
        if (content.rules().has(System::Upgrades) && countOf(source.nodes) <= limits::nodes)
            checkAmong(review, traitsOf(source, content),
                       progress.part(group, groups).between(0, 0));
    }
    std::vector<Choice> items;
    for (const Item &item : content.items) {
        // What a rope or a lantern is good for is not in the rules.
        const bool isGear =
            content.rules().has(System::Shops)
            && (item.gear.attack != 0 || item.gear.defence != 0 || item.gear.energy != 0);
        if ((item.weapon || !item.armour.empty() || isGear)
            && isUsable(content, {RecordKind::Item, item.id}))
            items.push_back(choiceOf(item, content.rules()));
    }
    checkAmong(review, items, progress.part(group, groups));
}

} // namespace skillwright
