#pragma once

#include "engine/analysis/comparison.h"

namespace skillwright {

/// What a fighter's Speed buys in each mode, with the attack that it makes most.
struct Tempo
{
    std::string weapon;
    int speed = 0;
    int points = 0;
    int cost = 0;
    int attacksInPoints = 0; ///< in a turn
    int pointsLost = 0;      ///< in such a turn
    double attacksInRealTime = 0;
};

struct ModeBalance
{
    Comparison odds;           ///< from action points to real time
    std::vector<Tempo> tempos; ///< by fighter
    int favoured = 0;          ///< the side whose chance rises most in real time
    bool isUnfair = false;     ///< by more than the rules allow, even after the margin
};

/// Throws an Error if the rules have no such modes.
ModeBalance balanceOfModes(const Encounter &encounter, std::uint64_t seed, Effort effort,
                           const Progress &progress = {});

/// Whether there is a gap and, if there is, what is the likeliest cause.
std::string verdictOn(const ModeBalance &balance, const Encounter &encounter);

} // namespace skillwright
