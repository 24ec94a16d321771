#pragma once

#include "engine/analysis/matchmaker.h"
#include "engine/batches/estimate.h"
#include "engine/content/content.h"
#include "engine/core/progress.h"
#include "engine/formulas/formula.h"

namespace skillwright {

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

    /// None if it is left out.
    std::optional<int> placeOf(const std::string &classId) const;

    /// Of `win` or `draw`, against the other classes.
    static Estimate meanOf(const std::vector<std::vector<Estimate>> &table, int row)
    {
        std::vector<Estimate> others = table.at(row);
        if (others.size() > 1)
            others.erase(others.begin() + row);
        return skillwright::meanOf(others);
    }
};

bool isAlwaysDrawn(const Estimate &draw);
/// "12.5% drawn"; empty if draws are too rare to show, or are all that happens.
std::string remarkOnDraws(const Estimate &draw);
/// "61.0% (exact)", "40.0% (exact), 12.5% drawn" or "Draw".
std::string showMatchup(const Estimate &win, const Estimate &draw);

/// How far a cell's chance is from that of the same two classes in an earlier table. None if that
/// lacks either, or the change is too small to show.
std::optional<double> changeSince(const Matchups &before, const Matchups &now, int row, int column);
/// "+3.2", in points.
std::string showPoints(double change);

/// The ids of all classes, in the order of their names.
std::vector<std::string> classesByName(const Content &content);

Matchups findMatchups(const Matchmaker &matchmaker, const std::vector<std::string> &classIds,
                      const MatchupTerms &terms, const Progress &progress = {});
/// Of all classes.
Matchups findMatchups(const Content &content, const MatchupTerms &terms,
                      const Progress &progress = {});

} // namespace skillwright
