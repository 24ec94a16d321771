#include "engine/checks/checks.h"
#include "engine/checks/record_checks.h"
#include "engine/core/error.h"
#include "engine/skills/branching.h"

#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/skills/bases.h"
#include <unordered_set>

namespace skillwright {
namespace {

void checkValues(const Reporter &report, const SkillRow &row, Severity severity)
{
    for (const Field field : allFields) {
        try {
            requireFits(field, row.get(field));
        } catch (const Error &error) {
            report.field(field).add(severity, error.what());
        }
    }
    const SkillValues &values = row.values;
    if (values.st == Hundredths())
        report.field(Field::St).add(severity, tr("St is 0, so the skill could never become known"));
    if (values.st > values.max)
        report.field(Field::St).add(severity, tr("St {} is above Max {}", values.st, values.max));
    if (row.lowestPower() > row.highestPower()) {
        report.field(Field::PowerMin)
            .add(severity, tr("The lowest power, {}, is above the highest, {}", row.lowestPower(),
                              row.highestPower()));
    }
    if (row.curr > values.max)
        report.field(Field::Curr).warning(tr("Curr {} is above Max {}", row.curr, values.max));
}

/// Warns of children that no amount of play would open.
void checkBranches(const Reporter &report, const SkillTree &tree, int position)
{
    const Catalogue &catalogue = report.content().skills;
    const SkillRow &row = tree[position];
    const Hundredths reach = std::max(row.curr, row.values.max);
    std::vector<std::string> shut;
    for (const int child : tree.childrenOf(position)) {
        const std::optional<Hundredths> point = openingPoint(tree, child);
        if (tree[child].isKnown() || tree[child].held || (point && *point <= reach))
            continue;
        const std::string name = catalogue.nameOf(tree[child].skill);
        if (tree[child].values.opensAt) {
            report.row(child, name)
                .field(Field::OpensAt)
                .advise("branch_never_opens", tree[child].skill,
                        tr("It opens at {}, above {}'s Max {}, so it can never branch", *point,
                           catalogue.nameOf(row.skill), row.values.max));
        } else {
            shut.push_back(name);
        }
    }
    if (shut.empty())
        return;
    const std::string cause = row.values.goOn
                                  ? tr("GoOn {} is above Max {}", *row.values.goOn, row.values.max)
                                  : tr("It has no GoOn");
    report.row(position, catalogue.nameOf(row.skill))
        .field(Field::GoOn)
        .advise("branch_never_opens", row.skill,
                tr("{}, so {} can never branch", cause, joined(shut, ", ")));
}

/// Once for a tree, since the usual cause is a whole sheet that was written for another die.
void checkAgainstDie(const Reporter &report, const SkillTree &tree)
{
    const int die = report.content().rules().die;
    const auto isAbove = [die](const SkillRow &row) { return row.values.max.whole() > die; };
    const auto first = std::ranges::find_if(tree, isAbove);
    if (first == tree.end())
        return;
    const auto others = static_cast<int>(std::ranges::count_if(tree, isAbove)) - 1;
    report.row(static_cast<int>(first - tree.begin()), report.content().skills.nameOf(first->skill))
        .field(Field::Max)
        .advise("above_the_die", {},
                tr("Max {} is above the die{}. On a d{}, a plain check at {} or more cannot "
                   "fail. If skills are percentages, set the die to 100 in Rules",
                   first->values.max,
                   others > 0 ? tr(", as is that of {}",
                                   counted(others, "{} other skill", "{} other skills"))
                              : "",
                   die, die));
}

void checkTree(const Reporter &report, const SkillTree &tree, Severity severity)
{
    std::unordered_set<std::string_view> seen;
    for (int position = 0; position < tree.size(); ++position) {
        const SkillRow &row = tree[position];
        const Reporter atRow = report.row(position, report.content().skills.nameOf(row.skill));
        atRow.requireRecord({RecordKind::Skill, row.skill}, severity);
        if (!seen.insert(row.skill).second)
            atRow.add(severity, tr("The skill is listed twice; remove one of the two"));
        checkValues(atRow, row, severity);
        checkBranches(report, tree, position);
    }
    checkAgainstDie(report, tree);
}

void checkIncludes(const Reporter &report, const Template &source)
{
    const Content &content = report.content();
    const Reporter atBases = report.at("includes", tr("Bases"));
    for (int index = 0; index < countOf(source.includes); ++index)
        atBases.at(index).requireRecord({RecordKind::Base, source.includes[index]});

    // Going a level at a time, a circle is found by its shortest way round.
    std::map<std::string, std::string> level{{source.id, source.name}};
    for (int depth = 0; report.record().kind == RecordKind::Base && !level.empty(); ++depth) {
        if (depth == limits::baseDepth) {
            atBases.error(
                tr("Its bases go round in a circle, or more than {} deep", limits::baseDepth));
            return;
        }
        for (const auto &[id, way] : std::exchange(level, {})) {
            for (const std::string &next : content.bases.find(id)->includes) {
                if (content.bases.contains(next))
                    level.try_emplace(next, format("{} > {}", way, content.bases.nameOf(next)));
            }
        }
        if (level.contains(source.id)) {
            atBases.error(tr("It includes itself, in a circle: ") + level[source.id]);
            return;
        }
    }
}

/// What it changes in the rows that it inherits.
void checkOverrides(const Reporter &report, const Template &source, const SkillTree &whole)
{
    const Catalogue &catalogue = report.content().skills;
    const std::map<std::string, std::string> given = inheritedSkills(report.content(), source);
    for (int index = 0; index < countOf(source.without); ++index) {
        if (!given.contains(source.without[index]))
            report.at("without", tr("Without"))
                .at(index)
                .warning(tr("No base gives {}, so there is nothing to drop",
                            catalogue.nameOf(source.without[index])));
    }
    for (const auto &[skill, parent] : source.under) {
        const int row = whole.positionOf(skill);
        if (row != SkillTree::none && whole[row].depth == 0 && !contains(source.without, parent))
            report.row(row, catalogue.nameOf(skill))
                .error(tr(
                    "It is to branch from {}, which {}. Move it, or take it out of the list Under",
                    catalogue.nameOf(parent),
                    whole.find(parent) ? tr("now branches from it") : tr("no base gives")));
    }
    if (source.includes.empty())
        return;
    std::unordered_set<std::string_view> own;
    for (const SkillRow &row : source.skills) {
        if (!own.insert(row.skill).second)
            report.error(
                tr("{} is listed twice; remove one of the two", catalogue.nameOf(row.skill)));
    }
    if (std::ranges::any_of(given, [&](const auto &each) {
            return !whole.find(each.first) && !contains(source.without, each.first);
        }))
        report.at("includes", tr("Bases"))
            .error(tr("With its bases it has over {} skills, or {} levels", limits::treeRows,
                      limits::treeDepth));
}

void checkExceptions(const Reporter &report, const Template &source)
{
    for (const auto &[skill, cap] : source.caps) {
        const Reporter atCaps = report.at("caps", tr("Caps"));
        atCaps.requireRecord({RecordKind::Skill, skill});
        if (!cap.isPositive())
            atCaps.error(
                tr("The cap of {} must be above 0", report.content().skills.nameOf(skill)));
    }
    for (const RecordKind kind : templateKinds) {
        const Reporter atBars = report.at("not_with", tr("Not with")).at(nounFor(kind));
        for (int index = 0; index < countOf(source.notWith[kind]); ++index)
            atBars.at(index).requireRecord({kind, source.notWith[kind][index]}, Severity::Warning);
        if (kind == report.record().kind && !source.notWith[kind].empty())
            atBars.warning(
                tr("A character has only one {}, so this bars nothing", translatedNoun(kind)));
    }
}

} // namespace

void check(const Reporter &report, const Template &source)
{
    for (const auto &[stat, modifier] : source.stats)
        report.at("stats", tr("Stats"))
            .requireOneOf(tr("stat"), stat, report.content().rules().stats.keys());
    checkInSystems(&SystemChecks::ofTemplate, report, source);
    checkIncludes(report, source);
    checkExceptions(report, source);
    const SkillTree whole = source.includes.empty()
                                ? source.skills
                                : wholeTemplate(report.content(), report.record()).skills;
    checkOverrides(report, source, whole);
    checkTree(report, whole, Severity::Error);
}

Problems checkCharacter(const Content &content, const Character &character)
{
    Problems problems;
    const Reporter report(problems, content, {RecordKind::Character, character.id}, character.name);
    for (const RecordKind kind : templateKinds) {
        if (!character.lineage[kind].empty())
            report.at(nounFor(kind))
                .requireRecord({kind, character.lineage[kind]}, Severity::Warning);
    }
    checkEquipment(report.at("equipment"), character.equipment, character.flags, Severity::Warning);
    checkInSystems(&SystemChecks::ofCharacter, report, character);
    for (const auto &[stat, value] : character.stats) {
        if (!content.rules().stats.contains(stat))
            report.at("stats").warning(tr(
                "The rules have no stat '{}', so its value of {} counts for nothing", stat, value));
    }
    checkTree(report, character.skills, Severity::Warning);
    return problems;
}

} // namespace skillwright
