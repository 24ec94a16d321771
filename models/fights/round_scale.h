#pragma once

#include "engine/combat/events.h"

#include <algorithm>
#include <ranges>

namespace skillwright {

/// Lays a fight's events out along its rounds. Those of round 3 are spread evenly from 2 to 3.
class RoundScale
{
public:
    explicit RoundScale(const FightLog &log)
        : m_events(log.events)
    {}

    /// After so many events.
    double at(int position) const
    {
        if (position <= 0 || m_events.empty())
            return 0;
        const auto event =
            m_events.begin() + (std::min<std::ptrdiff_t>(position, std::ssize(m_events)) - 1);
        const auto round = std::ranges::equal_range(m_events, event->round, {}, &Event::round);
        return event->round - 1
               + static_cast<double>(event - round.begin() + 1) / static_cast<double>(round.size());
    }

    /// The position that is nearest to it.
    int positionAt(double round) const
    {
        const auto positions = std::views::iota(0, static_cast<int>(m_events.size()));
        const auto after = static_cast<int>(
            std::ranges::lower_bound(positions, round, {}, [this](int each) { return at(each); })
            - positions.begin());
        return after > 0 && round - at(after - 1) < at(after) - round ? after - 1 : after;
    }

private:
    const std::vector<Event> &m_events;
};

} // namespace skillwright
