#include "systems/battlefield/engine/battlefield.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {

constexpr int alphabet = 26;

std::string columnName(int x)
{
    return (x >= alphabet ? columnName(x / alphabet - 1) : "")
           + static_cast<char>('A' + x % alphabet);
}

std::string nameOf(Square square)
{
    if (square.x < 0 || square.y < 0)
        return format("({}, {})", square.x, square.y);
    return columnName(square.x) + std::to_string(square.y + 1);
}

Square squareNamed(std::string_view name)
{
    constexpr size_t longest = 3;
    const std::string_view text = trimmed(name);
    const auto isLetter = [](char each) {
        return (each >= 'A' && each <= 'Z') || (each >= 'a' && each <= 'z');
    };
    const auto letters =
        static_cast<size_t>(std::ranges::find_if_not(text, isLetter) - text.begin());
    const std::string_view digits = text.substr(letters);
    if (letters == 0 || letters > longest || digits.empty() || digits.size() > longest
        || digits.front() == '0'
        || digits.find_first_not_of("0123456789") != std::string_view::npos)
        throw Error(tr("'{}' is not a square, such as C4", name));
    int column = 0;
    for (const char letter : text.substr(0, letters))
        column = column * alphabet + (letter >= 'a' ? letter - 'a' : letter - 'A') + 1;
    return {column - 1, std::stoi(std::string(digits)) - 1};
}

bool Battlefield::contains(Square square) const
{
    return square.x >= 0 && square.y >= 0 && square.x < width() && square.y < height();
}

bool Battlefield::isWall(Square square) const
{
    return !rows.empty() && contains(square) && square.x < countOf(rows[square.y])
           && rows[square.y][square.x] == wall;
}

void Battlefield::resize(int newWidth, int newHeight)
{
    rows.resize(newHeight);
    for (std::string &row : rows) {
        row.resize(newWidth, floor);
        std::ranges::replace_if(row, [](char square) { return square != wall; }, floor);
    }
}

void Battlefield::setWall(Square square, bool isBuilt)
{
    if (!contains(square) || isWall(square) == isBuilt)
        return;
    resize(width(), height());
    rows[square.y][square.x] = isBuilt ? wall : floor;
}

} // namespace skillwright
