#include "engine/formulas/formula.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/variables.h"

#include <muParser.h>

#include <cmath>
#include <deque>

namespace skillwright {
namespace {

/// The parser would take "skill = 3" as an assignment.
void refuseAssignment(const std::string &text)
{
    for (size_t at = text.find('='); at != std::string::npos; at = text.find('=', at + 1)) {
        if (text[at + 1] == '=')
            ++at;
        else if (at == 0 || !contains(std::string_view("<>!"), text[at - 1]))
            throw Error("a single '=' is not allowed; compare with '=='");
    }
}

/// The parser takes "max (1, 2)" for a variable called max.
std::string withoutSpacesBeforeBrackets(const std::string &text)
{
    std::string result;
    for (const char letter : text) {
        if (letter == '(')
            result.resize(result.find_last_not_of(" \t\r\n") + 1);
        result += letter;
    }
    return result;
}

void defineLanguage(mu::Parser &parser)
{
    parser.ClearFun();
    parser.ClearConst();
    parser.DefineNameChars(nameCharacters);
    // Its optimiser reorders arithmetic, which can move a result across a whole number.
    parser.EnableOptimizer(false);
    parser.DefineFun(
        "min",
        +[](const double *values, int count) { return *std::min_element(values, values + count); });
    parser.DefineFun(
        "max",
        +[](const double *values, int count) { return *std::max_element(values, values + count); });
    parser.DefineFun("floor", +[](double value) { return std::floor(value + 1e-9); });
    parser.DefineFun("ceil", +[](double value) { return std::ceil(value - 1e-9); });
    parser.DefineFun("abs", +[](double value) { return std::abs(value); });
}

std::string reworded(const mu::ParserError &error)
{
    const std::string_view token = trimmed(error.GetToken());
    switch (error.GetCode()) {
    case mu::ecUNEXPECTED_EOF:
        return "it ends too early";
    case mu::ecMISSING_PARENS:
        return "a bracket is not closed";
    case mu::ecMISSING_ELSE_CLAUSE:
        return "'?' needs a ':' after it";
    case mu::ecTOO_MANY_PARAMS:
        return format("'{}' is given too many values", token);
    case mu::ecTOO_FEW_PARAMS:
        return format("'{}' is given too few values", token);
    case mu::ecUNEXPECTED_PARENS:
        return format("'{}' is out of place; the functions are min, max, floor, ceil and abs",
                      token);
    default:
        return token.empty() ? "it cannot be read" : format("'{}' is out of place", token);
    }
}

} // namespace

struct Formula::Compiled
{
    std::string title;
    std::string text;
    mu::Parser parser;
    std::deque<Variable> variables; ///< a deque, because the parser keeps their addresses
    std::vector<std::string> ownSkills;
    std::vector<std::string> foeSkills;
    long long limit = limits::number;

    void compile(FormulaScope scope, const Rules &rules, const Catalogue &catalogue)
    {
        if (scope.givesPoints)
            limit = limits::experience;
        if (trimmed(text).empty())
            throw Error("it is empty");
        refuseAssignment(text);
        defineLanguage(parser);
        parser.SetExpr(withoutSpacesBeforeBrackets(text));
        for (const auto &[name, unused] : mu::varmap_type(parser.GetUsedVar())) {
            Variable &variable =
                variables.emplace_back(Variable::named(name, scope, rules, catalogue));
            parser.DefineVar(name, &variable.value);
            if (!variable.skill.empty())
                (variable.ofFoe ? foeSkills : ownSkills).push_back(variable.skill);
        }
        parser.Eval();
        if (parser.GetNumResults() != 1)
            throw Error("a comma only separates a function's values; write decimals with a point");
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
    constexpr std::string_view refusal = "The {} formula '{}' cannot be used: {}";
    try {
        m_compiled->compile(scope, rules, catalogue);
    } catch (const mu::ParserError &error) {
        throw Error(format(refusal, title, text, reworded(error)));
    } catch (const Error &error) {
        throw Error(format(refusal, title, text, error.what()));
    }
}

Formula::Formula(Formula &&) noexcept = default;
Formula &Formula::operator=(Formula &&) noexcept = default;
Formula::~Formula() = default;

double Formula::exact(const FormulaInputs &inputs)
{
    for (Variable &variable : m_compiled->variables)
        variable.value = variable.read(inputs, variable.ofFoe ? inputs.foe : inputs.self);
    const double result = m_compiled->parser.Eval();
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
    return static_cast<int>(std::floor(exact(inputs) + 1e-9));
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
