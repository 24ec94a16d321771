#include "engine/parties/bonuses.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/formula.h"

namespace skillwright {
namespace {

void addPartyTerms(std::vector<Modifier> &terms, const Character &character, int perLevel,
                   int Fountain::*gift)
{
    if (const long long level = character.party.powerLevel; level > 0)
        terms.push_back(
            {format("power level {}", level),
             static_cast<int>(std::clamp<long long>(level * perLevel, 0, limits::number))});
    for (const Fountain &fountain : character.fountains) {
        if (fountain.*gift != 0)
            terms.push_back({fountain.name, fountain.*gift});
    }
}

} // namespace

std::vector<Modifier> bonusesOf(const Loadout &loadout, int Bonus::*bonus)
{
    std::vector<Modifier> terms;
    std::vector<std::string> counted;
    for (const std::vector<Item> *carried : {&loadout.inUse, &loadout.unused}) {
        for (const Item &item : *carried) {
            if (item.bonus.*bonus != 0 && !contains(counted, item.id)) {
                counted.push_back(item.id);
                terms.push_back({item.name, item.bonus.*bonus});
            }
        }
    }
    return terms;
}

int statOf(const Character &character, std::string_view stat, const Rules &rules)
{
    return character.stats.valueOr(stat, rules.stats.valueOr(stat, 0));
}

std::vector<Modifier> healthTerms(const Character &character, const Loadout &loadout,
                                  const Rules &rules, const Catalogue &catalogue)
{
    const FormulaInputs inputs{.self = &character};
    std::vector<Modifier> terms{
        {"base", Formula(FormulaId::Health, rules, catalogue).whole(inputs)}};
    if (rules.hasExperience())
        terms.front().amount += Formula(FormulaId::LevelHealth, rules, catalogue).whole(inputs);
    if (rules.has(System::Milestones)) {
        addPartyTerms(terms, character, rules.parties.health, &Fountain::health);
        appendAll(terms, bonusesOf(loadout, &Bonus::health));
    }
    return terms;
}

std::vector<Modifier> manaTerms(const Character &character, const Loadout &loadout,
                                const Rules &rules, const Catalogue &catalogue)
{
    std::vector<Modifier> terms{
        {"base", Formula(FormulaId::Mana, rules, catalogue).whole({.self = &character})}};
    if (rules.has(System::Milestones)) {
        addPartyTerms(terms, character, rules.parties.mana, &Fountain::mana);
        appendAll(terms, bonusesOf(loadout, &Bonus::mana));
    }
    return terms;
}

int maximumFrom(const std::vector<Modifier> &terms, int least)
{
    // A formula that gives too little is a fault of its own, which must not be hidden.
    return std::clamp(sumOf(terms), std::min(least, terms.front().amount), limits::number);
}

std::vector<Modifier> termsAgainst(Obstacle obstacle, const Character &character,
                                   const Content &content)
{
    const std::string_view stat = obstacleStats.at(static_cast<size_t>(obstacle));
    std::vector<Modifier> terms{{std::string(stat), statOf(character, stat, content.rules())}};
    appendAll(terms, bonusesOf(Loadout::of(character, character.equipment, content),
                               obstacle == Obstacle::Lock ? &Bonus::locks : &Bonus::disarm));
    return terms;
}

} // namespace skillwright
