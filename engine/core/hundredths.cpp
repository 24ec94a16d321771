#include "engine/core/hundredths.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"

#include <charconv>
#include <cmath>

namespace skillwright {

Hundredths Hundredths::fromDouble(double number)
{
    if (!std::isfinite(number) || std::abs(number) > limits::number)
        throw Error(tr("{} is too large; the limit is {}", number, limits::number));
    const double nearest = std::round(number * 100);
    if (std::abs(number - nearest / 100) > 1e-6)
        throw Error(tr("{} is finer than a hundredth; use at most two decimals", number));
    return fromRaw(static_cast<int>(nearest));
}

Hundredths Hundredths::parse(std::string_view text)
{
    std::string_view digits = trimmed(text);
    if (digits.starts_with('+') && !digits.starts_with("+-"))
        digits.remove_prefix(1);
    double number = 0;
    const char *end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, number);
    if (error != std::errc() || stop != end || !std::isfinite(number))
        throw Error(tr("'{}' is not a number", text));
    return fromDouble(number);
}

std::string Hundredths::toString() const
{
    const int size = std::abs(m_raw);
    std::string text = format("{}{}.{}", m_raw < 0 ? "-" : "", size / 100, size % 100 / 10);
    if (size % 10 != 0)
        text += std::to_string(size % 10);
    return text;
}

} // namespace skillwright
