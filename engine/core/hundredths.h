#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace skillwright {

/// A fixed-point number with two decimals, so that 4.0 plus ten gains of 0.1 is exactly 5.0.
class Hundredths
{
public:
    constexpr Hundredths() = default;

    static constexpr Hundredths fromRaw(int hundredths) { return Hundredths(hundredths); }
    static constexpr Hundredths fromWhole(int whole) { return Hundredths(whole * 100); }
    /// Throws an Error that names the number if it is too large, or finer than a hundredth.
    static Hundredths fromDouble(double number);
    /// Reads "13.7". Throws an Error that names the text if it is no such number.
    static Hundredths parse(std::string_view text);

    constexpr int raw() const { return m_raw; }
    constexpr int whole() const { return m_raw / 100; }
    constexpr bool isWhole() const { return m_raw % 100 == 0; }
    constexpr bool isPositive() const { return m_raw > 0; }
    constexpr double toDouble() const { return m_raw / 100.0; }
    /// "4.0", "13.7" or "4.25".
    std::string toString() const;

    constexpr auto operator<=>(const Hundredths &) const = default;
    constexpr Hundredths operator+(Hundredths other) const { return fromRaw(m_raw + other.m_raw); }
    constexpr Hundredths operator-(Hundredths other) const { return fromRaw(m_raw - other.m_raw); }

private:
    constexpr explicit Hundredths(int raw)
        : m_raw(raw)
    {}

    int m_raw = 0;
};

} // namespace skillwright
