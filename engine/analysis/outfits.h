#pragma once

#include "engine/analysis/odds_cache.h"
#include "engine/content/balance.h"
#include "engine/formulas/formula.h"

namespace skillwright {

/// What the classes are given.
struct MatchupTerms
{
    std::string subclassId;
    std::string raceId;
    int growth = 50;            ///< how far each skill has come from its St to its Max, in percent
    bool isForRowsOnly = false; ///< opponents go without the subclass and the race
    std::vector<std::string> worn;
    OrderedMap<std::vector<std::string>> gear; ///< by class

    static MatchupTerms of(const Bench &bench, int stage)
    {
        return {bench.subclassId, bench.raceId, stage, false, bench.worn, bench.gear};
    }
    MatchupTerms ofOpponents() const
    {
        return isForRowsOnly ? MatchupTerms{.growth = growth, .worn = worn, .gear = gear} : *this;
    }
};

/// A class that is ready to fight.
struct Outfit
{
    Fighter fighter;
    std::string key;                            ///< two with the same fight alike
    std::shared_ptr<const Character> character; ///< as the fighter's templates and growth make it
};

/// A class fitted out to fight: with a shield if it can defend with one, with a second weapon if
/// it can wield two, and last with neither. It takes the weapon that promises most, judged by its
/// Curr times the mean damage. Attacks and spells that promise more go in its plan.
///
/// If the terms give it a weapon, it takes nothing more. If they give it a shield, it takes that.
std::vector<Outfit> outfitsOf(const Content &content, const Ladders &ladders,
                              const OddsCache &cache, const std::string &classId,
                              const MatchupTerms &terms);

/// "Kick, Sabre, Buckler".
std::string armsOf(const Fighter &fighter, const Content &content);

/// How a rule system scales what an attack promises, as a class's arms are chosen.
struct PromiseScale
{
    using Scale = std::function<double(double promise, const FormulaInputs &)>;
    /// The content outlives it.
    Scale (*make)(const Content &);
};

} // namespace skillwright
