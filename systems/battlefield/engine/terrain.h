#pragma once

#include "engine/content/scenario.h"
#include "systems/battlefield/engine/battlefield.h"

#include <cstdint>
#include <span>

namespace skillwright {

/// Where one can step, see and walk on a map, whoever stands on it. Nothing passes between two
/// walls that touch at a corner.
class Terrain
{
public:
    static constexpr int unreachable = UINT16_MAX;

    explicit Terrain(const Battlefield &map);

    int size() const { return m_width * m_height; }
    int indexOf(Square square) const { return square.y * m_width + square.x; }
    Square squareAt(int index) const { return {index % m_width, index / m_width}; }
    bool contains(Square square) const
    {
        return square.x >= 0 && square.y >= 0 && square.x < m_width && square.y < m_height;
    }
    bool isOpen(Square square) const { return contains(square) && m_isOpen[indexOf(square)]; }

    // All of these take open squares only.

    /// Those that are one step away.
    std::span<const Square> neighbours(Square square) const
    {
        return m_neighbours[indexOf(square)];
    }
    /// It is the same from either end.
    bool sees(Square one, Square other);
    bool reaches(Square from, Square to, int reach)
    {
        return stepsBetween(from, to) <= reach && sees(from, to);
    }
    /// The steps that it takes from each square, by indexOf().
    std::span<const std::uint16_t> walksTo(Square goal);

    /// The free neighbour that is nearest to the goal. It may be a step aside, but is never a step
    /// back.
    template<class IsFree>
    std::optional<Square> stepToward(Square from, Square goal, IsFree isFree)
    {
        const std::span<const std::uint16_t> walks = walksTo(goal);
        const int here = walks[indexOf(from)];
        std::optional<Square> best;
        std::pair<int, int> least{here + 1, 0};
        for (const Square next :
             here == unreachable ? std::span<const Square>() : neighbours(from)) {
            const std::pair<int, int> left{walks[indexOf(next)], squaredDistance(next, goal)};
            if (left < least && isFree(next)) {
                least = left;
                best = next;
            }
        }
        return best;
    }

    static int squaredDistance(Square one, Square other)
    {
        return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
    }

private:
    enum class Sight : std::uint8_t { Untried, Clear, Blocked };

    bool passes(Square from, Square next) const;
    bool isClear(Square from, Square to) const;

    int m_width;
    int m_height;
    std::vector<char> m_isOpen;
    std::vector<std::vector<Square>> m_neighbours;
    // Each is worked out when it is first asked for.
    std::vector<Sight> m_sights;
    std::vector<std::vector<std::uint16_t>> m_walks;
};

/// Where each fighter starts, side after side. One that has no square of its own gets the free one
/// that is nearest to its side's edge, or one off the map if there is none.
std::vector<Square> deploy(const Scenario &scenario);

} // namespace skillwright
