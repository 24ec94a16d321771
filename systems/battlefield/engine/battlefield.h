#pragma once

#include "engine/core/lists.h"
#include "engine/core/translation.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skillwright {

/// From 0, at the top left.
struct Square
{
    int x = 0;
    int y = 0;

    auto operator<=>(const Square &) const = default;
};

/// As a king moves, whatever is in the way.
inline int stepsBetween(Square one, Square other)
{
    return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

/// "A" to "Z", then "AA".
std::string columnName(int x);
/// "C4".
std::string nameOf(Square square);
/// The other way, in either case of letter. Throws an Error if it is no such name.
Square squareNamed(std::string_view name);

/// A map, row by row, as it is drawn in its file.
struct Battlefield
{
    static constexpr char floor = '.';
    static constexpr char wall = '#';
    static constexpr int usualSize = 12;

    std::vector<std::string> rows; ///< none for an open field of the usual size

    int width() const { return rows.empty() ? usualSize : static_cast<int>(rows.front().size()); }
    int height() const { return rows.empty() ? usualSize : static_cast<int>(rows.size()); }
    bool contains(Square square) const;
    bool isWall(Square square) const;
    bool isOpen(Square square) const { return contains(square) && !isWall(square); }

    /// It grows and shrinks at the right and at the bottom.
    void resize(int newWidth, int newHeight);
    /// Does nothing off the map.
    void setWall(Square square, bool isBuilt);

    bool operator==(const Battlefield &) const = default;
};

/// As SystemSwitch::scheduling and FightMode::costOfTurn() have them.
constexpr std::string_view byMap = trNoop("a map");
constexpr int costOfTurnOnMap = 12;

struct MapFighter
{
    std::optional<Square> square; ///< absent: by its side's edge

    bool operator==(const MapFighter &) const = default;
};

struct MapSide
{
    bool heroes = false; ///< the party, and not its enemies

    bool operator==(const MapSide &) const = default;
};

} // namespace skillwright
