#pragma once

#include "engine/combat/arena.h"
#include "engine/reading/hearing.h"

#include <deque>

namespace skillwright {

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
};

} // namespace skillwright
