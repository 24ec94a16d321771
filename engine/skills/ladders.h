#pragma once

#include "engine/content/record_key.h"
#include "engine/content/rules.h"

#include "engine/content/skill_definition.h"
#include <unordered_map>

namespace skillwright {

struct Content;

/// Where the ranks of one skill start.
struct Ladder
{
    Hundredths ceiling;
    std::optional<RecordKey> setBy; ///< the template whose Max is the ceiling; else the die is
    std::vector<int> starts;        ///< one for each rank
    bool isPerk = false;

    /// The highest rank whose start the value has reached. A perk never leaves the first.
    int rankAt(Hundredths value) const;
    bool operator==(const Ladder &) const = default;
};

/// Every skill's ladder. Ceilings hang on all templates at once, so they are worked out together.
class Ladders
{
public:
    Ladders() = default;
    explicit Ladders(const Content &content);
    /// With ceilings that were worked out before, from templates that are not to hand.
    Ladders(const Rules &rules, const Catalogue &catalogue, const OrderedMap<Hundredths> &ceilings);

    Ladder of(const std::string &skill) const;
    /// None for a skill that is not known, and for a perk.
    std::optional<int> rankOf(const std::string &skill, Hundredths curr) const;
    /// Empty where there is none.
    std::string rankNameOf(const std::string &skill, Hundredths curr) const;
    const std::vector<Rank> &ranks() const { return m_ranks; }
    bool operator==(const Ladders &) const = default;

private:
    struct Ceiling
    {
        Hundredths value;
        std::optional<RecordKey> setBy;

        bool operator==(const Ceiling &) const = default;
    };

    std::unordered_map<std::string, Ceiling> m_ceilings;
    Catalogue m_catalogue;
    std::vector<Rank> m_ranks;
    int m_die = 0;
};

} // namespace skillwright
