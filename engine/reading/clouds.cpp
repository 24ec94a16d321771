#include "engine/reading/clouds.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace skillwright {

namespace {

using Mixture = std::vector<std::pair<double, HealthSpread>>;

double totalOf(const Mixture &mixture)
{
    return std::accumulate(mixture.begin(), mixture.end(), 0.0,
                           [](double sum, const auto &part) { return sum + part.first; });
}

bool areAlikeButFor(size_t fighter, const Cloud &one, const Cloud &other)
{
    for (size_t each = 0; each < one.healths.size(); ++each) {
        if (each != fighter && !one.healths[each].isLike(other.healths[each]))
            return false;
    }
    return true;
}

/// Clouds that differ in one fighter's health alone add up to one.
void mergeAlong(size_t fighter, std::vector<Cloud> &clouds)
{
    std::vector<Cloud> merged;
    std::vector<Mixture> mixtures;
    std::multimap<std::uint64_t, size_t> byRanges;
    for (Cloud &cloud : clouds) {
        std::uint64_t ranges = 0;
        for (size_t each = 0; each < cloud.healths.size(); ++each) {
            if (const Range range = cloud.healths[each].range(); each != fighter)
                ranges = (ranges * 1'000'003 + range.least) * 1'000'003 + range.most;
        }
        const auto [first, last] = byRanges.equal_range(ranges);
        const auto same = std::find_if(first, last, [&](const auto &entry) {
            return areAlikeButFor(fighter, merged[entry.second], cloud);
        });
        (same == last ? mixtures.emplace_back() : mixtures[same->second])
            .emplace_back(cloud.chance, cloud.healths[fighter]);
        if (same == last) {
            byRanges.emplace(ranges, merged.size());
            merged.push_back(std::move(cloud));
        }
    }
    for (size_t index = 0; index < merged.size(); ++index) {
        merged[index].chance = totalOf(mixtures[index]);
        merged[index].healths[fighter] = HealthSpread::mixed(mixtures[index]);
    }
    clouds = std::move(merged);
}

/// Each fighter's health as the clouds have it, taken alone.
Cloud blurred(const std::vector<Cloud> &clouds)
{
    Cloud whole;
    for (size_t fighter = 0; fighter < clouds[0].healths.size(); ++fighter) {
        Mixture mixture;
        for (const Cloud &cloud : clouds)
            mixture.emplace_back(cloud.chance, cloud.healths[fighter]);
        whole.chance = totalOf(mixture);
        whole.healths.push_back(HealthSpread::mixed(mixture));
    }
    return whole;
}

/// A cloud for each health that the fighter may have.
void separate(int fighter, std::vector<Cloud> &clouds)
{
    for (const Cloud &cloud : std::exchange(clouds, {})) {
        const Range range = cloud.healths[fighter].range();
        for (int health = range.least; health <= range.most; ++health) {
            if (std::optional<Cloud> part = cloud.where(fighter, {health, health}))
                clouds.push_back(*std::move(part));
        }
    }
}

} // namespace

HealthSpread::HealthSpread(Range range)
    : HealthSpread(range.least, std::vector<double>(range.most - range.least + 1, 1))
{}

HealthSpread::HealthSpread(int least, std::vector<double> weights)
{
    // Without this a long log's spreads would grow with it, by ends that no fight ever comes to.
    constexpr double negligible = 1e-150;
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double &weight : weights)
        weight /= total;
    const auto counts = [](double chance) { return chance > negligible; };
    weights.erase(std::find_if(weights.rbegin(), weights.rend(), counts).base(), weights.end());
    const auto first = std::ranges::find_if(weights, counts);
    m_least = least + static_cast<int>(first - weights.begin());
    weights.erase(weights.begin(), first);
    m_chances = std::make_shared<const std::vector<double>>(std::move(weights));
}

HealthSpread HealthSpread::mixed(std::span<const std::pair<double, HealthSpread>> parts)
{
    if (parts.size() == 1)
        return parts[0].second;
    Range all = parts[0].second.range();
    double heaviest = 0;
    for (const auto &[weight, part] : parts) {
        all = {std::min(all.least, part.range().least), std::max(all.most, part.range().most)};
        heaviest = std::max(heaviest, weight);
    }
    std::vector<double> weights(all.most - all.least + 1);
    for (const auto &[weight, part] : parts) {
        double *into = &weights[part.m_least - all.least];
        for (const double share = weight / heaviest; const double chance : *part.m_chances)
            *into++ += share * chance;
    }
    return {all.least, std::move(weights)};
}

double HealthSpread::chanceOf(Range some) const
{
    const Range both = range().within(some);
    if (both.least > both.most)
        return 0;
    const auto first = m_chances->begin() + (both.least - m_least);
    return both == range() ? 1 : std::accumulate(first, first + (both.most - both.least + 1), 0.0);
}

int HealthSpread::quantile(double share) const
{
    int health = m_least;
    for (; health < range().most && (share -= at(health)) >= 0; ++health) {
    }
    return health;
}

HealthSpread HealthSpread::within(Range some) const
{
    const Range both = range().within(some);
    if (both == range())
        return *this;
    const auto first = m_chances->begin() + (both.least - m_least);
    return {both.least, {first, first + (both.most - both.least + 1)}};
}

HealthSpread HealthSpread::changedBy(int change) const
{
    if (range().most + change <= 0)
        return HealthSpread({0, 0});
    HealthSpread changed = *this;
    changed.m_least += change;
    return changed;
}

bool HealthSpread::isLike(const HealthSpread &other) const
{
    const auto isNear = [](double one, double another) {
        return std::abs(one - another) <= 1e-12 * one;
    };
    return m_least == other.m_least
           && (m_chances == other.m_chances
               || std::ranges::equal(*m_chances, *other.m_chances, isNear));
}

std::optional<Cloud> Cloud::where(int fighter, Range health) const
{
    const double part = chance * healths[fighter].chanceOf(health);
    if (part <= 0)
        return std::nullopt;
    Cloud there{part, healths};
    there.healths[fighter] = healths[fighter].within(health);
    return there;
}

void Cloud::cutTo(int fighter, Range health, std::vector<Cloud> &rest)
{
    const Range whole = healths[fighter].range();
    const Range kept = whole.within(health);
    if (kept == whole)
        return;
    for (const Range other :
         {Range{whole.least, kept.least - 1}, Range{kept.most + 1, whole.most}}) {
        if (std::optional<Cloud> part = where(fighter, other))
            rest.push_back(*std::move(part));
    }
    chance *= healths[fighter].chanceOf(kept);
    healths[fighter] = healths[fighter].within(kept);
}

bool condense(std::vector<Cloud> &clouds)
{
    constexpr size_t few = 12;
    constexpr size_t mostKeptApart = 100;
    const int fighters = countOf(clouds[0].healths);
    for (size_t before = SIZE_MAX; clouds.size() > 1 && clouds.size() < before;) {
        before = clouds.size();
        for (int fighter = 0; fighter < fighters && clouds.size() > 1; ++fighter)
            mergeAlong(fighter, clouds);
    }
    if (clouds.size() <= few)
        return true;

    // With all but one fighter's health pinned down, there can be only so many.
    Cloud whole = blurred(clouds);
    const auto widest = static_cast<int>(
        std::ranges::max_element(whole.healths, {}, &HealthSpread::size) - whole.healths.begin());
    double pinned = 1;
    for (int fighter = 0; fighter < fighters; ++fighter)
        pinned *= fighter == widest ? 1 : whole.healths[fighter].size();
    if (pinned > mostKeptApart) {
        clouds = {std::move(whole)};
        return false;
    }
    if (countOf(clouds) > pinned) {
        for (int fighter = 0; fighter < fighters; ++fighter) {
            if (fighter != widest)
                separate(fighter, clouds);
        }
        mergeAlong(widest, clouds);
    }
    return true;
}

} // namespace skillwright
