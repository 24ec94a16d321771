#include "engine/batches/estimate.h"

#include "engine/core/text.h"

#include <cmath>

namespace skillwright {
namespace {

/// Rounded up, so that it never reads as 0.
std::string showMargin(double margin)
{
    if (std::isinf(margin))
        return tr("(one fight)");
    const int decimals = margin < 0.95 ? 2 : 1;
    const double scale = std::pow(10, decimals);
    return "\u00b1 " + showFixed(std::ceil(margin * scale) / scale, decimals);
}

} // namespace

Estimate shareOf(std::uint64_t count, std::uint64_t trials)
{
    // Agresti and Coull's interval, which stays honest when one side never wins.
    constexpr double z = 1.96;
    const double padded = static_cast<double>(trials) + z * z;
    const double chance = (static_cast<double>(count) + z * z / 2) / padded;
    return {trials == 0 ? 0 : static_cast<double>(count) / static_cast<double>(trials),
            z * std::sqrt(chance * (1 - chance) / padded)};
}

Estimate meanOf(const std::vector<Estimate> &figures)
{
    const auto count = static_cast<double>(figures.size());
    Estimate mean;
    for (const Estimate &figure : figures) {
        mean.value += figure.value / count;
        if (figure.margin)
            mean.margin = mean.margin.value_or(0) + *figure.margin / count;
    }
    return mean;
}

std::string showPercent(double chance)
{
    constexpr double noise = 1e-10;
    constexpr double least = 0.0005;
    if (chance > noise && chance < least)
        return "<0.1%";
    if (chance < 1 - noise && chance >= 1 - least)
        return ">99.9%";
    return showFixed(100 * chance, 1) + '%';
}

std::string showChance(const Estimate &chance)
{
    return format("{} {}", showPercent(chance.value),
                  chance.margin ? showMargin(100 * *chance.margin) : tr("(exact)"));
}

std::string showBriefly(const Estimate &chance)
{
    return (chance.isExact() ? "" : "~") + showPercent(chance.value);
}

std::string showChange(const Estimate &change)
{
    const std::string size = showFixed(std::abs(100 * change.value), 2);
    const std::string number = size == "0.00" ? size : (change.value > 0 ? '+' : '-') + size;
    return change.margin ? tr("{} {} points", number, showMargin(100 * *change.margin))
                         : number + tr(" points (exact)");
}

std::string showAmount(const Estimate &amount)
{
    return format("{} {}", showFixed(amount.value, 2),
                  amount.margin ? showMargin(*amount.margin) : tr("(exact)"));
}

std::string showOneIn(double chance)
{
    constexpr double most = 1e9;
    if (chance * most < 1)
        return tr("less than 1 in a billion");
    const double times = 1 / chance;
    const double unit = std::max(std::pow(10, std::floor(std::log10(times)) - 1), 1.0);
    return tr("1 in ") + showCount(static_cast<std::uint64_t>(std::round(times / unit) * unit));
}

} // namespace skillwright
