#pragma once

#include <string>
#include <vector>

namespace skillwright {

struct Milestone
{
    std::string name;
    int rank = 1;

    bool operator==(const Milestone &) const = default;
};

/// It changes the maxima of whoever drinks from it, once and for good.
struct Fountain
{
    std::string name;
    int health = 0;
    int mana = 0;

    bool operator==(const Fountain &) const = default;
};

struct PartyRules
{
    int health = 8; ///< for each power level, as is the mana
    int mana = 4;
    std::vector<Milestone> milestones;
    std::vector<Fountain> fountains;

    bool operator==(const PartyRules &) const = default;
};

/// Each member carries a copy, so a character is whole wherever it goes, and its history tells all.
struct Party
{
    std::string name; ///< empty for none
    int powerLevel = 0;
    std::vector<std::string> milestones; ///< those that lifted it

    bool operator==(const Party &) const = default;
};

} // namespace skillwright
