#pragma once

#include "engine/core/lists.h"
#include "engine/core/range.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace skillwright {

/// The chance of each health that one fighter may have. They come to 1.
class HealthSpread
{
public:
    /// Each is as likely as another.
    explicit HealthSpread(Range range);
    /// Of weights that are above 0.
    static HealthSpread mixed(std::span<const std::pair<double, HealthSpread>> parts);

    Range range() const { return {m_least, m_least + size() - 1}; }
    int size() const { return countOf(*m_chances); }
    double at(int health) const
    {
        return range().holds(health) ? (*m_chances)[health - m_least] : 0;
    }
    double chanceOf(Range some) const;
    /// The health below which that share of the chance lies.
    int quantile(double share) const;

    /// Some of its chance must lie there.
    HealthSpread within(Range some) const;
    /// All of it must stay above 0, or none.
    HealthSpread changedBy(int change) const;
    /// The same, but for rounding.
    bool isLike(const HealthSpread &other) const;

private:
    HealthSpread(int least, std::vector<double> weights);

    int m_least;
    std::shared_ptr<const std::vector<double>> m_chances;
};

/// Many fights at once, which differ only in their healths. A log tells little of those, so one
/// fight for each set of them would be millions; but what is known of one fighter's seldom depends
/// on another's, and so a few clouds are enough.
struct Cloud
{
    double chance = 1;
    std::vector<HealthSpread> healths; ///< by fighter, each independent of the others

    /// None if no part of it has that health.
    std::optional<Cloud> where(int fighter, Range health) const;
    /// Keeps the part in which the fighter has that health, which must be some, and adds the rest.
    void cutTo(int fighter, Range health, std::vector<Cloud> &rest);
};

/// Makes fewer clouds of the same fights. Returns false if, to keep them few, it had to forget how
/// one fighter's health depends on another's. That adds fights, and loses none.
bool condense(std::vector<Cloud> &clouds);

} // namespace skillwright
