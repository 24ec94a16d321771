#pragma once

#include "engine/odds/budget.h"
#include "systems/sequences/engine/odds/row_set.h"
#include "systems/sequences/engine/program/profile.h"
#include "systems/sequences/engine/program/program.h"
#include <any>
#include <functional>
#include <unordered_map>

namespace skillwright::sequences {

/// Both ends count.
struct Interval
{
    int least = -10 * limits::number;
    int most = 10 * limits::number;
};

/// What is run: a routine, or with none the whole of a fighter's turn.
struct Callable
{
    const Routine *routine = nullptr;
    int fighter = 0;
    const Steps *turn = nullptr; ///< in place of the fighter's usual one

    auto operator<=>(const Callable &) const = default;
};

/// Every way in which a Callable can change the shared columns, with its chance.
///
/// They are worked out from one start, but hold for any within `box`: a blow is the same whatever
/// health it falls on, until some step asks. So most are worked out once for the whole fight.
struct Outcomes
{
    int number = 0; ///< among all that have been worked out
    Callable callable;
    std::vector<int> start;
    std::vector<Interval> box; ///< by shared column
    std::vector<double> chances;
    std::vector<int> changes; ///< a row of shared columns for each of those
    int steps = 0;            ///< no way counts more against mostStepsInATurn
    double weight = 0;        ///< how often a fight comes to them; for a profile
    std::any notes;           ///< of a subclass of EveryWay

    std::span<const int> changesOf(size_t way) const
    {
        return std::span(changes).subspan(way * start.size(), start.size());
    }
};

class EveryWay;

/// Works out Outcomes with the interpreter, on dice that fall every way, and keeps them.
class OutcomeCache
{
public:
    using MakeInterpreter = std::function<std::unique_ptr<EveryWay>(OutcomeCache &)>;

    OutcomeCache(Program &program, Budget &budget, MakeInterpreter make = {});
    ~OutcomeCache();

    /// They stay where they are for as long as the cache lasts.
    Outcomes &of(Callable callable, std::span<const int> start);
    void clearWeights();
    /// Counts each step of the turns that have weight, and of all that they do.
    void addTo(Profile &profile);

private:
    friend EveryWay;

    /// The ends of all of a callable's boxes cut each column into bands, and a band of each makes a
    /// cell that lies within one box.
    struct Index
    {
        std::vector<std::vector<int>> cuts;
        RowSet cells;
        std::vector<Outcomes *> byCell;
        Outcomes *last = nullptr;
    };

    Outcomes *&placeIn(Index &index, std::span<const int> start);
    EveryWay &interpreterFor(Callable callable);
    /// The values of a column, around this one, for which a term that reads only it stays the same.
    Interval runAround(const Term &term, int column, int value);

    Program &m_program;
    Budget &m_budget;
    MakeInterpreter m_make;
    std::deque<Outcomes> m_all;
    std::map<Callable, Index> m_indexes;
    std::vector<std::unique_ptr<EveryWay>> m_interpreters;            ///< by depth
    std::unordered_map<const Term *, std::map<int, Interval>> m_runs; ///< by where each ends
    std::vector<int> m_cell;
};

} // namespace skillwright::sequences
