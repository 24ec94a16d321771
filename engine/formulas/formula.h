#pragma once

#include "engine/content/character.h"
#include "engine/content/skill_definition.h"
#include "engine/formulas/formula_specs.h"

#include <functional>
#include <memory>
#include <span>

namespace skillwright {

/// Whether formulas use the word themselves, so that no stat may.
bool isReservedWord(std::string_view word);
/// The same for the words that the rules' systems add.
bool isSystemWord(std::string_view word, const Rules &rules);

/// Every variable and function that a formula of that scope may use.
std::vector<std::string> wordsFor(FormulaScope scope, const Rules &rules,
                                  const Catalogue &catalogue);
/// Calls back with the id in each name of a stat or a skill, and returns the text with the ids as
/// they were left. The formula need not be sound.
std::string withNamesVisited(const std::string &text,
                             const std::function<void(std::string &id, bool isSkill)> &visit);
/// Whether a character can be part of a name.
bool isNameCharacter(char character);

struct FormulaInputs
{
    const Character *self = nullptr;
    const Character *foe = nullptr;
    int skill = 0;
    int rank = 0;
    double hours = 0;
    int power = 0;
    double amount = 0;
    std::string_view skillId;
    const Parts *weapon = nullptr; ///< those of the weapon, the attack skill or the spell
    const Parts *place = nullptr;  ///< those of the scenario
    int stat = 0;                  ///< the one that helps the skill
};

/// A compiled expression. Evaluating changes it, so threads cannot share one.
class Formula
{
public:
    /// Both throw an Error that says what is wrong with the text.
    Formula(const FormulaSpec &spec, const Rules &rules, const Catalogue &catalogue);
    Formula(std::string_view title, const std::string &text, FormulaScope scope, const Rules &rules,
            const Catalogue &catalogue);
    Formula(Formula &&other) noexcept;
    Formula &operator=(Formula &&other) noexcept;
    ~Formula();

    /// Throws an Error if the result is not finite, or is too large.
    double exact(const FormulaInputs &inputs);
    /// The result rounded towards minus infinity, after adding 1e-9.
    int whole(const FormulaInputs &inputs);

    /// The text with each name's value after it, and skills by their names: "Archery 14 + str 12 /
    /// 4".
    /// Empty if it is one name or number, and so says no more than its result.
    std::string working(const FormulaInputs &inputs, const Catalogue &catalogue) const;

    bool isConstant() const;
    /// The skills named as skills.ID, and as foe.skills.ID.
    const std::vector<std::string> &ownSkills() const;
    const std::vector<std::string> &foeSkills() const;

private:
    struct Compiled;
    std::unique_ptr<Compiled> m_compiled;
};

} // namespace skillwright
