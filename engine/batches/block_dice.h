#pragma once

#include "engine/combat/rolls.h"

#include <vector>

namespace skillwright {

/// The dice of a block of fights. It throws one die for all of them at once.
class BlockDice
{
public:
    /// Arrays have room for a multiple of this, so that no loop has a remainder.
    static constexpr int stride = 32;
    static constexpr int padded(int lanes) { return (lanes + stride - 1) / stride * stride; }

    void open(std::uint64_t seed, std::uint64_t first, int fights);
    const KeyedDice *data() const { return m_dice.data(); }
    KeyedDice &operator[](int lane) { return m_dice[lane]; }

    /// What rollSum() gives, for each of the first padded() lanes.
    void rollSums(int lanes, RollKey key, const DiceSum &sum, int *totals) const;
    void roll(int lanes, const RollKey &key, int sides, int *faces) const;

private:
    std::vector<KeyedDice> m_dice;
};

} // namespace skillwright
