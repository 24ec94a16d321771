#include "systems/battlefield/engine/terrain.h"

#include "engine/core/lists.h"

#include <set>

namespace skillwright {
namespace {

/// The straight ones first, so that they win ties.
constexpr std::array<Square, 8> directions{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

/// So many parts of the way, to the nearest square.
int along(int from, int to, int part, int parts)
{
    return (2 * (from * (parts - part) + to * part) + parts) / (2 * parts);
}

} // namespace

Terrain::Terrain(const Battlefield &map)
    : m_width(std::min(map.width(), limits::mapSide))
    , m_height(std::min(map.height(), limits::mapSide))
    , m_neighbours(size())
    , m_sights(static_cast<size_t>(size()) * size())
    , m_walks(size())
{
    for (int index = 0; index < size(); ++index)
        m_isOpen.push_back(static_cast<char>(map.isOpen(squareAt(index))));
    for (int index = 0; index < size(); ++index) {
        const Square from = squareAt(index);
        for (const auto &[right, down] : directions) {
            if (const Square next{from.x + right, from.y + down}; passes(from, next))
                m_neighbours[index].push_back(next);
        }
    }
}

bool Terrain::passes(Square from, Square next) const
{
    return isOpen(next) && (isOpen({from.x, next.y}) || isOpen({next.x, from.y}));
}

bool Terrain::isClear(Square from, Square to) const
{
    const int steps = stepsBetween(from, to);
    Square last = from;
    for (int step = 1; step <= steps; ++step) {
        const Square next{along(from.x, to.x, step, steps), along(from.y, to.y, step, steps)};
        if (!passes(last, next))
            return false;
        last = next;
    }
    return true;
}

bool Terrain::sees(Square one, Square other)
{
    Sight &sight = m_sights[static_cast<size_t>(indexOf(one)) * size() + indexOf(other)];
    if (sight == Sight::Untried)
        sight = isClear(one, other) ? Sight::Clear : Sight::Blocked;
    return sight == Sight::Clear;
}

std::span<const std::uint16_t> Terrain::walksTo(Square goal)
{
    std::vector<std::uint16_t> &walks = m_walks[indexOf(goal)];
    if (!walks.empty())
        return walks;
    walks.assign(size(), unreachable);
    walks[indexOf(goal)] = 0;
    std::vector<Square> found{goal};
    for (size_t done = 0; done < found.size(); ++done) {
        const Square from = found[done];
        for (const Square next : neighbours(from)) {
            if (walks[indexOf(next)] == unreachable) {
                walks[indexOf(next)] = walks[indexOf(from)] + 1;
                found.push_back(next);
            }
        }
    }
    return walks;
}

std::vector<Square> deploy(const Scenario &scenario)
{
    const Battlefield &map = scenario.parts.get<Battlefield>();
    const int width = std::min(map.width(), limits::mapSide);
    const int height = std::min(map.height(), limits::mapSide);
    std::set<Square> free;
    for (int index = 0; index < width * height; ++index) {
        if (const Square square{index % width, index / width}; map.isOpen(square))
            free.insert(square);
    }
    for (const Side &side : scenario.sides) {
        for (const Fighter &fighter : side.fighters) {
            if (fighter.parts.get<MapFighter>().square)
                free.erase(*fighter.parts.get<MapFighter>().square);
        }
    }
    const std::array<Square, 4> edges{
        {{1, height / 2}, {width - 2, height / 2}, {width / 2, 1}, {width / 2, height - 2}}};
    std::vector<Square> squares;
    for (int side = 0; side < countOf(scenario.sides); ++side) {
        const Square edge = edges.at(side % edges.size());
        for (const Fighter &fighter : scenario.sides[side].fighters) {
            const auto nearest = fighter.parts.get<MapFighter>().square
                                     ? free.end()
                                     : std::ranges::min_element(free, {}, [&](Square square) {
                                           return std::pair(Terrain::squaredDistance(square, edge),
                                                            std::abs(square.x - edge.x));
                                       });
            squares.push_back(
                nearest != free.end()
                    ? free.extract(nearest).value()
                    : fighter.parts.get<MapFighter>().square.value_or(Square{width, 0}));
        }
    }
    return squares;
}

} // namespace skillwright
