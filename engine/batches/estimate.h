#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace skillwright {

/// A figure, and how far the truth may lie from it at 95% confidence.
struct Estimate
{
    double value = 0;
    std::optional<double> margin; ///< none if it is exact; infinite for the mean of one fight

    bool isExact() const { return !margin; }
    bool operator==(const Estimate &) const = default;
};

/// The chance of what happened in `count` of so many trials.
Estimate shareOf(std::uint64_t count, std::uint64_t trials);
/// Figures that were sampled on the same rolls may err the same way, so margins are averaged too.
Estimate meanOf(const std::vector<Estimate> &figures);

/// "73.7% (exact)" or "73.7% ± 0.3".
std::string showChance(const Estimate &chance);
/// "73.7%", or "~73.7%" if it is sampled.
std::string showBriefly(const Estimate &chance);
/// "+1.20 points (exact)" or "+1.20 ± 0.31 points", of a difference between two chances.
std::string showChange(const Estimate &change);
/// "9.4 (exact)" or "9.4 ± 0.1".
std::string showAmount(const Estimate &amount);
/// "73.7%". Only what is certain reads as 0% or 100%.
std::string showPercent(double chance);

/// "1 in 3,400".
std::string showOneIn(double chance);

} // namespace skillwright
