#pragma once

#include "engine/formulas/formula.h"

/// What the names in formulas mean.
namespace skillwright {

constexpr const char *nameCharacters =
    "0123456789_.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// What the variables of levels are looked up in.
struct LevelSource
{
    ExperienceRules rules;
    Catalogue catalogue;
};

struct Variable
{
    enum class Kind {
        Stat,
        SkillById,
        SkillInUse,
        Rank,
        Hours,
        Power,
        Amount,
        Level,
        LevelById,
        TotalLevel,
        Aptitude,
        WeaponSpeed,
        WeaponAptitude,
        PlaceAptitude,
        HelpingStat
    };

    Kind kind = Kind::Stat;
    bool ofFoe = false;
    std::string id;
    int baseValue = 0; ///< for a character who was made before the project had the stat
    double value = 0;  ///< the parser reads it here

    /// Throws an Error if the name means nothing in that scope.
    static Variable named(const std::string &name, FormulaScope scope, const Rules &rules,
                          const Catalogue &catalogue);
    double read(const FormulaInputs &inputs, const LevelSource &levels) const;
};

} // namespace skillwright
