#include "engine/batches/block_dice.h"

#include "engine/core/vectorised.h"
#include <algorithm>

namespace skillwright {

namespace {

SKILLWRIGHT_VECTORISED void seedEach(KeyedDice *dice, int lanes, std::uint64_t seed,
                                     std::uint64_t first)
{
    const int count = BlockDice::padded(lanes);
    SKILLWRIGHT_INDEPENDENT
    for (int lane = 0; lane < count; ++lane)
        dice[lane] = KeyedDice(seed, first + lane);
}

SKILLWRIGHT_VECTORISED void rollEach(const KeyedDice *dice, int lanes, RollKey key,
                                     DiceSum::Die die, int constant, int *totals)
{
    const int count = BlockDice::padded(lanes);
    SKILLWRIGHT_INDEPENDENT
    for (int lane = 0; lane < count; ++lane)
        totals[lane] = constant + die.sign * dice[lane].roll(key, die.sides);
}

SKILLWRIGHT_VECTORISED void addRollToEach(const KeyedDice *dice, int lanes, RollKey key,
                                          DiceSum::Die die, int *totals)
{
    const int count = BlockDice::padded(lanes);
    SKILLWRIGHT_INDEPENDENT
    for (int lane = 0; lane < count; ++lane)
        totals[lane] += die.sign * dice[lane].roll(key, die.sides);
}

} // namespace

void BlockDice::open(std::uint64_t seed, std::uint64_t first, int fights)
{
    m_dice.resize(padded(fights), KeyedDice(seed, first));
    seedEach(m_dice.data(), fights, seed, first);
}

void BlockDice::roll(int lanes, const RollKey &key, int sides, int *faces) const
{
    rollEach(m_dice.data(), lanes, key, {sides}, 0, faces);
}

void BlockDice::rollSums(int lanes, RollKey key, const DiceSum &sum, int *totals) const
{
    if (sum.dice.empty())
        std::fill_n(totals, padded(lanes), sum.constant);
    for (key.nth = 0; const DiceSum::Die &die : sum.dice) {
        if (key.nth == 0)
            rollEach(m_dice.data(), lanes, key, die, sum.constant, totals);
        else
            addRollToEach(m_dice.data(), lanes, key, die, totals);
        ++key.nth;
    }
}

} // namespace skillwright
