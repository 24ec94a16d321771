#include "engine/formulas/formula.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/experience/levels.h"

#include <muParser.h>

#include <cmath>
#include <deque>

namespace skillwright {
namespace {

constexpr FormulaScope inAttack{.skillInUse = true, .foe = true};
constexpr std::array<FormulaSpec, 16> specs{{
    {FormulaId::Health, "health", "Health", &Formulas::health, {}},
    {FormulaId::ToHit, "to_hit", "To hit", &Formulas::toHit, inAttack},
    {FormulaId::Defence, "defence", "Defence", &Formulas::defence, inAttack},
    {FormulaId::DamageBonus, "damage_bonus", "Damage bonus", &Formulas::damageBonus, inAttack},
    {FormulaId::GainDelay,
     "gain_delay",
     "Gain delay",
     &Formulas::gainDelay,
     {.skillInUse = true, .hours = true}},
    {FormulaId::Mana, "mana", "Mana", &Formulas::mana, {}},
    {FormulaId::SpellCost,
     "spell_cost",
     "Spell cost",
     &Formulas::spellCost,
     {.skillInUse = true, .power = true}},
    {FormulaId::Initiative, "initiative", "Initiative", &Formulas::initiative, {}},
    {FormulaId::Experience,
     "experience",
     "Experience",
     &Formulas::experience,
     {.skillInUse = true, .amount = true, .givesPoints = true}},
    {FormulaId::FoeWorth,
     "foe_worth",
     "A foe's worth",
     &Formulas::foeWorth,
     {.skillInUse = true, .foe = true, .givesPoints = true}},
    {FormulaId::WeaponClass, "weapon_class", "Weapon class", &Formulas::weaponClass, inAttack},
    {FormulaId::LevelDamage, "level_damage", "Damage by level", &Formulas::levelDamage, inAttack},
    {FormulaId::LevelHealth, "level_health", "Health by level", &Formulas::levelHealth, {}},
    {FormulaId::Grace, "grace", "Grace", &Formulas::grace, {}},
    {FormulaId::LearnSpell, "learn_spell", "Learning a spell", &Formulas::learnSpell, {}},
    {FormulaId::LearnPrayer, "learn_prayer", "Learning a prayer", &Formulas::learnPrayer, {}},
}};

const FormulaSpec &specOf(FormulaId id)
{
    return specs.at(static_cast<size_t>(id));
}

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
        TotalLevel
    };

    Kind kind = Kind::Stat;
    bool ofFoe = false;
    std::string id;
    int baseValue = 0; ///< for a character who was made before the project had the stat
    double value = 0;  ///< the parser reads it here

    double read(const FormulaInputs &inputs, const LevelSource &levels) const
    {
        const Character *owner = ofFoe ? inputs.foe : inputs.self;
        switch (kind) {
        case Kind::Stat:
            return owner->stats.valueOr(id, baseValue);
        case Kind::SkillById:
            return owner->skills.currOf(id).whole();
        case Kind::SkillInUse:
            return inputs.skill;
        case Kind::Rank:
            return inputs.rank;
        case Kind::Hours:
            return inputs.hours;
        case Kind::Amount:
            return inputs.amount;
        case Kind::Level: {
            const SkillDefinition *skill = levels.catalogue.find(std::string(inputs.skillId));
            return skill ? levelIn(skill->category, *owner, levels.rules) : 1;
        }
        case Kind::LevelById:
            return levelIn(id, *owner, levels.rules);
        case Kind::TotalLevel:
            return totalLevel(*owner, levels.rules);
        case Kind::Power:
            break;
        }
        return inputs.power;
    }
};

constexpr const char *nameCharacters =
    "0123456789_.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool strip(std::string &name, std::string_view prefix)
{
    const bool found = name.starts_with(prefix);
    if (found)
        name.erase(0, prefix.size());
    return found;
}

Variable resolve(const std::string &name, FormulaScope scope, const Rules &rules,
                 const Catalogue &catalogue)
{
    const auto only = [&](bool allowed, Variable variable) {
        if (!allowed)
            throw Error(format("'{}' means nothing in this formula", name));
        return variable;
    };
    if (name == "skill")
        return only(scope.skillInUse, {Variable::Kind::SkillInUse});
    if (name == "rank")
        return only(scope.skillInUse, {Variable::Kind::Rank});
    if (name == "hours")
        return only(scope.hours, {Variable::Kind::Hours});
    if (name == "power")
        return only(scope.power, {Variable::Kind::Power});

    const bool hasLevels = rules.hasExperience();
    if (hasLevels && name == "amount")
        return only(scope.amount, {Variable::Kind::Amount});
    if (hasLevels && name == "level")
        return only(scope.skillInUse, {Variable::Kind::Level});

    std::string id = name;
    const bool ofFoe = strip(id, "foe.");
    Variable variable = only(!ofFoe || scope.foe, {.ofFoe = ofFoe});
    if (strip(id, "skills.")) {
        if (!catalogue.contains(id))
            throw Error(format("there is no skill '{}'.{}", id, suggestion(id, catalogue.ids())));
        variable.kind = Variable::Kind::SkillById;
    } else if (hasLevels && id == "total_level") {
        variable.kind = Variable::Kind::TotalLevel;
    } else if (hasLevels && strip(id, "level.")) {
        if (!rules.experience.find(id))
            throw Error(
                format("there is no category '{}'.{}", id, suggestion(id, rules.experience.ids())));
        variable.kind = Variable::Kind::LevelById;
    } else if (const int *base = rules.stats.find(id)) {
        variable.baseValue = *base;
    } else {
        std::vector<std::string> known = rules.stats.keys();
        appendAll(known, std::array{"skill", "rank", "hours", "power"});
        throw Error(format("there is no stat or variable '{}'.{}", id, suggestion(id, known)));
    }
    variable.id = id;
    return variable;
}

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
    LevelSource levels;
    long long limit = limits::number;

    void compile(FormulaScope scope, const Rules &rules, const Catalogue &catalogue)
    {
        if (rules.hasExperience())
            levels = {rules.experience, catalogue};
        if (scope.givesPoints)
            limit = limits::experience;
        if (trimmed(text).empty())
            throw Error("it is empty");
        refuseAssignment(text);
        defineLanguage(parser);
        parser.SetExpr(text);
        for (const auto &[name, unused] : mu::varmap_type(parser.GetUsedVar())) {
            Variable &variable = variables.emplace_back(resolve(name, scope, rules, catalogue));
            parser.DefineVar(name, &variable.value);
            if (variable.kind == Variable::Kind::SkillById)
                (variable.ofFoe ? foeSkills : ownSkills).push_back(variable.id);
        }
        parser.Eval();
        if (parser.GetNumResults() != 1)
            throw Error("a comma only separates a function's values; write decimals with a point");
    }
};

std::span<const FormulaSpec> formulaSpecs()
{
    return specs;
}

bool isReservedWord(std::string_view word)
{
    constexpr std::array<std::string_view, 11> words{
        "skill", "skills", "rank", "foe", "hours", "power", "min", "max", "floor", "ceil", "abs"};
    return contains(words, word);
}

bool isExperienceWord(std::string_view word)
{
    return word == "amount" || word == "level" || word == "total_level";
}

bool isNameCharacter(char character)
{
    return contains(std::string_view(nameCharacters), character);
}

std::vector<std::string> wordsFor(FormulaScope scope, const Rules &rules,
                                  const Catalogue &catalogue)
{
    std::vector<std::string> own = rules.stats.keys();
    for (const std::string &skill : catalogue.ids())
        own.push_back("skills." + skill);
    if (rules.hasExperience()) {
        own.emplace_back("total_level");
        for (const std::string &category : rules.experience.ids())
            own.push_back("level." + category);
    }
    std::vector<std::string> words{"min(", "max(", "floor(", "ceil(", "abs("};
    for (const auto &[word, applies] : {std::pair("skill", scope.skillInUse),
                                        {"rank", scope.skillInUse},
                                        {"hours", scope.hours},
                                        {"power", scope.power},
                                        {"amount", scope.amount},
                                        {"level", scope.skillInUse && rules.hasExperience()}}) {
        if (applies)
            words.emplace_back(word);
    }
    appendAll(words, own);
    for (size_t index = 0; scope.foe && index < own.size(); ++index)
        words.push_back("foe." + own[index]);
    return words;
}

std::string withNamesVisited(const std::string &text,
                             const std::function<void(std::string &id, bool isSkill)> &visit)
{
    std::string result;
    for (size_t at = 0; at < text.size();) {
        const size_t end = std::min(text.find_first_not_of(nameCharacters, at), text.size());
        if (end == at) {
            result += text[at++];
            continue;
        }
        std::string id = text.substr(at, end - at);
        result += strip(id, "foe.") ? "foe." : "";
        const bool isSkill = strip(id, "skills.");
        if (isSkill || !isReservedWord(id))
            visit(id, isSkill);
        result += (isSkill ? "skills." : "") + id;
        at = end;
    }
    return result;
}

FormulaInputs inputsFor(const Character &self, const std::string &skill, const Ladders &ladders)
{
    const Hundredths curr = self.skills.currOf(skill);
    return {.self = &self,
            .skill = curr.whole(),
            .rank = ladders.rankOf(skill, curr).value_or(0),
            .skillId = skill};
}

Formula::Formula(FormulaId id, const Rules &rules, const Catalogue &catalogue)
    : Formula(specOf(id).title, rules.formulas.*specOf(id).text, specOf(id).scope, rules, catalogue)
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
        variable.value = variable.read(inputs, m_compiled->levels);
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
