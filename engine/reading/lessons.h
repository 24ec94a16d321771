#pragma once

#include "engine/combat/arena.h"
#include "engine/reading/hearing.h"

#include <deque>

namespace skillwright {

/// A gain timer of the viewer's that ends at some time before a place in the log.
struct TimerEnd
{
    std::string skill;
    int place = 0;
};

/// Gives a number to each state that learning may have left the fighters in, and puts the arena
/// into any of them. The start is 0.
class Lessons
{
public:
    /// Timers that outlast so many rounds are taken to be all alike.
    Lessons(Arena &arena, Hearing &hearing, int rounds);

    void recall(int state);
    /// For what the arena has just learned. Adds what the viewer is told of it.
    void note(const std::vector<FighterGain> &gains, int round, std::vector<Said> &news);
    /// The state that the arena is in.
    int current();
    /// Whether, in that state, it matters in which round the fighter uses the skill.
    bool hangsOnTime(int state, int fighter, const std::string &skill) const;
    /// The state that differs from this one in that the fighter's skill is free to gain.
    int withoutTimer(int state, int fighter, const std::string &skill);

private:
    int numberOf(int fighter);

    Arena &m_arena;
    Hearing &m_hearing;
    Instant m_horizon;
    std::deque<Character> m_characters;
    std::map<std::vector<std::int64_t>, std::vector<int>> m_bySkills;
    std::vector<std::vector<int>> m_states; ///< each has a character for each fighter
    std::map<std::vector<int>, int> m_numbers;
    std::vector<int> m_inArena;
    std::map<std::tuple<int, int, std::string>, int> m_withoutTimers;
};

} // namespace skillwright
