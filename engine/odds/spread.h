#pragma once

#include "engine/odds/situations.h"

#include <span>

namespace skillwright {

/// How states are laid out. One fighter's health runs along a line, so that the arithmetic is on
/// arrays; the others' together are one number, a row, which falls when any of them does.
class Grid
{
public:
    /// Throws Unsolvable if the rows cannot be numbered.
    explicit Grid(const std::vector<PreparedFighter> &fighters);

    /// The fighter whose health runs along the lines.
    int along() const { return m_along; }
    const PreparedFighter &fighter(int index) const { return m_fighters[index]; }
    std::int64_t rowOf(const std::vector<int> &health) const;
    /// Leaves the health of the fighter along() at 0.
    std::vector<int> healthIn(std::int64_t row) const;
    std::int64_t strideOf(int fighter) const { return m_strides[fighter]; }

private:
    const std::vector<PreparedFighter> &m_fighters;
    int m_along = 0;
    std::vector<std::int64_t> m_strides;
};

/// The chances of a run of states that differ only in the health along a line.
struct Stretch
{
    int first = 0; ///< the lowest health
    std::span<const double> chances;

    int last() const { return first + countOf(chances) - 1; }
    /// The part within those healths, without the zeros at its ends.
    Stretch within(int low, int high) const;
};

/// The chance of being in each state. Only lines that have been reached take up room.
class Spread
{
public:
    struct Place
    {
        std::int64_t row = 0;
        int phase = 0;

        auto operator<=>(const Place &) const = default;
    };
    struct Line
    {
        int first = 0;
        std::vector<double> chances;

        Stretch all() const { return {first, chances}; }
    };

    Spread(const Grid &grid, Budget &budget)
        : m_grid(&grid)
        , m_budget(&budget)
    {}

    bool empty() const { return m_lines.empty(); }
    /// That of the highest row.
    const Place &topPlace() const { return m_lines.rbegin()->first; }
    Line takeTop();

    void add(Place place, Stretch stretch, double weight);
    /// Adds the states that a blow leads to from a stretch of a row, in which `health` is.
    void addAfter(const Blow &blow, std::int64_t row, const std::vector<int> &health,
                  Stretch stretch, double weight);

private:
    /// Makes the line hold those healths, and returns it.
    Line &cover(Place place, int low, int high);

    const Grid *m_grid;
    Budget *m_budget;
    std::map<Place, Line> m_lines;
    size_t m_cells = 0;
};

} // namespace skillwright
