#include "engine/formulas/variables.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/tokens.h"

namespace skillwright {
namespace {

/// The core's, then those of the systems that are on.
std::vector<FormulaWord> wordsIn(const Rules &rules)
{
    std::vector<FormulaWord> words{
        {"skill", nullptr, &FormulaScope::skillInUse, readInput<&FormulaInputs::skill>},
        {"rank", nullptr, &FormulaScope::skillInUse, readInput<&FormulaInputs::rank>},
        {"hours", nullptr, &FormulaScope::hours, readInput<&FormulaInputs::hours>},
        {"power", nullptr, &FormulaScope::power, readInput<&FormulaInputs::power>}};
    std::ranges::copy_if(ruleSystems().all<FormulaWord>(), std::back_inserter(words),
                         [&](const FormulaWord &word) { return rules.has(word.system); });
    return words;
}

bool strip(std::string &name, std::string_view prefix)
{
    const bool found = name.starts_with(prefix);
    if (found)
        name.erase(0, prefix.size());
    return found;
}

/// One of a character's figures, other than a skill.
Variable::Read figureNamed(std::string id, const Rules &rules, const Catalogue &catalogue)
{
    for (const FormulaWord &word : wordsIn(rules)) {
        if (!word.scope && id == word.text)
            return word.reader(rules, catalogue);
    }
    for (const FormulaWordFamily &family : ruleSystems().all<FormulaWordFamily>()) {
        if (!rules.has(family.system) || !strip(id, family.prefix))
            continue;
        if (const std::vector<std::string> ids = family.ids(rules); !contains(ids, id))
            throw Error(
                tr("there is no {} '{}'.{}", translated(family.noun), id, suggestion(id, ids)));
        return family.reader(id, rules);
    }
    const int *base = rules.stats.find(id);
    if (!base) {
        std::vector<std::string> known = rules.stats.keys();
        appendAll(known, std::array{"skill", "rank", "hours", "power"});
        throw Error(tr("there is no stat or variable '{}'.{}", id, suggestion(id, known)));
    }
    // The base is for a character who was made before the project had the stat.
    return [id, base = *base, scale = StatScale::of(id, rules)](const FormulaInputs &,
                                                                const Character *owner) {
        const int value = owner->stats.valueOr(id, base);
        return scale ? std::clamp(value, scale->least, scale->most) : value;
    };
}

} // namespace

Variable Variable::named(const std::string &name, FormulaScope scope, const Rules &rules,
                         const Catalogue &catalogue)
{
    const auto only = [&](bool allowed, Variable variable) {
        if (!allowed)
            throw Error(tr("'{}' means nothing in this formula", name));
        return variable;
    };
    for (const FormulaWord &word : wordsIn(rules)) {
        if (word.scope && name == word.text)
            return only(scope.*word.scope, {word.reader(rules, catalogue)});
    }

    std::string id = name;
    const bool ofFoe = strip(id, "foe.");
    Variable variable = only(!ofFoe || scope.foe, {.ofFoe = ofFoe});
    if (strip(id, "skills.")) {
        if (!catalogue.contains(id))
            throw Error(tr("there is no skill '{}'.{}", id, suggestion(id, catalogue.ids())));
        variable.skill = id;
        variable.read = [id](const FormulaInputs &, const Character *owner) {
            return owner->skills.currOf(id).whole();
        };
    } else {
        variable.read = figureNamed(id, rules, catalogue);
    }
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
    return std::ranges::any_of(
        wordsIn(rules), [&](const FormulaWord &each) { return each.system && word == each.text; });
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
    std::vector<std::string> words = functionNames();
    for (std::string &function : words)
        function += '(';
    for (const FormulaWord &word : wordsIn(rules)) {
        if (!word.scope || scope.*word.scope)
            (word.scope ? words : own).emplace_back(word.text);
    }
    for (const FormulaWordFamily &family : ruleSystems().all<FormulaWordFamily>()) {
        for (const std::string &id :
             rules.has(family.system) ? family.ids(rules) : std::vector<std::string>())
            own.push_back(std::string(family.prefix) + id);
    }
    appendAll(words, own);
    for (size_t index = 0; scope.foe && index < own.size(); ++index)
        words.push_back("foe." + own[index]);
    return words;
}

std::string withNamesVisited(const std::string &text,
                             const std::function<void(std::string &id, bool isSkill)> &visit)
{
    return withTokensChanged(text, [&](std::string id, std::string_view rest) {
        const std::string owner = strip(id, "foe.") ? "foe." : "";
        const bool isSkill = strip(id, "skills.");
        if (isSkill || !(isReservedWord(id) || trimmed(rest).starts_with('(')))
            visit(id, isSkill);
        return owner + (isSkill ? "skills." : "") + id;
    });
}

} // namespace skillwright
