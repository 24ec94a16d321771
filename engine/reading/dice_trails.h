#pragma once

#include "engine/core/lists.h"
#include "engine/replays/typed_rolls.h"

#include <ranges>
#include <vector>

namespace skillwright {

/// The dice that were thrown along each of many ways, which share their beginnings. A trail goes by
/// its number, and 0 has no dice.
class DiceTrails
{
public:
    int withFace(int trail, int face) { return add({trail, face, Kind::Face}); }
    int withTotal(int trail, int total) { return add({trail, total, Kind::Total}); }
    int joined(int first, int second)
    {
        return first == 0 || second == 0 ? first + second : add({first, second, Kind::Trail});
    }

    /// In the order thrown.
    void addTo(std::vector<TypedRoll> &rolls, int trail) const
    {
        std::vector<int> backwards;
        for (; trail != 0; trail = m_links[trail].before)
            backwards.push_back(trail);
        for (const int each : backwards | std::views::reverse) {
            if (const Link &link = m_links[each]; link.kind == Kind::Trail)
                addTo(rolls, link.value);
            else
                rolls.push_back({link.value, link.kind == Kind::Total});
        }
    }

private:
    enum class Kind { Face, Total, Trail };

    struct Link
    {
        int before = 0;
        int value = 0;
        Kind kind = Kind::Face;
    };

    int add(Link link)
    {
        m_links.push_back(link);
        return countOf(m_links) - 1;
    }

    std::vector<Link> m_links{Link()};
};

} // namespace skillwright
