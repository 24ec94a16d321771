#pragma once

#include "engine/odds/odds.h"
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace skillwright {

/// Remembers the odds of fights while templates' skills and stats are edited, so that only those
/// which an edit touches are worked out again. Threads may share one.
class OddsCache
{
public:
    using Shared = std::shared_ptr<OddsCache>;

    explicit OddsCache(const Content &content);
    /// The first of those that serves the content, or else a new one.
    static Shared serving(const Content &content, const std::vector<Shared> &earlier = {});

    /// Whether a fight can depend on the skill of someone who has those items.
    bool matters(const std::string &skill, const std::vector<std::string> &equipment) const;
    /// Those without errors.
    const std::vector<const Item *> &usableItems() const { return m_usableItems; }
    const std::set<std::string> &usableAttacks() const { return m_usableAttacks; }

    /// All that a fight without learning sees of a character who has those items.
    std::string keyOf(const Character &character, const std::vector<std::string> &equipment,
                      const Ladders &ladders) const;

    std::optional<Odds> known(const std::string &key, Effort effort) const;
    Odds oddsOf(const std::string &key, Effort effort, const std::function<Odds()> &workOut);
    /// Checking the rules takes about as long as a small sample of fights. So an encounter that has
    /// passed is kept under the moves that its fighters plan, for others to take their places in.
    Encounter encounterFor(const std::string &plans, const std::function<Encounter()> &make);
    /// How many were not known when they were asked for.
    int workedOut() const;

private:
    const Content m_setting; ///< the content, without what may change
    std::set<std::string> m_namedSkills;
    std::vector<const Item *> m_usableItems;
    std::set<std::string> m_usableAttacks;
    mutable std::mutex m_mutex;
    std::map<std::pair<std::string, Effort>, Odds> m_odds;
    std::map<std::string, Encounter> m_encounters;
    int m_workedOut = 0;
};

} // namespace skillwright
