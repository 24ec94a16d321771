#pragma once

#include "engine/formulas/expression.h"
#include "engine/formulas/formula.h"

/// What the names in formulas mean.
namespace skillwright {

/// What the names in formulas mean.

struct Variable
{
    /// The character is the one whose name it is: the user, or with "foe." the foe.
    using Read = std::function<double(const FormulaInputs &, const Character *)>;

    Read read;
    bool ofFoe = false;
    std::string skill; ///< if it names one

    /// Throws an Error if the name means nothing in that scope.
    static Variable named(const std::string &name, FormulaScope scope, const Rules &rules,
                          const Catalogue &catalogue);
};

/// A variable that a rule system adds.
struct FormulaWord
{
    std::string_view text;
    const SystemSwitch *system;
    /// The formulas that have it. Null for a figure of any character, which a foe has too.
    bool FormulaScope::*scope;
    Variable::Read (*reader)(const Rules &, const Catalogue &);
};

/// Figures of a character that share a prefix, such as "level.", one for each of some ids.
struct FormulaWordFamily
{
    std::string_view prefix;
    const SystemSwitch *system;
    std::string_view noun;
    std::vector<std::string> (*ids)(const Rules &);
    Variable::Read (*reader)(const std::string &id, const Rules &);
};

/// For a word that stands for something among the inputs.
template<auto input>
Variable::Read readInput(const Rules &, const Catalogue &)
{
    return
        [](const FormulaInputs &inputs, const Character *) { return std::invoke(input, inputs); };
}

} // namespace skillwright
