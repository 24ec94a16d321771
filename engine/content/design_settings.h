#pragma once

#include "engine/content/balance.h"
#include "engine/core/hundredths.h"
#include "engine/core/ordered_map.h"
#include <algorithm>
#include <string>
#include <vector>

namespace skillwright {

/// A finding of a design check that the designers have weighed, and let stand.
struct Silence
{
    std::string check;
    std::string about; ///< as Problem::about; empty for all that the check finds
    std::string reason;

    bool operator==(const Silence &) const = default;
};

struct DesignSettings
{
    int mostBranches = 4; ///< that may open at one point without remark
    int twinPercent = 90; ///< how alike two templates must be to count as near twins
    std::vector<Silence> silenced;
    /// What the designers have said that a table's header means, and a word in place of a number.
    OrderedMap<std::string> columns;
    OrderedMap<Hundredths> words;
    Balance balance;

    const Silence *silenceOf(const std::string &check, const std::string &about) const
    {
        const auto found = std::ranges::find_if(silenced, [&](const Silence &silence) {
            return silence.check == check && (silence.about.empty() || silence.about == about);
        });
        return found == silenced.end() ? nullptr : &*found;
    }
    bool operator==(const DesignSettings &) const = default;
};

} // namespace skillwright
