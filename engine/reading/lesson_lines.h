#pragma once

#include "engine/combat/encounter.h"
#include "engine/content/report.h"
#include "engine/reading/lessons.h"

namespace skillwright {

/// The lines of a log from mid-fight that tell of the viewer's gains and branches. Nobody knows
/// which timers are running by then, so the log is first read without them, and then once more from
/// a start that is made to suit them.
class LessonLines
{
public:
    LessonLines(const Encounter &encounter, const Report &report, int viewer);

    bool has(int line) const { return m_lessons.contains(line); }
    bool isBranch(int line) const { return has(line) && m_lessons.at(line).isBranch; }
    /// False if there are none, or the wording does not say which skill they are of.
    bool canBeChecked() const { return !m_lessons.empty() && !m_isVague; }
    /// Whether a failure at that line cannot be put down to a Curr that has risen before the log.
    bool isDecisive(int line) const;

    /// For the reading without them: a skill that branches in the log is known all along.
    void knowBranches(Encounter &encounter) const;
    /// For the reading with them: every timer runs on, and a parent is a gain short of its branch.
    Encounter withLearning(Encounter encounter) const;
    /// The timers that must end for them, in order. Each is at its line, rather than its place.
    const std::vector<TimerEnd> &timerEnds() const { return m_timerEnds; }

private:
    struct Lesson
    {
        int position = 0; ///< in the viewer's tree
        bool isBranch = false;
        int gainsOfParent = 0; ///< that come before a branch
    };

    void add(int line, Lesson lesson, bool gainMayBeUnseen);
    int countOfLessons(int position, bool isBranch) const;

    const SkillTree &m_tree;
    int m_viewer;
    std::map<int, Lesson> m_lessons; ///< by line
    std::vector<TimerEnd> m_timerEnds;
    bool m_isVague = false;
};

} // namespace skillwright
