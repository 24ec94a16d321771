#pragma once

#include "engine/combat/events.h"
#include "engine/combat/rolls.h"

#include <map>

namespace skillwright {

/// The dice of a script. They keep a list of all that is thrown.
class ScriptedDice
{
public:
    static constexpr bool rollsAhead = false;

    explicit ScriptedDice(const FightScript &script)
        : m_seeded(script.seed, script.index)
        , m_seats(script.seats)
    {
        for (const ForcedRoll &roll : script.forced)
            m_forced[roll.key] = roll;
    }

    /// A forced face that the die does not have is left to the seed.
    int roll(const RollKey &key, int sides)
    {
        const auto found = m_forced.find(key);
        const bool forced =
            found != m_forced.end() && found->second.face >= 1 && found->second.face <= sides;
        m_thrown.push_back({key, sides,
                            forced ? found->second.face : m_seeded.roll(seated(key), sides), forced,
                            0, forced && found->second.isInferred});
        return m_thrown.back().face;
    }

    /// What was thrown since this was last asked.
    std::vector<Roll> takeThrown() { return std::exchange(m_thrown, {}); }

private:
    RollKey seated(RollKey key) const
    {
        if (static_cast<size_t>(key.action.actor) < m_seats.size())
            key.action.actor = m_seats[key.action.actor];
        return key;
    }

    KeyedDice m_seeded;
    std::vector<int> m_seats;
    std::map<RollKey, ForcedRoll> m_forced;
    std::vector<Roll> m_thrown;
};

} // namespace skillwright
