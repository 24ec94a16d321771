#include "systems/sequences/engine/design/sequence_names.h"

#include "engine/core/translation.h"
#include "engine/design/name_walker.h"
#include "engine/design/renaming.h"
#include "engine/formulas/tokens.h"
#include "systems/sequences/engine/content/words.h"

namespace skillwright::sequences {

namespace {

constexpr std::string_view statePrefix = "state:";
constexpr std::string_view choicePrefix = "choice:"; ///< before STATE.CHOICE
constexpr std::string_view tablePrefix = "table:";

/// Takes a walker to the names at one place of a record.
struct Visitor
{
    const NameWalker &walker;
    std::string pointer;
    std::string how;

    void record(RecordKind kind, std::string &id) const
    {
        if (!id.empty())
            walker.visit(kind, id, pointer, how);
    }

    void state(std::string &id, std::string &choice) const
    {
        if (!choice.empty()) {
            std::string both = id + '.' + choice;
            walker.withPrefix(choicePrefix, both, pointer, how);
            choice = both.substr(both.find('.') + 1);
        }
        walker.withPrefix(statePrefix, id, pointer, how);
    }

    /// No two of a stat, a state and a table share a name, so each may be asked in turn.
    void word(std::string &word, const std::vector<std::string> &given = {}) const
    {
        std::string own = withoutRole(word).second;
        if (own.empty() || contains(given, word) || isOwnWord(own))
            return;
        const std::string role = word.substr(0, word.size() - own.size());
        const size_t dot = own.find('.');
        std::string head = own.substr(0, dot);
        std::string tail = dot == std::string::npos ? "" : own.substr(dot + 1);
        if (head == "skills" || head == "ranks" || head == "knows")
            record(RecordKind::Skill, tail);
        else
            state(head, tail);
        own = dot == std::string::npos ? head : head + '.' + tail;
        walker.withPrefix(tablePrefix, own, pointer, how);
        walker.visit(std::nullopt, own, pointer, how);
        word = role + own;
        if (contains(given, word))
            throw Error(tr("A step gives the name '{}' already. Choose another", word));
    }

    void formula(std::string &text, const std::vector<std::string> &given = {}) const
    {
        text = withWordsChanged(text, [&](std::string &each) { word(each, given); });
    }

    void step(Step &step, const std::vector<std::string> &given) const
    {
        for (std::string Step::*member : formulasOf(step))
            formula(step.*member, given);
        if (step.skill != weaponWord)
            record(RecordKind::Skill, step.skill);
        if (step.kind == StepKind::Do)
            record(sequenceKind, step.subject);
        if (step.kind == StepKind::Set) {
            std::string id = withoutRole(step.subject).second;
            step.subject.resize(step.subject.size() - id.size());
            state(id, step.choice);
            step.subject += id;
        }
    }
};

class SequenceNames : public DesignRules
{
    void namesInRules(const NameWalker &walker, Rules &rules) const override
    {
        auto &own = rules.parts.get<SequenceRules>();
        Visitor{walker, "/rules/sequences/turn", tr("as a fighter's turn")}.record(sequenceKind,
                                                                                   own.turn);
        for (int index = 0; State & state : own.states)
            Visitor{walker, format("/rules/sequences/states/{}/start", index++),
                    tr("in the start of ") + state.title()}
                .formula(state.start);
    }

    void namesInRecord(const NameWalker &walker, SystemRecord &record) const override
    {
        if (!record.parts.find<Sequence>())
            return;
        auto &sequence = record.parts.get<Sequence>();
        Visitor{walker, "/skill", tr("as the skill that it stands for")}.record(RecordKind::Skill,
                                                                                sequence.skill);
        Visitor{walker, "/ready", tr("in its condition for being ready")}.formula(sequence.ready);
        const std::vector<std::string> given = namesGivenBy(sequence.steps);
        forEachStep(sequence.steps, [&](Step &step, const StepPlace &place) {
            Visitor{walker, place.pointer, tr("in step {}", place.number)}.step(step, given);
        });
    }

    void namesInFighter(const NameWalker &walker, Fighter &fighter, const std::string &pointer,
                        const std::string &whose) const override
    {
        auto &own = fighter.parts.get<SequenceFighter>();
        OrderedMap<StateValue> states;
        for (auto [id, value] : own.states) {
            Visitor{walker, pointer + "/states", tr("among {} states", whose)}.state(id,
                                                                                     value.text);
            states[id] = value;
        }
        own.states = std::move(states);
        for (int index = 0; Order & order : own.orders) {
            const Visitor visitor{walker, format("{}/orders/{}", pointer, index++),
                                  tr("in {} orders", whose)};
            visitor.record(sequenceKind, order.sequence);
            visitor.formula(order.when);
        }
    }

    void namesInScenario(const NameWalker &walker, Scenario &scenario) const override
    {
        forEachCheck(scenario.expect, [&](auto &check, const std::string &pointer) {
            if constexpr (requires { check.fight; }) {
                for (Intervention &intervention : check.fight.script.interventions) {
                    if (std::optional<std::string> &sequence =
                            intervention.parts.get<GivenOrder>().sequence)
                        Visitor{walker, pointer, tr("as an order in a check")}.record(sequenceKind,
                                                                                      *sequence);
                }
            }
            if constexpr (requires { check.condition; }) {
                for (std::string *step :
                     {&check.condition.event.step, &check.condition.after.step}) {
                    std::string id = step->substr(0, step->find('.'));
                    const std::string name = step->substr(id.size());
                    Visitor{walker, pointer, tr("in a check")}.record(sequenceKind, id);
                    *step = id + name;
                }
            }
        });
    }
};

template<auto list>
std::vector<std::string> idsIn(const Rules &rules)
{
    std::vector<std::string> ids;
    for (const auto &each : rulesOf(rules).*list)
        ids.push_back(each.id);
    return ids;
}

std::vector<std::string> choicesIn(const Rules &rules)
{
    std::vector<std::string> names;
    for (const State &state : rulesOf(rules).states) {
        for (const std::string &choice : state.choices)
            names.push_back(state.id + '.' + choice);
    }
    return names;
}

std::string faultInSharedName(const std::string &name, const Rules &rules)
{
    const auto namesakes = std::ranges::count(idsIn<&SequenceRules::states>(rules), name)
                           + std::ranges::count(idsIn<&SequenceRules::tables>(rules), name);
    return namesakes > 1 ? tr("A state or a table is called '{}' already", name)
                         : faultInName(name, rules);
}

std::string faultInChoice(const std::string &name, const Rules &)
{
    const std::string choice = name.substr(name.find('.') + 1);
    return isValidId(choice)
               ? ""
               : tr("'{}' must start with a letter and have only a-z, 0-9 and _", choice);
}

} // namespace

std::string withWordsChanged(const std::string &formula,
                             const std::function<void(std::string &word)> &change)
{
    return withTokensChanged(formula, [&](std::string word, std::string_view) {
        if (word[0] >= 'a' && word[0] <= 'z' && !contains(functionNames(), word))
            change(word);
        return word;
    });
}

void followName(Steps &steps, const std::string &from, const std::string &to)
{
    const auto rename = [&](std::string &word) {
        if (word == from || word == from + ".roll")
            word.replace(0, from.size(), to);
    };
    const auto inSaying = [&](std::string &text) {
        text =
            fillPlaceholders(text, {{from, '{' + to + '}'}, {from + ".roll", '{' + to + ".roll}"}});
    };
    forEachStep(steps, [&](Step &step, const StepPlace &) {
        for (std::string Step::*formula : formulasOf(step))
            step.*formula = withWordsChanged(step.*formula, rename);
        if (step.kind != StepKind::Say)
            return;
        inSaying(step.subject);
        for (std::optional<std::string> *text : {&step.toSelf, &step.toFoe}) {
            if (*text)
                inSaying(**text);
        }
    });
}

void addSequenceNames(Registry &registry)
{
    registry.implement<DesignRules, SequenceNames>();
    registry.add(NamedInRules{statePrefix, trNoop("State"), "/rules/sequences/states",
                              idsIn<&SequenceRules::states>, faultInSharedName});
    registry.add(NamedInRules{tablePrefix, trNoop("Table"), "/rules/sequences/tables",
                              idsIn<&SequenceRules::tables>, faultInSharedName});
    registry.add(
        NamedInRules{choicePrefix, trNoop("Choice of a state"), {}, choicesIn, faultInChoice});
}

} // namespace skillwright::sequences
