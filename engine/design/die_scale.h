#pragma once

#include "engine/content/content.h"
#include "engine/design/rescale.h"
#include "engine/formulas/expression.h"
#include <string>
#include <vector>

namespace skillwright {

/// How each sort of number follows a project from one die to another.
class DieScale
{
public:
    DieScale(const Content &content, int die);

    int die() const { return m_to; }
    bool isPerk(const std::string &skill) const;

    /// What is measured as a skill is.
    Hundredths ofAmount(Hundredths amount) const { return m_scale.ofAmount(amount); }
    /// What is added to a target number.
    int ofModifier(int modifier) const;

    /// For formulas that read more than skills. `modifiers` are words whose values ofModifier()
    /// has scaled, and `rolls` those that hold a throw of the project's die.
    DieScale withWords(const std::vector<std::string> &modifiers,
                       const std::vector<std::string> &rolls = {}) const;
    /// Each scaled word is brought back to the old die, so that the formula gives what it gave.
    std::string keepingResult(const std::string &formula) const;
    /// For one that is set against the die. A plain sum takes on the new die's steps.
    std::string scalingResult(const std::string &formula) const;

private:
    bool isSkill(std::string_view word) const;
    bool isModifier(std::string_view word) const;
    bool isPlainSum(const Expression &expression) const;

    Catalogue m_catalogue;
    int m_from;
    int m_to;
    Rescale m_scale;
    std::vector<std::string> m_modifiers;
    std::vector<std::string> m_rolls;
};

} // namespace skillwright
