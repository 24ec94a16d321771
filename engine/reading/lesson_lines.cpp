#include "engine/reading/lesson_lines.h"

#include "engine/reading/openings.h"

#include <ranges>
#include <set>

namespace skillwright {

LessonLines::LessonLines(const Encounter &encounter, const Report &report, int viewer)
    : m_tree(encounter.fighters[viewer].character.skills)
    , m_viewer(viewer)
{
    const Wording &wording = encounter.rules.wording;
    std::multimap<std::string, Lesson> byText;
    for (int position = 0; position < m_tree.size(); ++position) {
        const std::string &skill = m_tree[position].skill;
        byText.emplace(comparable(gainMessage(skill, wording, encounter.catalogue)),
                       Lesson{position});
        if (m_tree.parentOf(position) != SkillTree::none)
            byText.emplace(comparable(branchMessage({m_tree.parentSkillOf(position), skill},
                                                    wording, encounter.catalogue)),
                           Lesson{position, true});
    }
    bool isFirst = true;
    for (int line = 0; line < countOf(report.lines); ++line) {
        if (report.lines[line].isPrompt())
            continue;
        const std::string text = comparable(report.lines[line].text);
        if (const auto found = byText.find(text); found != byText.end()) {
            m_isVague |= byText.count(text) > 1;
            add(line, found->second, isFirst || trimmed(wording.gained).empty());
        }
        isFirst = false;
    }
}

void LessonLines::add(int line, Lesson lesson, bool gainMayBeUnseen)
{
    const int gaining = lesson.isBranch ? m_tree.parentOf(lesson.position) : lesson.position;
    if (lesson.isBranch) {
        const bool followsBranch = countOfLessons(gaining, true) > 0;
        lesson.gainsOfParent = countOfLessons(gaining, false);
        if (lesson.gainsOfParent == 0 && gainMayBeUnseen && !followsBranch)
            lesson.gainsOfParent = 1;
    }
    m_lessons[line] = lesson;
    const std::string &skill = m_tree[gaining].skill;
    if ((!lesson.isBranch || lesson.gainsOfParent > 0)
        && std::ranges::count(m_timerEnds, skill, &TimerEnd::skill) == 0)
        m_timerEnds.push_back({skill, line});
}

int LessonLines::countOfLessons(int position, bool isBranch) const
{
    return static_cast<int>(
        std::ranges::count_if(m_lessons | std::views::values, [&](const Lesson &lesson) {
            return lesson.position == position && lesson.isBranch == isBranch;
        }));
}

bool LessonLines::isDecisive(int line) const
{
    return has(line)
           && (!isBranch(line) || m_lessons.at(line).gainsOfParent == 0
               || m_tree[m_lessons.at(line).position].isKnown());
}

void LessonLines::knowBranches(Encounter &encounter) const
{
    for (const Lesson &lesson : m_lessons | std::views::values) {
        const SkillRow &row = m_tree[lesson.position];
        // One that gains may have branched before the log began.
        const bool mayHaveOpened = lesson.isBranch || openingPoint(m_tree, lesson.position);
        if (mayHaveOpened
            && !encounter.fighters[m_viewer].character.skills.currOf(row.skill).isPositive())
            amendFighter(encounter, m_viewer,
                         [&](Fighter &fighter) { fighter.skills[row.skill] = row.values.st; });
    }
}

Encounter LessonLines::withLearning(Encounter encounter) const
{
    encounter.scenario.learning = true;
    const Instant start =
        *(encounter.scenario.startTime = encounter.scenario.startTime.value_or(Instant()));
    for (Combatant &fighter : encounter.fighters) {
        for (int position = 0; position < fighter.character.skills.size(); ++position)
            fighter.character.skills[position].timerEnds = start + std::chrono::years(1);
    }

    SkillTree &tree = encounter.fighters[m_viewer].character.skills;
    const auto rowOf = [&](int position) -> SkillRow & {
        return tree[tree.positionOf(m_tree[position].skill)];
    };
    // The lowest Curr that it can have had leaves the most room for its gains.
    for (const Lesson &lesson : m_lessons | std::views::values) {
        const SkillRow &given = m_tree[lesson.position];
        if (given.isKnown() || countOfLessons(lesson.position, true) > 0)
            rowOf(lesson.position).curr = given.curr;
    }
    std::set<int> parents;
    for (const Lesson &lesson : m_lessons | std::views::values) {
        if (!lesson.isBranch || !parents.insert(m_tree.parentOf(lesson.position)).second)
            continue;
        SkillRow &parent = rowOf(m_tree.parentOf(lesson.position));
        const std::optional<Hundredths> point = openingPoint(m_tree, lesson.position);
        if (lesson.gainsOfParent == 1 && parent.isKnown() && point && *point <= parent.values.max) {
            parent.curr = std::max(parent.curr, *point - Hundredths::fromRaw(1));
            branchFrom(tree, tree.positionOf(parent.skill));
        }
    }
    for (int fighter = 0; fighter < countOf(encounter.fighters); ++fighter)
        keepTree(encounter, fighter);
    return encounter;
}

} // namespace skillwright
