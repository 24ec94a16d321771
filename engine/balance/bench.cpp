#include "engine/balance/bench.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include <algorithm>

namespace skillwright {

Bench benchOf(const Content &content)
{
    constexpr int usualClasses = 5;
    Bench bench = content.project.design.balance.bench;
    std::erase_if(bench.classes,
                  [&](const std::string &id) { return !content.classes.contains(id); });
    if (bench.classes.empty()) {
        bench.classes = classesByName(content);
        bench.classes.resize(std::min(countOf(bench.classes), usualClasses));
    }
    return bench;
}

std::vector<Matchups> benchMatchups(const Bench &bench, const Matchmaker &matchmaker,
                                    const Progress &progress)
{
    requireSoundStages(bench.stages);
    if (countOf(bench.classes) > Bench::mostClasses)
        throw Error(tr("The bench holds at most {} classes", Bench::mostClasses));
    std::vector<Matchups> tables;
    tables.reserve(bench.stages.size());
    for (const int stage : bench.stages)
        tables.push_back(findMatchups(matchmaker, bench.classes, MatchupTerms::of(bench, stage),
                                      progress.part(countOf(tables), countOf(bench.stages))));
    return tables;
}

std::vector<std::string> fightingSkills(const std::vector<std::string> &classIds,
                                        const Content &whole, const OddsCache &cache)
{
    const std::vector<std::string> items = whole.items.ids();
    std::vector<std::string> skills;
    for (const std::string &id : classIds) {
        const Template *source = whole.classes.find(id);
        for (int position = 0; source && position < source->skills.size(); ++position) {
            const SkillTree &tree = source->skills;
            if (std::any_of(tree.begin() + position, tree.begin() + tree.endOfBranch(position),
                            [&](const SkillRow &row) { return cache.matters(row.skill, items); }))
                appendOnce(skills, tree[position].skill);
        }
    }
    return skills;
}

} // namespace skillwright
