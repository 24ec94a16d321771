#include "engine/formulas/variables.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/experience/levels.h"

namespace skillwright {
namespace {

/// A variable that a system adds.
struct SystemWord
{
    std::string_view text;
    System system;
    bool FormulaScope::*scope;
    Variable::Kind kind;
};

constexpr std::array<SystemWord, 6> systemWords{{
    {"amount", System::Experience, &FormulaScope::amount, Variable::Kind::Amount},
    {"level", System::Experience, &FormulaScope::skillInUse, Variable::Kind::Level},
    {"weapon.speed", System::Speed, &FormulaScope::weapon, Variable::Kind::WeaponSpeed},
    {"weapon.aptitude", System::Aptitude, &FormulaScope::weapon, Variable::Kind::WeaponAptitude},
    {"place.aptitude", System::Aptitude, &FormulaScope::weapon, Variable::Kind::PlaceAptitude},
    {"stat", System::SkillStats, &FormulaScope::stat, Variable::Kind::HelpingStat},
}};

bool strip(std::string &name, std::string_view prefix)
{
    const bool found = name.starts_with(prefix);
    if (found)
        name.erase(0, prefix.size());
    return found;
}

} // namespace

double Variable::read(const FormulaInputs &inputs, const LevelSource &levels) const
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
    case Kind::Aptitude:
        return std::clamp(owner->stats.valueOr(id, baseValue), -mostAptitude, mostAptitude);
    case Kind::WeaponSpeed:
        return inputs.weapon.speed;
    case Kind::WeaponAptitude:
        return inputs.weapon.aptitude;
    case Kind::PlaceAptitude:
        return inputs.placeAptitude;
    case Kind::HelpingStat:
        return inputs.stat;
    case Kind::Power:
        break;
    }
    return inputs.power;
}

Variable Variable::named(const std::string &name, FormulaScope scope, const Rules &rules,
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
    for (const SystemWord &word : systemWords) {
        if (name == word.text && rules.has(word.system))
            return only(scope.*word.scope, {word.kind});
    }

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
        if (id == aptitudeStat && rules.has(System::Aptitude))
            variable.kind = Variable::Kind::Aptitude;
    } else {
        std::vector<std::string> known = rules.stats.keys();
        appendAll(known, std::array{"skill", "rank", "hours", "power"});
        throw Error(format("there is no stat or variable '{}'.{}", id, suggestion(id, known)));
    }
    variable.id = id;
    return variable;
}

bool isReservedWord(std::string_view word)
{
    constexpr std::array<std::string_view, 11> words{
        "skill", "skills", "rank", "foe", "hours", "power", "min", "max", "floor", "ceil", "abs"};
    return contains(words, word);
}

bool isSystemWord(std::string_view word, const Rules &rules)
{
    return (word == "total_level" && rules.hasExperience())
           || std::ranges::any_of(systemWords, [&](const SystemWord &each) {
                  return word == each.text && rules.has(each.system);
              });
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
                                        {"power", scope.power}}) {
        if (applies)
            words.emplace_back(word);
    }
    for (const SystemWord &word : systemWords) {
        if (scope.*word.scope && rules.has(word.system))
            words.emplace_back(word.text);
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

} // namespace skillwright
