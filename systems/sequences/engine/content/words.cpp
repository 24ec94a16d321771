#include "systems/sequences/engine/content/words.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/formulas/formula.h"
#include "engine/formulas/variables.h"

namespace skillwright::sequences {

namespace {

using Read = std::function<double(const Standpoint &)>;

int rankIn(const Standpoint &at, const std::string &skill)
{
    return inputsFor(at.character(), skill, at.encounter().ladders).rank;
}

int armourAgainst(const Standpoint &at, const std::string &type)
{
    int sum = 0;
    for (const Item &item : at.loadout().inUse)
        sum = std::clamp(sum + item.armour.valueOr(type, 0), -limits::number, limits::number);
    return sum;
}

int numberOf(const Item &item, const std::string &name)
{
    return item.parts.get<ItemNumbers>().numbers.valueOr(name, 0);
}

int costOfSpell(const Standpoint &at)
{
    if (at.weapon.kind != AttackKind::Spell)
        return 0;
    FormulaInputs inputs = inputsFor(at.character(), at.weapon.skill, at.encounter().ladders);
    inputs.power = at.weapon.power;
    return std::max(
        Formula(spellCostFormula, at.encounter().rules, at.encounter().catalogue).whole(inputs), 0);
}

const OrderedMap<Read> &fixedFigures()
{
    static const OrderedMap<Read> figures{
        {"skill",
         [](const Standpoint &at) {
             return at.character().skills.currOf(at.weapon.skill).whole();
         }},
        {"rank", [](const Standpoint &at) { return rankIn(at, at.weapon.skill); }},
        {"armour", [](const Standpoint &at) { return armourAgainst(at, at.damageType); }},
        {"max_health",
         [](const Standpoint &at) { return at.arena.fighters()[at.fighter].maxHealth; }},
        {"modifiers",
         [](const Standpoint &at) {
             return sumOf(at.encounter().scenario.modifiers)
                    + sumOf(at.encounter().fighters[at.fighter].orders.modifiers);
         }},
        {"weapon.to_hit", [](const Standpoint &at) { return at.weapon.toHit; }},
        {"weapon.ranged",
         [](const Standpoint &at) { return at.weapon.kind == AttackKind::Ranged; }},
        {"weapon.spell", [](const Standpoint &at) { return at.weapon.kind == AttackKind::Spell; }},
        {"weapon.wait", [](const Standpoint &at) { return at.weapon.everyRounds; }},
        {"weapon.cost", costOfSpell},
        {"weapon.level_to_hit",
         [](const Standpoint &at) {
             return sumOf(at.arena.additionsTo(at.weapon, at.fighter, at.foe).toHitTerms);
         }},
        {"weapon.level_damage",
         [](const Standpoint &at) {
             return sumOf(at.arena.additionsTo(at.weapon, at.fighter, at.foe).damageTerms);
         }},
        {"weapon.rank_bonus",
         [](const Standpoint &at) {
             const SkillDefinition *skill = at.encounter().catalogue.find(at.weapon.skill);
             return skill ? skill->rankBonus.damage * rankIn(at, skill->id) : 0;
         }},
        {"has.weapon",
         [](const Standpoint &at) {
             return std::ranges::any_of(at.loadout().inUse,
                                        [](const Item &item) { return item.weapon.has_value(); });
         }},
        {"has.second_weapon",
         [](const Standpoint &at) { return weaponIn(Hand::Second, at.loadout()) != nullptr; }},
        {"has.melee_weapon",
         [](const Standpoint &at) { return at.loadout().meets(DefenceNeed::MeleeWeapon); }},
        {"has.shield",
         [](const Standpoint &at) { return at.loadout().meets(DefenceNeed::Shield); }}};
    return figures;
}

/// Figures that share a prefix, with one for each of some ids.
struct Family
{
    std::string_view prefix;
    std::string_view noun;
    std::vector<std::string> (*ids)(const Vocabulary &); ///< null if any will do
    double (*read)(const Standpoint &, const std::string &id);
};

std::vector<std::string> skillIds(const Vocabulary &words)
{
    return words.catalogue.ids();
}

const std::vector<Family> &families()
{
    static const std::vector<Family> all{
        {"skills.", "skill", skillIds,
         [](const Standpoint &at, const std::string &id) -> double {
             return at.character().skills.currOf(id).whole();
         }},
        {"ranks.", "skill", skillIds,
         [](const Standpoint &at, const std::string &id) -> double { return rankIn(at, id); }},
        {"knows.", "skill", skillIds,
         [](const Standpoint &at, const std::string &id) -> double {
             return at.character().skills.currOf(id).isPositive();
         }},
        {"armour.", trNoop("damage type"),
         [](const Vocabulary &words) { return words.rules.damageTypes; },
         [](const Standpoint &at, const std::string &id) -> double {
             return armourAgainst(at, id);
         }},
        {"pools.", "pool", [](const Vocabulary &words) { return words.rules.poolNames(); },
         [](const Standpoint &at, const std::string &id) -> double {
             const std::vector<std::string> pools = at.encounter().rules.poolNames();
             return at.arena.fighters()[at.fighter]
                 .pools[std::ranges::find(pools, id) - pools.begin()];
         }},
        {"flags.", "flag", nullptr,
         [](const Standpoint &at, const std::string &id) -> double {
             return contains(at.character().flags, id);
         }},
        {"weapon.", "number", nullptr,
         [](const Standpoint &at, const std::string &id) -> double {
             return at.item ? numberOf(*at.item, id) : 0;
         }},
        {"gear.", "number", nullptr, [](const Standpoint &at, const std::string &id) {
             double sum = 0;
             for (const std::vector<Item> *items : {&at.loadout().inUse, &at.loadout().unused}) {
                 for (const Item &item : *items)
                     sum += numberOf(item, id);
             }
             return sum;
         }}};
    return all;
}

template<class Named>
std::vector<std::string> idsOf(const std::vector<Named> &list)
{
    std::vector<std::string> ids;
    ids.reserve(list.size());
    for (const Named &each : list)
        ids.push_back(each.id);
    return ids;
}

int placeAmong(const std::vector<std::string> &ids, const std::string &id, std::string_view noun)
{
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end())
        throw Error(tr("there is no {} '{}'.{}", noun, id, suggestion(id, ids)));
    return static_cast<int>(found - ids.begin());
}

/// None if the name does not start with a state's.
std::optional<Word> stateWord(const std::string &name, const std::vector<State> &states)
{
    const size_t dot = name.find('.');
    const auto state = std::ranges::find(states, name.substr(0, dot), &State::id);
    if (state == states.end())
        return std::nullopt;
    Word word{.kind = Word::Kind::State, .index = static_cast<int>(state - states.begin())};
    if (dot != std::string::npos) {
        word.kind = Word::Kind::Choice;
        word.choice = placeAmong(state->choices, name.substr(dot + 1),
                                 tr("choice of {} called", state->title()));
    }
    return word;
}

Read figureReader(const std::string &name, const Vocabulary &words)
{
    if (const Read *read = fixedFigures().find(name))
        return *read;
    for (const Family &family : families()) {
        if (!name.starts_with(family.prefix) || name == family.prefix)
            continue;
        const std::string id = name.substr(family.prefix.size());
        if (family.ids && (family.ids != skillIds || !words.catalogue.contains(id)))
            placeAmong(family.ids(words), id, translated(family.noun));
        return [id, read = family.read](const Standpoint &at) { return read(at, id); };
    }
    if (name.starts_with("foe.") || !contains(wordsFor({}, words.rules, {}), name))
        throw Error(tr("'{}' is no stat or state, and no step of this sequence gives it.{}", name,
                       suggestion(name, words.allWords({}))));
    return [read = Variable::named(name, {}, words.rules, words.catalogue).read](
               const Standpoint &at) { return read({.self = &at.character()}, &at.character()); };
}

/// Of whichever fighter it is asked about.
Word fightersWord(const std::string &name, const Vocabulary &words)
{
    if (isOwnWord(name) && words.rules.stats.contains(name))
        throw Error(tr("'{}' is both a stat and a word that sequences use. Rename the stat", name));
    if (name == "health" || name == "injury")
        return {name == "health" ? Word::Kind::Health : Word::Kind::Injury};
    if (std::optional<Word> state = stateWord(name, rulesOf(words.rules).states))
        return *std::move(state);
    return {.read = figureReader(name, words)};
}

} // namespace

const Item *weaponIn(Hand hand, const Loadout &loadout)
{
    const std::optional<Item> &held = hand == Hand::Main ? loadout.mainHand : loadout.offHand;
    return held && held->weapon ? &*held : nullptr;
}

Standpoint Standpoint::of(const Arena &arena, int fighter, Hand hand, const std::string &skill,
                          int power)
{
    Standpoint at{arena, fighter};
    if (const SkillDefinition *own = at.encounter().catalogue.find(skill);
        own && (own->attack || own->spell)) {
        at.weapon = moveOf(*own, std::clamp(power, 1, limits::powerLevel), at.encounter().rules);
    } else {
        const bool isSecond = hand == Hand::Second && weaponIn(hand, at.loadout());
        at.weapon = arena.fighters()[fighter].moves[isSecond ? 1 : 0].move;
        at.item = weaponIn(isSecond ? Hand::Second : Hand::Main, at.loadout());
    }
    at.damageType = at.weapon.damageType;
    return at;
}

Word Vocabulary::meaningOf(const std::string &name) const
{
    if (const auto found = std::ranges::find(given, name); found != given.end())
        return {.kind = Word::Kind::Given, .index = static_cast<int>(found - given.begin())};
    Word word;
    const auto [who, own] = withoutRole(name);
    if (name == "round" || name == "depth")
        word.kind = name == "round" ? Word::Kind::Round : Word::Kind::Depth;
    else if (name == "power" && !rules.stats.contains(name)
             && !stateWord(name, rulesOf(rules).states))
        word.kind = Word::Kind::Power;
    else
        word = fightersWord(own, *this);
    word.who = who;
    if (isOpening && (who != Who::Self || word.kind != Word::Kind::Figure))
        throw Error(tr("'{}' is not known before the fight begins", name));
    return word;
}

const TableValues &Vocabulary::tableFor(const Expression &call) const
{
    const std::vector<LookupTable> &tables = rulesOf(rules).tables;
    const LookupTable &table =
        tables[placeAmong(idsOf(tables), call.name, tr("table or function"))];
    if (countOf(call.operands) != (table.values.isList ? 1 : 2))
        throw Error(tr("the table '{0}' is read like {0}({1})", table.id,
                       table.values.isList ? tr("place") : tr("row, column")));
    if (table.values.rows.empty() || contains(table.values.rows, std::vector<double>()))
        throw Error(tr("the table '{}' lacks its values", table.id));
    return table.values;
}

int Vocabulary::stateCalled(const std::string &id) const
{
    return placeAmong(idsOf(rulesOf(rules).states), id, tr("state"));
}

void Vocabulary::check(const std::string &formula) const
{
    const auto walk = [this](const auto &again, const Expression &part) -> bool {
        bool isConstant =
            part.kind == Expression::Kind::Number || part.kind == Expression::Kind::Operation;
        for (const Expression &operand : part.operands) {
            const bool isFixed = again(again, operand);
            if (part.operation == Operator::Divide && &operand == &part.operands[1] && isFixed
                && operand.value() == 0)
                throw Error(tr("it divides by zero"));
            isConstant &= isFixed;
        }
        if (part.kind == Expression::Kind::Name)
            meaningOf(part.name);
        else if (part.kind == Expression::Kind::Call)
            tableFor(part);
        return isConstant;
    };
    try {
        const Expression whole = Expression::parse(formula);
        if (walk(walk, whole) && !(std::abs(whole.value()) <= limits::number))
            throw Error(tr("it is beyond the limit of {}", limits::number));
    } catch (const Error &error) {
        constexpr size_t longest = 200;
        throw Error(trimmed(formula).empty() ? tr("A formula is needed")
                                             : tr("The formula '{}' cannot be used: {}",
                                                  cutTo(formula, longest), error.what()));
    }
}

std::vector<std::string> Vocabulary::allWords(const Records<Item> &items) const
{
    std::vector<std::string> words = given;
    std::vector<std::string> own;
    for (const std::string &word : wordsFor({}, rules, {}))
        (word.ends_with('(') ? words : own).push_back(word);
    for (const LookupTable &table : rulesOf(rules).tables)
        words.push_back(table.id + '(');
    if (!isOpening) {
        appendAll(words, std::array{"round", "depth", "power"});
        appendAll(own, std::array{"health", "injury"});
        for (const State &state : rulesOf(rules).states) {
            own.push_back(state.id);
            for (const std::string &choice : state.choices)
                own.push_back(state.id + '.' + choice);
        }
    }
    appendAll(own, fixedFigures().keys());
    for (const Family &family : families()) {
        const std::vector<std::string> ids = family.ids ? family.ids(*this)
                                             : family.noun == "number"
                                                 ? numbersAmong(items)
                                                 : std::vector<std::string>(1);
        for (const std::string &id : ids)
            own.push_back(std::string(family.prefix) + id);
    }
    appendAll(words, own);
    for (const char *role : {"foe.", "ally."}) {
        for (size_t index = 0; !isOpening && index < own.size(); ++index)
            words.push_back(role + own[index]);
    }
    return words;
}

bool isOwnWord(std::string_view word)
{
    constexpr std::array<std::string_view, 4> changing{"health", "injury", "round", "depth"};
    return contains(changing, word) || fixedFigures().contains(word);
}

std::string faultInName(const std::string &name, const Rules &rules)
{
    constexpr std::array<std::string_view, 4> prefixes{"self", "foe", "ally", "has"};
    const bool isFamily = std::ranges::count(families(), name + '.', &Family::prefix) > 0;
    if (name.empty())
        return tr("A name is needed");
    if (!isValidId(name))
        return tr("'{}' must start with a letter and have only a-z, 0-9 and _", name);
    if (isOwnWord(name) || isFamily || contains(prefixes, name) || contains(functionNames(), name))
        return tr("'{}' is a word that formulas use. Choose another name", name);
    return rules.stats.contains(name) ? tr("'{}' is a stat. Choose another name", name) : "";
}

int valueFor(const State &state, const StateValue &value)
{
    const std::optional<int> number = value.number();
    if (!number && state.choices.empty())
        throw Error(tr("{} is a whole number, not '{}'", state.title(), value.text));
    if (state.choices.empty() || (number >= 0 && number < countOf(state.choices)))
        return *number;
    if (!contains(state.choices, value.text))
        throw Error(tr("{} has no choice '{}'; it has {}", state.title(), value.text,
                       joined(state.choices, ", ")));
    return placeAmong(state.choices, value.text, tr("choice"));
}

std::string showState(const State &state, int value)
{
    return value >= 0 && value < countOf(state.choices) ? state.choices[value]
                                                        : std::to_string(value);
}

std::vector<std::string> numbersAmong(const Records<Item> &items)
{
    std::vector<std::string> names;
    for (const Item &item : items) {
        for (const auto &[name, value] : item.parts.get<ItemNumbers>().numbers)
            appendOnce(names, name);
    }
    return names;
}

} // namespace skillwright::sequences
