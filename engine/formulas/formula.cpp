#include "engine/formulas/formula.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/variables.h"

#include <cmath>
#include <map>

namespace skillwright {

struct Formula::Compiled
{
    struct Use
    {
        Variable variable;
        std::vector<double *> places; ///< in the expression
    };

    std::string title;
    std::string text;
    Expression expression;
    std::map<std::string, Use> variables;
    std::vector<std::string> ownSkills;
    std::vector<std::string> foeSkills;
    long long limit = limits::number;

    void compile(FormulaScope scope, const Rules &rules, const Catalogue &catalogue)
    {
        if (scope.givesPoints)
            limit = limits::experience;
        expression = Expression::parse(text);
        expression.forEachName([this](Expression &name) {
            if (name.kind == Expression::Kind::Call)
                throw Error(format("there is no function '{}'; the functions are {}", name.name,
                                   joined(functionNames(), ", ")));
            variables[name.name].places.push_back(&name.number);
        });
        for (auto &[name, use] : variables) {
            use.variable = Variable::named(name, scope, rules, catalogue);
            if (!use.variable.skill.empty())
                (use.variable.ofFoe ? foeSkills : ownSkills).push_back(use.variable.skill);
        }
    }
};

Formula::Formula(const FormulaSpec &spec, const Rules &rules, const Catalogue &catalogue)
    : Formula(spec.title, spec.text(rules.formulas), spec.scope, rules, catalogue)
{}

Formula::Formula(std::string_view title, const std::string &text, FormulaScope scope,
                 const Rules &rules, const Catalogue &catalogue)
    : m_compiled(std::make_unique<Compiled>())
{
    if (text.size() > limits::formulaLength)
        throw Error(
            format("The {} formula is longer than {} characters", title, limits::formulaLength));
    m_compiled->title = title;
    m_compiled->text = text;
    try {
        m_compiled->compile(scope, rules, catalogue);
    } catch (const Error &error) {
        throw Error(format("The {} formula '{}' cannot be used: {}", title, text, error.what()));
    }
}

Formula::Formula(Formula &&) noexcept = default;
Formula &Formula::operator=(Formula &&) noexcept = default;
Formula::~Formula() = default;

double Formula::exact(const FormulaInputs &inputs)
{
    for (const auto &[name, use] : m_compiled->variables) {
        const double value =
            use.variable.read(inputs, use.variable.ofFoe ? inputs.foe : inputs.self);
        for (double *place : use.places)
            *place = value;
    }
    const double result = m_compiled->expression.value();
    if (std::isfinite(result) && std::abs(result) <= static_cast<double>(m_compiled->limit))
        return result;
    const std::string outcome = std::isfinite(result)
                                    ? format("a number beyond the limit of {}", m_compiled->limit)
                                    : "no finite number";
    const bool named = inputs.self && !inputs.self->name.empty();
    throw Error(format("The {} formula '{}' gives {}{}", m_compiled->title, m_compiled->text,
                       outcome, named ? " for " + inputs.self->name : ""));
}

int Formula::whole(const FormulaInputs &inputs)
{
    return static_cast<int>(roundedDown(exact(inputs)));
}

bool Formula::isConstant() const
{
    return m_compiled->variables.empty();
}

const std::vector<std::string> &Formula::ownSkills() const
{
    return m_compiled->ownSkills;
}

const std::vector<std::string> &Formula::foeSkills() const
{
    return m_compiled->foeSkills;
}

} // namespace skillwright
