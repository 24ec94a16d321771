#pragma once

#include "engine/analysis/outfits.h"

namespace skillwright {

/// How one class fares against another, with each striking first half the time.
struct Matchup
{
    Estimate win;
    Estimate loss;
    Estimate draw;
};

/// Finds the odds of fights in one version of a project, through a cache that serves it. Threads
/// may share one.
class Matchmaker
{
public:
    /// The content and the cache must outlive it. Throws an Error if the rules have one.
    Matchmaker(const Content &content, OddsCache &cache, Effort effort = Effort::brisk());

    /// For an answer that keeps up with typing. It takes a small sample of each duel that the usual
    /// effort has not worked out already.
    static Matchmaker atAGlance(const Content &content, OddsCache &cache);

    const Content &content() const { return m_content; }

    /// The outfit that beats the others in a duel. Throws an Error if the class cannot fight.
    Outfit championOf(const std::string &classId, const MatchupTerms &terms) const;
    Matchup between(const Outfit &one, const Outfit &other) const;
    Odds oddsOf(const Encounter &encounter) const;

    /// The first strikes first. The scenario has no id.
    static Scenario duelOf(const Fighter &first, const Fighter &second);

private:
    Encounter encounterOf(const Outfit &first, const Outfit &second) const;
    Odds duel(const Outfit &first, const Outfit &second) const;

    const Content &m_content;
    OddsCache &m_cache;
    Effort m_effort;
    bool m_takesKnown = false;
    Ladders m_ladders;
};

} // namespace skillwright
