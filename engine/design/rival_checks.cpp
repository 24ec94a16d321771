#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/design/design_rules.h"
#include "engine/design/review_checks.h"
#include "engine/formulas/dice_sum.h"
#include "engine/skills/branching.h"

#include <cmath>
#include <set>

namespace skillwright {
namespace {

std::string flagsOf(const Template &source)
{
    const std::set sorted(source.flags.begin(), source.flags.end());
    return joined({sorted.begin(), sorted.end()}, ",");
}

/// A flag may be a boon or a curse, so templates with other flags are no rivals.
Rival choiceOf(RecordKind kind, const Template &source, const Rules &rules)
{
    Rival choice{{kind, source.id}, flagsOf(source)};
    for (const auto &[stat, modifier] : source.stats) {
        // Likewise another place on a scale.
        if (StatScale::of(stat, rules) && modifier != 0)
            choice.sort += format(" {}", modifier);
        else
            choice.figures[stat] = modifier;
    }
    // Nor are those with other exceptions.
    for (const auto &[skill, cap] : source.caps)
        choice.sort += format(" {} {}", skill, cap);
    for (const RecordKind barred : templateKinds)
        choice.sort += ' ' + joined(source.notWith[barred], ",");
    inDesignRules(&DesignRules::weighTemplate, choice, source, rules);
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

Rival choiceOf(const Item &item, const Rules &rules)
{
    Rival choice{{RecordKind::Item, item.id}, (item.shield ? "shield " : " ") + item.slot};
    choice.isRated = item.weapon || !item.armour.empty();
    for (const auto &[type, amount] : item.armour)
        choice.figures[type] = amount;
    if (const std::optional<Weapon> &weapon = item.weapon) {
        const DiceSum dice = DiceSum::parse(weapon->damage);
        choice.sort +=
            format(" {} {} {}", weapon->skill, weapon->type, weapon->ranged ? "ranged" : "melee");
        choice.figures.insert({{"to hit", weapon->toHit},
                               {"least damage", dice.least()},
                               {"most damage", dice.most()}});
    }
    inDesignRules(&DesignRules::weighItem, choice, item, rules);
    return choice;
}

/// Calls back with both figures of each key that either has, until it returns false.
bool everyFigure(const Rival &one, const Rival &other, const auto &holds)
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
bool isAtLeastAsGood(const Rival &one, const Rival &other)
{
    const auto figure = [](const Rival &choice, const std::string &key) {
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
bool areTwins(const Rival &one, const Rival &other, int percent)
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

void checkAmong(const Review &review, const std::vector<Rival> &choices, const Progress &progress)
{
    const Content &content = review.content;
    const auto nameOf = [&](const Rival &choice) {
        return choice.place ? content.skills.nameOf(choice.skill) : content.nameOf(choice.key);
    };
    for (int index = 0; index < countOf(choices); ++index) {
        progress.part(index, countOf(choices)).report(0);
        const Rival &choice = choices[index];
        std::vector<std::string> betters;
        std::vector<std::string> twins;
        for (const Rival &rival : choices) {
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
        const Reporter report = choice.place ? *choice.place : review.at(choice.key);
        if (!betters.empty())
            report.advise("outclassed", choice.skill,
                          tr("It is no better in any respect, and worse in some, than ")
                              + someOf(betters));
        if (!twins.empty())
            report.advise("near_twins", choice.skill,
                          tr("It hardly differs from ") + someOf(twins));
    }
}

} // namespace

void checkRivals(const Review &review, const Progress &progress)
{
    const Content &content = review.content;
    constexpr int groups = 4;
    int group = 0;
    for (const RecordKind kind : templateKinds) {
        std::vector<Rival> choices;
        for (const Template &source : content.templates(kind))
            choices.push_back(choiceOf(kind, source, content.rules()));
        checkAmong(review, choices, progress.part(group++, groups));
    }
    for (const Template &source : content.classes) {
        for (const DesignRules *system : implementationsOf<DesignRules>())
            checkAmong(review, system->rivalsWithin(source, review),
                       progress.part(group, groups).between(0, 0));
    }
    std::vector<Rival> items;
    for (const Item &item : content.items) {
        if (isUsable(content, {RecordKind::Item, item.id}))
            items.push_back(choiceOf(item, content.rules()));
    }
    std::erase_if(items, [](const Rival &item) { return !item.isRated; });
    checkAmong(review, items, progress.part(group, groups));
}

} // namespace skillwright
