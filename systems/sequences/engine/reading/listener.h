#pragma once

#include "engine/reading/mode_reading.h"
#include "systems/sequences/engine/odds/every_way.h"

namespace skillwright::sequences {

/// What a Listener adds to its Outcomes.
struct Heard
{
    std::vector<int> trails; ///< by way
    DeadEnds deadEnds;
};

/// Numbers each list of news that a lane may have waiting. The empty one is 0.
class NewsLists
{
public:
    const std::vector<Said> &operator[](int number) const { return *m_lists[number]; }
    int with(int number, const std::vector<Said> &more);

private:
    std::map<std::vector<Said>, int> m_numbers{{{}, 0}};
    std::vector<const std::vector<Said> *> m_lists{&m_numbers.begin()->first};
};

/// The interpreter on dice that fall every way, for a player's log. Each lane has its place in the
/// log, and is dropped as soon as it says something else.
class Listener final : public EveryWay
{
public:
    Listener(OutcomeCache &cache, Reading &reading, NewsLists &news);

private:
    void throwDice(const Instruction &roll, const DiceSum &dice, int column, const Frame &frame,
                   Selection &lanes) override;
    void throwCheck(const Instruction &check, const Frame &frame, Selection &lanes) override;
    void enter(const Instruction &call, const Routine &callee, const Frame &frame,
               Selection &lanes) override;
    void noteLane(int lane) override;
    std::vector<int> inputsOf(const Term &term) const override;
    void noteStart(const Instruction &instruction, const Frame &frame,
                   const Selection &lanes) override;
    void noteEnd(const Instruction &instruction, const Frame &frame, Selection &lanes) override;
    void noteCall(const Outcomes &inner, int from, int first) override;
    void noteMerging(int lane, int into) override;
    void finish(Selection &lanes) override;

    int &at(Program::ListeningColumn which, int lane)
    {
        return m_columns[m_program.columnOf(which)][lane];
    }
    int &trailOf(int lane) { return m_columns[m_ownColumns[0]][lane]; }
    int &targetOf(int lane) { return m_columns[m_ownColumns[1]][lane]; }

    void gatherNews(const Instruction &instruction, const Routine &routine, const Selection &lanes);
    void addNews(int lane, const Event &event);
    void learn(int lane, int fighter, const std::string &skill, bool succeeded,
               std::optional<int> felled);
    /// Tells the news that is waiting in each lane for which `ends` holds.
    void endEvents(Selection &lanes, const auto &ends);
    /// Adds to `onward` what is left of the lane once it has said those.
    void say(int lane, const std::vector<Said> &all, Selection &onward);
    /// Those, with the news of each fall that they ask after in its place.
    std::vector<Said> withFallsTold(const std::vector<Said> &all, int lane);
    const std::vector<Said> &wordsOf(const Instruction &say, const Routine &routine, int lane);

    Reading &m_reading;
    NewsLists &m_news;
    DeadEnds m_deadEnds;
    std::vector<int> m_before; ///< by place among the lanes: what the step in hand will overwrite
    std::map<std::pair<const Instruction *, std::vector<int>>, std::vector<Said>> m_words;
    /// What is then learned and told, by what was, the round and the use.
    std::map<std::tuple<int, int, int, std::string, bool, std::optional<int>>,
             std::pair<int, std::vector<Said>>>
        m_lessons;
    std::uint64_t m_merges = 0;
};

} // namespace skillwright::sequences
