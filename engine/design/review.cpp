#include "engine/design/review.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/design/design_rules.h"
#include "engine/design/review_checks.h"
#include "engine/skills/bases.h"
#include "engine/skills/branching.h"

namespace skillwright {
namespace {

/// In the order in which findings are listed.
const std::vector<ReviewTitle> &titles()
{
    static const std::vector all = [] {
        std::vector<ReviewTitle> list{{"branch_never_opens", trNoop("Branch never opens")},
                                      {"above_the_die", trNoop("Above the die")}};
        appendAll(list, ruleSystems().all<ReviewTitle>());
        list.insert(list.end(), {{"merge_shuts_branch", trNoop("Merge shuts a branch")},
                                 {"unlearnable", trNoop("Nobody can learn it")},
                                 {"ranks_collide", trNoop("Ranks collide")},
                                 {"adds_nothing", trNoop("Adds nothing")},
                                 {"outclassed", trNoop("Outclassed")},
                                 {"near_twins", trNoop("Near twins")},
                                 {"merge_delays_branch", trNoop("Delayed branch")},
                                 {"many_branches", trNoop("Many branches at once")},
                                 {"no_description", trNoop("No description")}});
        return list;
    }();
    return all;
}

auto findTitle(std::string_view check)
{
    return std::ranges::find(titles(), check, &ReviewTitle::check);
}

void checkBranchCounts(const Review &review)
{
    const int most = review.content.project.design.mostBranches;
    for (const RecordKind kind : templateKinds) {
        for (const Template &source : review.content.templates(kind)) {
            std::map<std::pair<int, Hundredths>, int> counts;
            for (int row = 0; row < source.skills.size(); ++row) {
                if (const auto point = openingPoint(source.skills, row);
                    point && !source.skills[row].held)
                    ++counts[{source.skills.parentOf(row), *point}];
            }
            for (const auto &[where, count] : counts) {
                if (const std::string &parent = source.skills[where.first].skill; count > most)
                    review.atRow({kind, source.id}, parent)
                        .advise(
                            "many_branches", parent,
                            tr("It opens {} branches at once, at {}. Opens at can spread them out",
                               count, where.second));
            }
        }
    }
}

void checkDescriptions(const Review &review)
{
    std::vector<std::string> names;
    std::string first;
    for (const SkillDefinition &skill : review.content.skills) {
        const auto describes = [&](const DesignRules *system) {
            return system->describes(skill, review.content.rules());
        };
        if (!trimmed(skill.description).empty()
            || std::ranges::any_of(implementationsOf<DesignRules>(), describes))
            continue;
        names.push_back(skill.name);
        if (first.empty())
            first = skill.id;
    }
    if (!names.empty())
        Reporter(review.findings, review.content, {RecordKind::Skill, first}, tr("Skills"))
            .at("description")
            .adviseOnAll("no_description", tr("Players are told nothing about {}", someOf(names)));
}

} // namespace

std::string someOf(const std::vector<std::string> &names)
{
    constexpr int most = 4;
    if (countOf(names) <= most + 1)
        return joined(names, ", ");
    return tr("{} and {} more", joined({names.begin(), names.begin() + most}, ", "),
              countOf(names) - most);
}

Reporter Review::at(const RecordKey &key) const
{
    return {findings, content, key, content.nameOf(key)};
}

Reporter Review::atRow(const RecordKey &key, const std::string &skill) const
{
    return at(key).row(content.templates(key.kind).find(key.id)->skills.positionOf(skill),
                       content.skills.nameOf(skill));
}

Problems reviewDesign(const Content &content, const Progress &progress)
{
    Content unsilenced = content;
    unsilenced.project.design.silenced.clear();
    Problems findings = checkProject(unsilenced);
    std::erase_if(findings, [](const Problem &problem) { return problem.check.empty(); });
    const Content whole = withWholeTemplates(unsilenced);
    const Review review{whole, findings};
    checkMerges(review, progress.between(0, 0.9));
    checkRivals(review, progress.between(0.9, 1));
    inDesignRules(&DesignRules::review, review, progress.between(1, 1));
    checkBranchCounts(review);
    checkDescriptions(review);
    std::ranges::stable_sort(findings, {},
                             [](const Problem &finding) { return findTitle(finding.check); });
    return findings;
}

std::string_view titleOfCheck(std::string_view check)
{
    const auto found = findTitle(check);
    return found == titles().end() ? check : tr(found->title.data());
}

} // namespace skillwright
