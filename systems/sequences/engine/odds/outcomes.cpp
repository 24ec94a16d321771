#include "systems/sequences/engine/odds/outcomes.h"

#include "systems/sequences/engine/odds/every_way.h"

namespace skillwright::sequences {

namespace {

bool liesIn(const Outcomes &outcomes, std::span<const int> start)
{
    return std::ranges::equal(outcomes.box, start, [](Interval box, int value) {
        return value >= box.least && value <= box.most;
    });
}

int depthOf(Callable callable)
{
    return callable.routine ? callable.routine->roles.depth + 1 : 0;
}

} // namespace

OutcomeCache::OutcomeCache(Program &program, Budget &budget, MakeInterpreter make)
    : m_program(program)
    , m_budget(budget)
    , m_make(std::move(make))
    , m_interpreters(deepestCall + 2)
{}

OutcomeCache::~OutcomeCache() = default;

Outcomes &OutcomeCache::of(Callable callable, std::span<const int> start)
{
    m_budget.spend(30 + start.size());
    Index &index = m_indexes[callable];
    if (index.last && liesIn(*index.last, start))
        return *index.last;
    if (index.cuts.empty()) {
        index.cuts.assign(start.size(), {Interval().least});
        index.cells.clear(start.size(), 0);
    }
    index.last = placeIn(index, start);
    if (index.last)
        return *index.last;

    Outcomes fresh{.callable = callable, .start = {start.begin(), start.end()}};
    interpreterFor(callable).workOut(fresh);
    for (size_t column = 0; column < start.size(); ++column) {
        std::vector<int> &cuts = index.cuts[column];
        for (const int cut : {fresh.box[column].least, fresh.box[column].most + 1}) {
            if (const auto place = std::ranges::lower_bound(cuts, cut);
                place == cuts.end() || *place != cut)
                cuts.insert(place, cut);
        }
        m_budget.spend(cuts.size() / 8);
    }
    fresh.number = countOf(m_all);
    return *(index.last = placeIn(index, start) = &m_all.emplace_back(std::move(fresh)));
}

/// A cell goes by its lowest corner, which stays in its box however the cuts come to divide it.
Outcomes *&OutcomeCache::placeIn(Index &index, std::span<const int> start)
{
    m_budget.spend(30 + 8 * start.size());
    m_cell.resize(start.size());
    for (size_t column = 0; column < start.size(); ++column)
        m_cell[column] = *std::prev(std::ranges::upper_bound(index.cuts[column], start[column]));
    const int cell = index.cells.numberOf(m_cell);
    index.byCell.resize(index.cells.size());
    return index.byCell[cell];
}

EveryWay &OutcomeCache::interpreterFor(Callable callable)
{
    std::unique_ptr<EveryWay> &interpreter = m_interpreters[depthOf(callable)];
    if (!interpreter)
        interpreter = m_make ? m_make(*this) : std::make_unique<EveryWay>(*this);
    return *interpreter;
}

Interval OutcomeCache::runAround(const Term &term, int column, int value)
{
    std::map<int, Interval> &runs = m_runs[&term];
    if (const auto known = runs.lower_bound(value);
        known != runs.end() && known->second.least <= value)
        return known->second;
    // A state has no ends, so only its neighbourhood is looked at.
    constexpr int farthest = 500;
    Interval range{value - farthest, value + farthest};
    const int fighter = column - Program::healthColumn(0);
    const bool isRound = column == Program::roundColumn;
    const bool isHealth = !isRound && fighter < m_program.fighterCount();
    if (isRound || isHealth)
        range = {0, isRound ? m_program.encounter().scenario.maxRounds
                            : m_program.arena().fighters()[fighter].maxHealth};
    const auto at = [&](int other) {
        m_budget.spend(20);
        return term.valueAt([other](int) { return other; });
    };
    const double here = at(value);
    Interval run{value, value};
    while (run.least > range.least && at(run.least - 1) == here)
        --run.least;
    if (isHealth)
        run.most = std::max(value, 0);
    while (run.most < range.most && at(run.most + 1) == here)
        ++run.most;
    // All health below 0 reads as 0, and neither it nor the round gets past its end.
    if (isHealth && run.least <= 0)
        run.least = Interval().least;
    if ((isRound || isHealth) && run.most == range.most)
        run.most = Interval().most;
    return runs[run.most] = run;
}

void OutcomeCache::clearWeights()
{
    for (Outcomes &outcomes : m_all)
        outcomes.weight = 0;
}

void OutcomeCache::addTo(Profile &profile)
{
    for (int depth = 0; depth < countOf(m_interpreters); ++depth) {
        // More may be added meanwhile, so no iterator would last.
        for (size_t number = 0; number < m_all.size(); ++number) { // NOLINT(modernize-loop-convert)
            if (depthOf(m_all[number].callable) != depth || m_all[number].weight == 0)
                continue;
            Outcomes again = m_all[number];
            interpreterFor(again.callable).workOut(again, &profile);
        }
    }
}

} // namespace skillwright::sequences
