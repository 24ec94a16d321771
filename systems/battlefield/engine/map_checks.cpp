#include "systems/battlefield/engine/map_checks.h"

#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"

namespace skillwright {

bool checkMap(const Reporter &report, const Battlefield &map)
{
    if (map.width() < 1 || map.width() > limits::mapSide || map.height() > limits::mapSide) {
        report.error(tr("The map is {} by {}; each side is from 1 to {}", map.width(), map.height(),
                        limits::mapSide));
        return false;
    }
    for (int y = 0; y < countOf(map.rows); ++y) {
        const std::string &row = map.rows[y];
        if (row.find_first_not_of({Battlefield::floor, Battlefield::wall}) != std::string::npos)
            report.at(y).error(tr("Row {} may hold only . for floor and # for wall", y + 1));
        else if (countOf(row) != map.width())
            report.at(y).error(
                tr("Row {} has {} squares, but the first has {}", y + 1, row.size(), map.width()));
    }
    return true;
}

bool checkSquare(const Reporter &report, const Fighter &fighter, Square square,
                 const Battlefield &map, std::map<Square, std::string> &holders)
{
    if (!map.contains(square))
        report.error(fighter.parts.get<MapFighter>().square
                         ? tr("It is off the map, at {}", nameOf(square))
                         : tr("The map has no room for it"));
    else if (map.isWall(square))
        report.error(tr("It is inside a wall, at {}", nameOf(square)));
    else if (const auto [holder, isFirst] =
                 holders.emplace(square, fighterName(fighter, report.content()));
             !isFirst)
        report.error(tr("It is on top of {}, at {}", holder->second, nameOf(square)));
    else
        return true;
    return false;
}

} // namespace skillwright
