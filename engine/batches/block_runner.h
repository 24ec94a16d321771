#pragma once

#include "engine/batches/histogram.h"
#include "engine/combat/arena.h"
#include "engine/combat/events.h"
#include <array>
#include <memory>
#include <span>

namespace skillwright {

/// One number for an attack, as a batch counts it.
constexpr int resultOfAttack(bool hit, bool landed, int amount)
{
    return static_cast<int>(hit) + static_cast<int>(landed) + amount;
}

/// Fights many fights of a seed side by side, in a mode that is quicker so. They are the same
/// fights as its scheduler's.
class BlockRunner
{
public:
    static constexpr int mostFights = 512;

    /// A rule system registers one of these. It returns null for an arena that it does not serve.
    using Make = std::unique_ptr<BlockRunner> (*)(Arena &);

    /// Null if the arena's fights must be fought one by one.
    static std::unique_ptr<BlockRunner> of(Arena &arena);

    explicit BlockRunner(int fighters)
        : m_ends{.health = std::vector<Ends::Each>(fighters)}
    {}

    virtual ~BlockRunner() = default;

    /// Adds each resultOfAttack() to its move's counter, unless there are none. Returns the rounds
    /// that the fights took together.
    virtual std::uint64_t run(std::uint64_t seed, std::uint64_t first, int fights,
                              std::span<Counter> moves) = 0;
    // Of the last run.
    FightOutcome outcomeOf(int fight) const
    {
        const int winner = m_ends.winner[fight];
        return {winner == drawn ? std::nullopt : std::optional(winner), m_ends.rounds[fight]};
    }

    static constexpr int drawn = -1;
    struct Ends
    {
        using Each = std::array<int, mostFights>;
        Each winner{}; ///< a side, or `drawn`
        Each rounds{};
        std::vector<Each> health; ///< by fighter
    };
    const Ends &ends() const { return m_ends; }

protected:
    Ends m_ends;
};

} // namespace skillwright
