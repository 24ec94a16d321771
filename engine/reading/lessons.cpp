#include "engine/reading/lessons.h"

#include "engine/combat/recorder.h"

#include <ranges>
#include <utility>

namespace skillwright {

namespace {

constexpr int unnumbered = -1;

} // namespace

Lessons::Lessons(Arena &arena, Hearing &hearing, int rounds)
    : m_arena(arena)
    , m_hearing(hearing)
    , m_horizon(arena.timeOf(rounds + 1))
    , m_inArena(arena.fighters().size(), unnumbered)
{
    current();
}

void Lessons::recall(int state)
{
    for (int fighter = 0; fighter < countOf(m_inArena); ++fighter) {
        if (const int wanted = m_states[state][fighter];
            std::exchange(m_inArena[fighter], wanted) != wanted)
            m_arena.recall(fighter, m_characters[wanted]);
    }
}

void Lessons::note(const std::vector<FighterGain> &gains, int round, std::vector<Said> &news)
{
    for (const FighterGain &each : gains)
        m_inArena[each.fighter] = unnumbered;
    for (const Event &event : eventsOfLearning(gains, round)) {
        if (const std::optional<Said> said = m_hearing.newsOf(event))
            news.push_back(*said);
    }
}

int Lessons::current()
{
    for (int fighter = 0; fighter < countOf(m_inArena); ++fighter) {
        if (m_inArena[fighter] == unnumbered)
            m_inArena[fighter] = numberOf(fighter);
    }
    const auto [found, isNew] = m_numbers.try_emplace(m_inArena, countOf(m_states));
    if (isNew)
        m_states.push_back(m_inArena);
    return found->second;
}

bool Lessons::hangsOnTime(int state, int fighter, const std::string &skill) const
{
    const SkillRow *row = m_characters[m_states[state][fighter]].skills.find(skill);
    return row && row->isKnown() && row->curr < row->values.max && row->timerEnds != m_horizon;
}

int Lessons::withoutTimer(int state, int fighter, const std::string &skill)
{
    const auto [found, isNew] = m_withoutTimers.try_emplace({state, fighter, skill});
    if (!isNew)
        return found->second;
    recall(state);
    Character character = m_arena.characterOf(fighter);
    character.skills[character.skills.positionOf(skill)].timerEnds.reset();
    m_arena.recall(fighter, character);
    m_inArena[fighter] = unnumbered;
    return found->second = current();
}

int Lessons::numberOf(int fighter)
{
    Character character = m_arena.characterOf(fighter);
    std::vector<std::int64_t> skills{fighter};
    for (int position = 0; position < character.skills.size(); ++position) {
        SkillRow &row = character.skills[position];
        if (row.timerEnds > m_horizon)
            row.timerEnds = m_horizon;
        skills.push_back(std::llround(row.curr.toDouble() * 100));
        skills.push_back(row.timerEnds.value_or(Instant()).time_since_epoch().count());
    }
    std::vector<int> &alike = m_bySkills[skills];
    const auto same = std::ranges::find_if(
        alike | std::views::reverse, [&](int each) { return m_characters[each] == character; });
    if (same.base() != alike.begin())
        return *same;
    m_characters.push_back(std::move(character));
    return alike.emplace_back(countOf(m_characters) - 1);
}

} // namespace skillwright
