#pragma once

#include "engine/content/content.h"
#include "engine/core/progress.h"

namespace skillwright {

enum class Measure {
    SkillsGained,    ///< that can be learned only with the subclass
    OverlapWasted,   ///< the subclass's rows that improve on nothing
    BranchesDelayed, ///< the class's branches that open later than they would alone
    SkillMax,
    SkillRank, ///< the highest that can be reached
    OwnField   ///< its sum over the templates, and over the skills that can be learned
};

/// That a skill can be brought to a rank. The first rank means only that it can be learned.
struct Requirement
{
    std::string skill;
    int rank = 0;
};

struct MatrixQuery
{
    Measure measure = Measure::SkillsGained;
    std::string skill; ///< for the measures of one skill
    std::string raceId;
    bool triesEveryRace = false; ///< for the requirements; the measure is then without a race
    std::vector<Requirement> requirements;
    std::string field; ///< for Measure::OwnField
};

/// Every class with every subclass. The first column is the class with none.
struct Matrix
{
    struct Cell
    {
        std::optional<double> value; ///< none if the skill cannot be learned
        bool meets = true;
        std::vector<int>
            onlyWith;          ///< if it meets the requirements only with some races: the first few
        bool isBarred = false; ///< then it has no value, and meets nothing
    };

    std::vector<std::string> classIds;
    std::vector<std::string> subclassIds;
    std::vector<std::string> raceIds;
    std::vector<Cell> cells; ///< row after row

    const Cell &at(int row, int column) const
    {
        return cells.at(row * subclassIds.size() + column);
    }
};

Matrix combineAll(const Content &content, const MatrixQuery &query, const Progress &progress = {});

} // namespace skillwright
