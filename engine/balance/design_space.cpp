#include "engine/balance/design_space.h"

#include "engine/balance/bench.h"

#include "engine/core/lists.h"
#include "engine/design/name_walker.h"
#include "engine/skills/bases.h"
#include "engine/skills/branching.h"
#include "engine/skills/merge.h"
#include <algorithm>
#include <cmath>
#include <set>

namespace skillwright {

namespace {

/// What reads as a round number on the die: 1 on a d20, and 5 on a d100.
int notchFor(int die)
{
    int notch = 1;
    for (const int round : {2, 5, 10, 25, 50}) {
        if (20 * round <= die)
            notch = round;
    }
    return notch;
}

std::vector<std::string> classesIn(const Goal &goal, const Content &content)
{
    std::vector<std::string> ids = goal.classes;
    const Scenario *scenario =
        goal.kind == Goal::Kind::Odds ? content.scenarios.find(goal.scenario) : nullptr;
    for (const Side &side : scenario ? scenario->sides : std::vector<Side>()) {
        for (const Fighter &fighter : side.fighters) {
            if (fighter.character.empty() && !fighter.frozen && !fighter.lineage.classId.empty())
                appendOnce(ids, fighter.lineage.classId);
        }
    }
    return ids;
}

SkillTree mergedOnBench(const std::string &classId, const Bench &bench, const Content &whole)
{
    return mergeTemplates(whole, {classId, bench.subclassId, bench.raceId}).skills;
}

/// The values on which the goal may depend. The class may lack some.
std::set<ClassValue> valuesBehind(const Goal &goal, const std::string &classId,
                                  const SkillTree &tree, const Content &whole,
                                  const OddsCache &cache)
{
    std::set<ClassValue> values;
    if (goal.kind == Goal::Kind::Branches) {
        for (int child = tree.positionOf(goal.skill);
             child != SkillTree::none && tree[child].depth > 0; child = tree.parentOf(child)) {
            values.insert({classId, tree.parentSkillOf(child), Field::St});
            values.insert(tree[child].values.opensAt
                              ? ClassValue{classId, tree[child].skill, Field::OpensAt}
                              : ClassValue{classId, tree.parentSkillOf(child), Field::GoOn});
        }
        return values;
    }
    std::vector<std::string> skills = fightingSkills({classId}, whole, cache);
    if (goal.kind == Goal::Kind::Odds) {
        Scenario scenario = *whole.scenarios.find(goal.scenario);
        NameWalker([&](std::optional<RecordKind> kind, const std::string &id, const Location &,
                       const std::string &) {
            if (kind == RecordKind::Skill)
                skills.push_back(id);
        }).walk(scenario);
    }
    for (const std::string &skill : skills) {
        if (const SkillDefinition *definition = whole.skills.find(skill);
            definition && !definition->isPerk)
            values.insert({{classId, skill, Field::St}, {classId, skill, Field::Max}});
    }
    for (const std::string &stat : whole.rules().stats.keys())
        values.insert({.classId = classId, .stat = stat});
    return values;
}

} // namespace

DesignSpace::DesignSpace(const Content &content, const Balance &balance, const OddsCache &cache)
    : m_content(content)
    , m_whole(withWholeTemplates(content))
{
    std::set<ClassValue> values;
    for (const Goal &goal : balance.goals) {
        for (const std::string &id : classesIn(goal, content)) {
            appendOnce(m_classes, id);
            values.merge(
                valuesBehind(goal, id, mergedOnBench(id, balance.bench, m_whole), m_whole, cache));
        }
    }
    for (const ClassValue &value : values)
        addLever(value, balance.leeway);
    for (auto one = m_classes.begin(); one != m_classes.end(); ++one) {
        addOrders(*one, mergedOnBench(*one, balance.bench, m_whole));
        for (auto other = m_classes.begin(); other != one; ++other)
            addDifference(*one, *other);
    }
}

void DesignSpace::addLever(const ClassValue &value, const Leeway &leeway)
{
    const FieldValue start = valueOf(*m_whole.classes.find(value.classId), value);
    const bool isStat = !value.stat.empty();
    // A skill with no St is never known, which is the designer's choice.
    if (!start || (!isStat && !start->isPositive()))
        return;
    const int die = m_content.rules().die;
    const bool moves = value.field == Field::St    ? leeway.movesSt
                       : value.field == Field::Max ? leeway.movesMax
                                                   : leeway.movesGoOn;

    const Hundredths reach =
        isStat ? Hundredths::fromWhole(std::clamp(leeway.statReach, 0, Leeway::mostStatReach))
               : Hundredths::fromRaw(moves ? die * std::clamp(leeway.reachPercent, 0, 100) : 0);
    Hundredths least = *start - reach;
    Hundredths most = *start + reach;
    if (const auto limit = std::ranges::find(leeway.limits, value, &ValueLimit::value);
        limit != leeway.limits.end()) {
        if (limit->isLock())
            return;
        least = limit->least.value_or(least);
        most = limit->most.value_or(most);
    }
    const int step = isStat ? 1 : notchFor(die);
    const int lowest = isStat ? start->whole() - Leeway::mostStatReach : step;
    const int highest = isStat ? start->whole() + Leeway::mostStatReach : die;
    std::set<Hundredths> notches{*start};
    for (int whole = lowest; whole <= highest; whole += step) {
        if (const Hundredths notch = Hundredths::fromWhole(whole); notch >= least && notch <= most)
            notches.insert(notch);
    }
    if (notches.size() == 1)
        return;
    Lever &lever = m_levers.emplace_back(Lever{value, {notches.begin(), notches.end()}});
    lever.start = static_cast<int>(std::distance(notches.begin(), notches.find(*start)));
    for (const Hundredths notch : notches)
        lever.costs.push_back(notch == *start ? 0 : costOf(value, *start, notch));
}

/// 1 for any edit, more for a large one, and more again if another class becomes the best at
/// something, since that is what a class is known by.
double DesignSpace::costOf(const ClassValue &value, Hundredths from, Hundredths to) const
{
    const double size =
        std::abs((to - from).toDouble()) * (value.stat.empty() ? 20.0 / m_content.rules().die : 2);
    FieldValue best;
    for (const Template &other : m_whole.classes) {
        if (other.id != value.classId)
            best = std::max(best, valueOf(other, value));
    }
    const bool changesLead = value.field == Field::Max && best
                             && ((from > *best && to < *best) || (from < *best && to > *best));
    return 1 + 0.08 * size + 0.02 * size * size + (changesLead ? 1 : 0);
}

DesignSpace::Slot DesignSpace::slotFor(const ClassValue &value) const
{
    const auto lever = std::ranges::lower_bound(m_levers, value, {}, &Lever::value);
    return {lever != m_levers.end() && lever->value == value
                ? static_cast<int>(lever - m_levers.begin())
                : -1,
            valueOf(*m_whole.classes.find(value.classId), value).value_or(Hundredths())};
}

/// Only what holds now must go on holding.
void DesignSpace::addOrders(const std::string &classId, const SkillTree &merged)
{
    const auto keep = [this](const ClassValue &lower, const ClassValue &higher, bool isStrict) {
        const Order order{slotFor(lower), slotFor(higher), isStrict};
        const bool holds = isStrict ? order.lower.fixed < order.higher.fixed
                                    : order.lower.fixed <= order.higher.fixed;
        if (holds && std::max(order.lower.lever, order.higher.lever) >= 0)
            m_orders.push_back(order);
    };
    const SkillTree &tree = m_whole.classes.find(classId)->skills;
    for (int position = 0; position < tree.size(); ++position) {
        const SkillRow &row = tree[position];
        keep({classId, row.skill, Field::St}, {classId, row.skill, Field::Max}, false);
        // The children may come from a subclass or a race.
        if (row.values.goOn) {
            keep({classId, row.skill, Field::St}, {classId, row.skill, Field::GoOn}, true);
            keep({classId, row.skill, Field::GoOn}, {classId, row.skill, Field::Max}, false);
        }
        if (row.values.opensAt && row.depth > 0) {
            const std::string parent = tree.parentSkillOf(position);
            keep({classId, parent, Field::St}, {classId, row.skill, Field::OpensAt}, true);
            keep({classId, row.skill, Field::OpensAt}, {classId, parent, Field::Max}, false);
        }
    }
    for (int child = 0; child < merged.size(); ++child) {
        const std::string parent = merged.parentSkillOf(child);
        const std::optional<Hundredths> point = openingPoint(merged, child);
        const Slot st = slotFor({classId, parent, Field::St});
        // Where the class gives the point itself, the two move together.
        if (point && st.lever >= 0 && st.fixed < *point && point != tree.find(parent)->values.goOn
            && !tree.find(merged[child].skill))
            m_orders.push_back({st, {.fixed = *point}, true});
    }
}

void DesignSpace::addDifference(const std::string &one, const std::string &other)
{
    std::set<ClassValue> values;
    for (const std::string &id : {one, other}) {
        for (const SkillRow &row : m_whole.classes.find(id)->skills)
            values.insert({{one, row.skill, Field::St}, {one, row.skill, Field::Max}});
    }
    for (const std::string &stat : m_whole.rules().stats.keys())
        values.insert({.classId = one, .stat = stat});
    Difference &difference = m_differences.emplace_back();
    for (ClassValue value : values) {
        const Slot first = slotFor(value);
        value.classId = other;
        const Slot second = slotFor(value);
        difference.mayLose += std::abs((first.fixed - second.fixed).raw()) / 2;
        if (std::max(first.lever, second.lever) >= 0)
            difference.moving.emplace_back(first, second);
    }
}

DesignSpace::Setting DesignSpace::start() const
{
    Setting setting;
    for (const Lever &lever : m_levers)
        setting.push_back(lever.start);
    return setting;
}

double DesignSpace::costOf(const Setting &setting) const
{
    double cost = 0;
    for (size_t lever = 0; lever < m_levers.size(); ++lever)
        cost += m_levers[lever].costs[setting[lever]];
    return cost;
}

Content DesignSpace::contentAt(const Setting &setting) const
{
    Content content = m_content;
    for (size_t index = 0; const Lever &lever : m_levers) {
        if (const int notch = setting[index++]; notch != lever.start)
            setValue(content, lever.value, lever.notches[notch]);
    }
    return content;
}

bool DesignSpace::allows(const Setting &setting) const
{
    const auto at = [&](const Slot &slot) {
        return (slot.lever < 0 ? slot.fixed : m_levers[slot.lever].notches[setting[slot.lever]])
            .raw();
    };
    return std::ranges::all_of(m_orders,
                               [&](const Order &order) {
                                   return at(order.lower) + (order.isStrict ? 1 : 0)
                                          <= at(order.higher);
                               })
           && std::ranges::all_of(m_differences, [&](const Difference &difference) {
                  int lost = 0;
                  for (const auto &[first, second] : difference.moving)
                      lost += std::abs((first.fixed - second.fixed).raw())
                              - std::abs(at(first) - at(second));
                  return lost <= difference.mayLose;
              });
}

} // namespace skillwright
