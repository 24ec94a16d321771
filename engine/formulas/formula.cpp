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
    std::vector<std::pair<size_t, std::string>> names; ///< with the place at which each ends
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
                throw Error(tr("there is no function '{}'; the functions are {}", name.name,
                               joined(functionNames(), ", ")));
            variables[name.name].places.push_back(&name.number);
            names.emplace_back(name.to, name.name);
        });
        for (auto &[name, use] : variables) {
            use.variable = Variable::named(name, scope, rules, catalogue);
            if (!use.variable.skill.empty())
                (use.variable.ofFoe ? foeSkills : ownSkills).push_back(use.variable.skill);
        }
    }
};

Formula::Formula(const FormulaSpec &spec, const Rules &rules, const Catalogue &catalogue)
    : Formula(translated(spec.title), spec.text(rules.formulas), spec.scope, rules, catalogue)
{}

Formula::Formula(std::string_view title, const std::string &text, FormulaScope scope,
                 const Rules &rules, const Catalogue &catalogue)
    : m_compiled(std::make_unique<Compiled>())
{
    if (text.size() > limits::formulaLength)
        throw Error(
            tr("The {} formula is longer than {} characters", title, limits::formulaLength));
    m_compiled->title = title;
    m_compiled->text = text;
    try {
        m_compiled->compile(scope, rules, catalogue);
    } catch (const Error &error) {
        throw Error(tr("The {} formula '{}' cannot be used: {}", title, text, error.what()));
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
                                    ? tr("a number beyond the limit of {}", m_compiled->limit)
                                    : tr("no finite number");
    const bool named = inputs.self && !inputs.self->name.empty();
    throw Error(tr("The {} formula '{}' gives {}{}", m_compiled->title, m_compiled->text, outcome,
                   named ? tr(" for ") + inputs.self->name : ""));
}

int Formula::whole(const FormulaInputs &inputs)
{
    return static_cast<int>(roundedDown(exact(inputs)));
}

std::string Formula::working(const FormulaInputs &inputs, const Catalogue &catalogue) const
{
    if (m_compiled->expression.operands.empty() || isConstant())
        return {};
    std::string text;
    size_t done = 0;
    for (const auto &[end, name] : m_compiled->names) {
        const Variable &variable = m_compiled->variables.at(name).variable;
        const Character *whose = variable.ofFoe ? inputs.foe : inputs.self;
        std::string label = name;
        if (name == "skill" && !inputs.skillId.empty())
            label = catalogue.nameOf(std::string(inputs.skillId));
        else if (name.ends_with("skills." + variable.skill) && whose)
            label = (variable.ofFoe ? whose->name + "'s " : "") + catalogue.nameOf(variable.skill);
        const double value = variable.read(inputs, whose);
        text += m_compiled->text.substr(done, end - name.size() - done) + label
                + (value < 0 ? format(" ({})", value) : format(" {}", value));
        done = end;
    }
    return std::string(trimmed(text + m_compiled->text.substr(done)));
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
