#include "engine/analysis/matchups.h"

#include "engine/batches/in_parallel.h"
#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/merge.h"
#include <algorithm>
#include <cmath>

namespace skillwright {

namespace {

bool hasArms(const Fighter &fighter, const Content &content)
{
    return !fighter.plan.empty()
           || std::ranges::any_of(fighter.equipment.value(), [&](const std::string &id) {
                  const Item *item = content.items.find(id);
                  return item && item->weapon;
              });
}

/// Why the classes that never win cannot, if they have nothing to fight with.
std::vector<std::string> whatIsMissing(const std::vector<Fighter> &unarmed, const Content &content)
{
    if (unarmed.empty())
        return {};
    std::vector<std::string> skills;
    std::vector<std::string> skillNames;
    for (const Item &item : content.items) {
        if (item.weapon && isUsable(content, {RecordKind::Item, item.id})) {
            appendOnce(skills, item.weapon->skill);
            appendOnce(skillNames, content.skills.nameOf(item.weapon->skill));
        }
    }
    if (skills.empty())
        return {
            tr("The project has no weapon. Make an item that is one, and give it a skill that the "
               "classes have.")};
    std::vector<std::string> lacking;
    std::vector<std::string> early;
    for (const Fighter &fighter : unarmed) {
        const SkillTree tree = mergeTemplates(content, fighter.lineage).skills;
        const bool hasBranch = std::ranges::any_of(tree, [&](const SkillRow &row) {
            return row.depth > 0 && contains(skills, row.skill);
        });
        (hasBranch ? early : lacking).push_back(fighter.name);
    }
    std::vector<std::string> sentences;
    if (!lacking.empty())
        sentences.push_back(tr("These cannot land a blow: {}. Each needs the skill of a weapon "
                               "({}), an attack or a harmful spell.",
                               joined(lacking, ", "), joined(skillNames, ", ")));
    if (!early.empty())
        sentences.push_back(
            tr("These have a weapon skill only on a branch that has yet to open: {}.",
               joined(early, ", ")));
    return sentences;
}

struct Entry
{
    Outfit champion;
    Outfit opponent;
    Matchup mirror;
    std::string whyLeftOut;
};

} // namespace

std::optional<int> Matchups::placeOf(const std::string &classId) const
{
    const auto found = std::ranges::find(classes, classId, &Entrant::classId);
    return found == classes.end() ? std::nullopt
                                  : std::optional(static_cast<int>(found - classes.begin()));
}

Scenario matchupScenario(const Content &content, const std::string &first,
                         const std::string &second, const MatchupTerms &terms)
{
    OddsCache cache(content);
    const Matchmaker matchmaker(content, cache);
    return Matchmaker::duelOf(matchmaker.championOf(first, terms).fighter,
                              matchmaker.championOf(second, terms.ofOpponents()).fighter);
}

/// Anything less is rounded to 0.0%.
constexpr double worthShowing = 0.0005;

bool isAlwaysDrawn(const Estimate &draw)
{
    return draw.value > 1 - worthShowing;
}

std::string remarkOnDraws(const Estimate &draw)
{
    return draw.value < worthShowing || isAlwaysDrawn(draw)
               ? ""
               : tr("{} drawn", showPercent(draw.value));
}

std::string showMatchup(const Estimate &win, const Estimate &draw)
{
    const std::string remark = remarkOnDraws(draw);
    return isAlwaysDrawn(draw) ? tr("Draw")
                               : showChance(win) + (remark.empty() ? "" : ", " + remark);
}

std::optional<double> changeSince(const Matchups &before, const Matchups &now, int row, int column)
{
    const std::optional<int> oldRow = before.placeOf(now.classes[row].classId);
    const std::optional<int> oldColumn = before.placeOf(now.classes[column].classId);
    const double change = oldRow && oldColumn
                              ? now.win[row][column].value - before.win[*oldRow][*oldColumn].value
                              : 0;
    return std::abs(change) < worthShowing ? std::nullopt : std::optional(change);
}

std::string showPoints(double change)
{
    return (change > 0 ? "+" : "\u2212") + showFixed(std::abs(100 * change), 1);
}

std::vector<std::string> classesByName(const Content &content)
{
    std::vector<std::string> ids = content.classes.ids();
    std::ranges::stable_sort(ids, {},
                             [&](const std::string &id) { return content.classes.nameOf(id); });
    return ids;
}

Matchups findMatchups(const Matchmaker &matchmaker, const std::vector<std::string> &classIds,
                      const MatchupTerms &terms, const Progress &progress)
{
    const Content &content = matchmaker.content();
    std::vector<Entry> entries(classIds.size());
    inParallel(countOf(entries), 0, progress.between(0, 0.2), [&](int index) {
        Entry &entry = entries[index];
        try {
            entry.champion = matchmaker.championOf(classIds[index], terms);
            entry.opponent = terms.isForRowsOnly
                                 ? matchmaker.championOf(classIds[index], terms.ofOpponents())
                                 : entry.champion;
            entry.mirror = matchmaker.between(entry.champion, entry.opponent);
        } catch (const Error &error) {
            entry.whyLeftOut =
                tr("{} is left out. {}", content.classes.nameOf(classIds[index]), error.what());
        }
    });
    Matchups matchups;
    for (size_t index = 0; const Entry &entry : entries) {
        const std::string &id = classIds[index++];
        if (entry.whyLeftOut.empty())
            matchups.classes.push_back({id, content.classes.nameOf(id),
                                        armsOf(entry.champion.fighter, content),
                                        armsOf(entry.opponent.fighter, content)});
        else
            matchups.leftOut.push_back(entry.whyLeftOut);
    }
    std::erase_if(entries, [](const Entry &entry) { return !entry.whyLeftOut.empty(); });

    const int count = countOf(entries);
    matchups.win.assign(count, std::vector<Estimate>(count));
    matchups.draw = matchups.win;
    inParallel(count * count, 0, progress.between(0.2, 1), [&](int cell) {
        const int row = cell / count;
        const int column = cell % count;
        if (row > column && !terms.isForRowsOnly)
            return;
        const Matchup matchup =
            row == column ? entries[row].mirror
                          : matchmaker.between(entries[row].champion, entries[column].opponent);
        matchups.win[row][column] = matchup.win;
        matchups.draw[row][column] = matchup.draw;
        if (row < column && !terms.isForRowsOnly) {
            matchups.win[column][row] = matchup.loss;
            matchups.draw[column][row] = matchup.draw;
        }
    });
    std::vector<Fighter> unarmed;
    for (int row = 0; row < count; ++row) {
        if (!hasArms(entries[row].champion.fighter, content)
            && meanOf(matchups.win[row]).value == 0)
            unarmed.push_back(entries[row].champion.fighter);
    }
    matchups.missing = whatIsMissing(unarmed, content);
    return matchups;
}

Matchups findMatchups(const Content &content, const MatchupTerms &terms, const Progress &progress)
{
    OddsCache cache(content);
    return findMatchups(Matchmaker(content, cache), classesByName(content), terms, progress);
}

} // namespace skillwright
