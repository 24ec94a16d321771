#pragma once

#include <string_view>
#include <vector>

namespace skillwright {

/// A sum of dice and whole numbers, such as "2d6+1".
struct DiceSum
{
    struct Die
    {
        int sides = 1;
        int sign = 1;

        bool operator==(const Die &) const = default;
    };

    std::vector<Die> dice; ///< one entry for each die thrown
    int constant = 0;

    /// Throws an Error that quotes the text and says what is wrong with it.
    static DiceSum parse(std::string_view text);
    /// The same sum, rolled so many times over.
    DiceSum times(int count) const;
    int least() const;
    int most() const;

    bool operator==(const DiceSum &) const = default;
};

/// Dice for a range such as "3-10" or "3 to 10", which are "1d8+2". Any other text stays as it is.
std::string withRangeAsDice(std::string text);

} // namespace skillwright
