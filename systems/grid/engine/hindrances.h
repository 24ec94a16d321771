#pragma once

#include "systems/battlefield/engine/battlefield.h"
#include "systems/battlefield/engine/terrain.h"
#include "systems/grid/engine/stance.h"

/// What the map has against an order, both when it is given and when it is carried out.
namespace skillwright {

inline std::optional<Hindrance> hindranceAt(const Terrain &terrain, Square square)
{
    if (terrain.isOpen(square))
        return std::nullopt;
    return terrain.contains(square) ? Hindrance::Wall : Hindrance::OffTheMap;
}

inline std::optional<Hindrance> hindranceToAim(Terrain &terrain, Square from, Square at, int reach)
{
    if (terrain.reaches(from, at, reach))
        return std::nullopt;
    return stepsBetween(from, at) > reach ? Hindrance::OutOfReach : Hindrance::OutOfSight;
}

} // namespace skillwright
