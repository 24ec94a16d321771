#pragma once

/// Bounds far above real use. They keep every sum inside an int and every refusal quick.
namespace skillwright::limits {

constexpr int number = 1'000'000; ///< any number in a file, and any formula's result
constexpr int diceInARoll = 100;
constexpr int dieSides = 10'000;
constexpr int powerLevel = 100;
constexpr int treeDepth = 40;
constexpr int baseDepth = 20; ///< of bases that include bases
constexpr int treeRows = 5'000;
constexpr int entries = 10'000; ///< in any list or object of a file
constexpr int nameLength = 200;
constexpr int fighters = 200;
constexpr int rounds = 100'000;
constexpr int events = 500'000; ///< in a fight that is logged
constexpr unsigned long long fights = 1'000'000'000'000;
constexpr int formulaLength = 2'000;
constexpr long long experience = 1'000'000'000'000'000; ///< a double still holds each whole number
constexpr int levels = 1'000;
constexpr int mapSide = 32;
constexpr int actions = 8; ///< of a unit in a round; part of what a seed means
constexpr int rating = 1'000;
constexpr int lasting = 1'000; ///< rounds
constexpr int percent = 1'000; ///< by which damage is scaled

} // namespace skillwright::limits
