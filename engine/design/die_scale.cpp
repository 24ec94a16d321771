#include "engine/design/die_scale.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/tokens.h"
#include <algorithm>
#include <cmath>
#include <numeric>

namespace skillwright {

namespace {

/// " * 5", " / 5" or " * 3 / 2".
std::string timesFraction(int numerator, int denominator)
{
    const int common = std::gcd(numerator, denominator);
    return (numerator > common ? format(" * {}", numerator / common) : "")
           + (denominator > common ? format(" / {}", denominator / common) : "");
}

std::string_view withoutOwner(std::string_view word)
{
    return word.starts_with("foe.") || word.starts_with("ally.") ? word.substr(word.find('.') + 1)
                                                                 : word;
}

} // namespace

DieScale::DieScale(const Content &content, int die)
    : m_catalogue(content.skills)
    , m_from(content.rules().die)
    , m_to(die)
    , m_scale(Rescale::betweenDice(m_from, die))
{}

bool DieScale::isPerk(const std::string &skill) const
{
    const SkillDefinition *definition = m_catalogue.find(skill);
    return definition && definition->isPerk;
}

int DieScale::ofModifier(int modifier) const
{
    return static_cast<int>(std::lround(1.0 * modifier * m_to / m_from));
}

DieScale DieScale::withWords(const std::vector<std::string> &modifiers,
                             const std::vector<std::string> &rolls) const
{
    DieScale wider = *this;
    appendAll(wider.m_modifiers, modifiers);
    appendAll(wider.m_rolls, rolls);
    return wider;
}

bool DieScale::isSkill(std::string_view word) const
{
    constexpr std::string_view prefix = "skills.";
    word = withoutOwner(word);
    return word == "skill"
           || (word.starts_with(prefix) && !isPerk(std::string(word.substr(prefix.size()))));
}

bool DieScale::isModifier(std::string_view word) const
{
    return contains(m_modifiers, withoutOwner(word));
}

std::string DieScale::keepingResult(const std::string &formula) const
{
    const bool staysWhole = m_from % m_to == 0;
    return withTokensChanged(formula, [&](const std::string &word, std::string_view) {
        const bool isRoll = contains(m_rolls, word);
        if (!isRoll && !isSkill(word) && !isModifier(word))
            return word;
        // Formulas read the whole part of a skill, and five faces of a d100 make one of a d20.
        const std::string_view rounding = staysWhole || isModifier(word) ? ""
                                          : isRoll                       ? "ceil"
                                                                         : "floor";
        return format("{}({}{})", rounding, word, timesFraction(m_from, m_to));
    });
}

bool DieScale::isPlainSum(const Expression &expression) const
{
    switch (expression.kind) {
    case Expression::Kind::Number:
        return expression.number == std::floor(expression.number);
    case Expression::Kind::Name:
        return isSkill(expression.name) || isModifier(expression.name);
    case Expression::Kind::Call:
        return false;
    case Expression::Kind::Operation:
        break;
    }
    return contains(std::array{Operator::Add, Operator::Subtract, Operator::Negate, Operator::Min,
                               Operator::Max},
                    expression.operation)
           && std::ranges::all_of(expression.operands,
                                  [this](const Expression &part) { return isPlainSum(part); });
}

std::string DieScale::scalingResult(const std::string &formula) const
{
    if (!isPlainSum(Expression::parse(formula)))
        return format("floor({}){}", keepingResult(formula), timesFraction(m_to, m_from));
    return withTokensChanged(formula, [this](const std::string &token, std::string_view) {
        return isSkill(token) || isModifier(token) || contains(functionNames(), token)
                   ? token
                   : format("{}", std::round(Expression::parse(token).number * m_to / m_from));
    });
}

} // namespace skillwright
