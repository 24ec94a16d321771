#pragma once

#include "engine/batches/estimate.h"
#include "engine/content/content.h"
#include "engine/core/progress.h"
#include "engine/formulas/formula.h"

namespace skillwright {

/// What the classes are given.
struct MatchupTerms
{
    std::string subclassId;
    std::string raceId;
    int growth = 50;            ///< how far each skill has come from its St to its Max, in percent
    bool isForRowsOnly = false; ///< opponents go without the subclass and the race

    MatchupTerms ofOpponents() const
    {
        return isForRowsOnly ? MatchupTerms{.growth = growth} : *this;
    }
};

/// A class fitted out to fight: with a shield if it can defend with one, with a second weapon if
/// it can wield two, and last with neither. It takes the weapon that promises most, judged by its
/// Curr times the mean damage. Attacks and spells that promise more go in its plan. It wears no
/// armour.
std::vector<Fighter> outfitsOf(const Content &content, const std::string &classId,
                               const MatchupTerms &terms);

/// The outfit that beats the others in a duel.
Fighter championOf(const Content &content, const std::string &classId, const MatchupTerms &terms);

/// The first class strikes first, and the second is its opponent. The scenario has no id.
Scenario matchupScenario(const Content &content, const std::string &first,
                         const std::string &second, const MatchupTerms &terms);

struct Matchups
{
    struct Entrant
    {
        std::string classId;
        std::string name;
        std::string arms; ///< "Sabre, Buckler, Kick"
        std::string armsAsOpponent;
    };

    std::vector<Entrant> classes;
    /// The chance that a row's class beats a column's, with each striking first half the time.
    std::vector<std::vector<Estimate>> win;
    std::vector<std::vector<Estimate>> draw;
    std::vector<std::string> leftOut; ///< why, for each class that cannot fight
    std::vector<std::string> missing; ///< what the classes that never land a blow would need

    /// Of `win` or `draw`, against the other classes.
    static Estimate meanOf(const std::vector<std::vector<Estimate>> &table, int row)
    {
        std::vector<Estimate> others = table.at(row);
        if (others.size() > 1)
            others.erase(others.begin() + row);
        return skillwright::meanOf(others);
    }
};

/// "61.0% (exact)", "40.0% (exact), 12.5% drawn" or "Draw".
std::string showMatchup(const Estimate &win, const Estimate &draw);

Matchups findMatchups(const Content &content, const MatchupTerms &terms,
                      const Progress &progress = {});

/// How a rule system scales what an attack promises, as a class's arms are chosen.
struct PromiseScale
{
    using Scale = std::function<double(double promise, const FormulaInputs &)>;

    /// The content outlives it.
    Scale (*make)(const Content &);
};

} // namespace skillwright
