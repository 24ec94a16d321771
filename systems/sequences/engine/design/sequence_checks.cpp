#include "systems/sequences/engine/design/sequence_checks.h"

#include "engine/checks/record_checks.h"
#include "engine/content/fighter_names.h"
#include "engine/core/text.h"
#include "systems/sequences/engine/design/sequence_names.h"

namespace skillwright::sequences {

namespace {

/// Returns whether it threw no Error.
bool attempt(const Reporter &report, const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const Error &error) {
        report.error(asSentence(error.what()));
        return false;
    }
}

void checkFormula(const Reporter &report, const std::string &formula, const Vocabulary &words)
{
    if (!attempt(report, [&] { words.check(formula); }))
        return;
    // Only a warning, since a replay has no more items than its fighters'.
    Expression::parse(formula).forEachName([&](const Expression &name) {
        const std::string word = withoutRole(name.name).second;
        if (isOwnWord(word) || !(word.starts_with("gear.") || word.starts_with("weapon.")))
            return;
        const std::string number = word.substr(word.find('.') + 1);
        if (const std::vector<std::string> known = numbersAmong(report.content().items);
            !contains(known, number))
            report.warning(tr("No item has the number '{}', so {} is always 0.{}", number, word,
                              suggestion(number, known)));
    });
}

void checkName(const Reporter &report, const std::string &name, const Rules &rules,
               int namesakesAllowed)
{
    const SequenceRules &own = rulesOf(rules);
    if (const std::string fault = faultInName(name, rules); !fault.empty())
        report.error(fault);
    else if (std::ranges::count(own.states, name, &State::id)
                 + std::ranges::count(own.tables, name, &LookupTable::id)
             > namesakesAllowed)
        report.error(tr("A state or a table is called '{}' already. Choose another name", name));
}

void checkSaying(const Reporter &report, const Step &say, const Vocabulary &words)
{
    std::vector<std::string> known = namesInSayings();
    appendAll(known, words.given);
    std::set<std::string> unknown;
    for (const std::string &text : {say.subject, say.toSelf.value_or(""), say.toFoe.value_or("")}) {
        for (const std::string &name : placeholdersIn(text)) {
            if (!contains(known, name) && unknown.insert(name).second)
                report.error(tr("Nothing fills in {{{}}}; these can be used: {}", name,
                                joined(known, ", ")));
        }
    }
}

/// `toCome` are the names that only later steps give.
void checkOrderOfNames(const Reporter &report, const Step &step, std::set<std::string> toCome)
{
    for (std::string Step::*formula : formulasOf(step)) {
        withWordsChanged(step.*formula, [&](const std::string &word) {
            if (toCome.erase(word) > 0)
                report.warning(tr("'{}' is always 0 here, as only a later step gives it", word));
        });
    }
}

/// The sequences that it does before anything could stop it.
std::vector<std::string> alwaysDoneBy(const Steps &steps, const Step *only = nullptr)
{
    std::vector<std::string> done;
    for (const Step &step : steps) {
        bool mayStop = false;
        const Steps alone{step};
        forEachStep(alone, [&](const Step &inner, const StepPlace &) {
            mayStop |= inner.kind == StepKind::Stop || inner.kind == StepKind::Flee;
        });
        if (mayStop)
            break;
        if (step.kind == StepKind::Do && step.against != Against::OtherFoe
            && (!only || only == &step))
            done.push_back(step.subject);
    }
    return done;
}

/// One that harms may go round until someone falls, as two who trade blows do.
void checkCircle(const Reporter &report, const Step &call, const SystemRecord &record)
{
    const Library &library = report.content().systemRecords[sequenceKind];
    std::vector<std::string> reached = alwaysDoneBy(sequenceIn(record).steps, &call);
    for (size_t next = 0; next < reached.size(); ++next) {
        if (const SystemRecord *other = library.find(reached[next])) {
            for (const std::string &id : alwaysDoneBy(sequenceIn(*other).steps))
                appendOnce(reached, id);
        }
    }
    if (!contains(reached, record.id))
        return;
    bool harms = false;
    for (const std::string &id : reachedFrom({record.id}, library)) {
        if (const SystemRecord *other = library.find(id))
            forEachStep(sequenceIn(*other).steps, [&](const Step &step, const StepPlace &) {
                harms |= step.kind == StepKind::Harm;
            });
    }
    report.add(harms ? Severity::Warning : Severity::Error,
               tr("{} always comes to do itself again here, so it goes round until the depth "
                  "is {}. Put this step under a condition",
                  record.name, deepestCall));
}

void checkState(const Reporter &report, const State &state, const Content &content)
{
    checkName(report.at("id"), state.id, content.rules(), 1);
    for (const std::string &choice : state.choices) {
        if (!isValidId(choice))
            report.at("choices").error(
                tr("'{}' must start with a letter and have only a-z, 0-9 and _", choice));
        else if (std::ranges::count(state.choices, choice) > 1)
            report.at("choices").error(tr("'{}' is listed twice", choice));
    }
    if (!state.start.empty())
        checkFormula(report.at("start"), state.start, {content.rules(), content.skills, {}, true});
}

void checkOrders(const Reporter &report, const Fighter &fighter)
{
    const Content &content = report.content();
    const Vocabulary words{content.rules(), content.skills};
    const auto &own = fighter.parts.get<SequenceFighter>();
    for (const auto &[id, value] : own.states) {
        attempt(report.at("states"), [&, id = id, value = value] {
            const State &state = rulesOf(content.rules()).states[words.stateCalled(id)];
            if (!value.text.empty())
                valueFor(state, value);
        });
    }
    for (int index = 0; const Order &order : own.orders) {
        const Reporter atOrder = report.at("orders", tr("Orders")).at(index++);
        atOrder.at("do").requireRecord({sequenceKind, order.sequence});
        atOrder.at("power").requireRange(tr("The power"), order.power.value_or(1), 1,
                                         limits::powerLevel);
        if (!order.when.empty())
            checkFormula(atOrder.at("when"), order.when, words);
    }
    for (int index = 0; const PlanStep &step : fighter.plan) {
        const Reporter atStep = report.at("plan", tr("Plan")).at(index++);
        if (content.skills.contains(step.skill)
            && !sequenceForSkill(step.skill, content.systemRecords[sequenceKind]))
            atStep.error(tr("No sequence stands for {}. Choose that skill in the Details of one",
                            content.skills.nameOf(step.skill)));
    }
}

class SequenceChecks : public SystemChecks
{
    void ofRules(const Reporter &report, const Rules &rules) const override
    {
        if (!rules.has(sequencesSystem))
            return;
        const SequenceRules &own = rulesOf(rules);
        const Reporter atOwn = report.at("sequences", tr("Sequences"));
        // Only a warning, since all but fights works without it.
        if (!own.turn.empty() || rules.combat.mode == sequencesMode)
            atOwn.at("turn").requireRecord({sequenceKind, own.turn}, Severity::Warning);
        atOwn.at("states").requireRange(tr("The number of states"), countOf(own.states), 0,
                                        mostStates);
        for (int index = 0; index < std::min(countOf(own.states), mostStates); ++index)
            checkState(atOwn.at("states").at(index, own.states[index].title()), own.states[index],
                       report.content());
        for (int index = 0; const LookupTable &table : own.tables) {
            const Reporter atTable = atOwn.at("tables").at(index++, table.id);
            checkName(atTable.at("id"), table.id, rules, 1);
            if (table.values.rows.empty() || contains(table.values.rows, std::vector<double>()))
                atTable.at("values").warning(
                    tr("Each row needs a number, or no formula can read the table"));
        }
    }

    void ofItem(const Reporter &report, const Item &item) const override
    {
        for (const auto &[name, value] : item.parts.get<ItemNumbers>().numbers) {
            if (!isValidId(name))
                report.at("numbers").error(
                    tr("'{}' must start with a letter and have only a-z, 0-9 and _", name));
            else if (isOwnWord("weapon." + name))
                report.at("numbers").error(
                    tr("weapon.{} means something already. Choose another name", name));
        }
    }

    void ofRecord(const Reporter &report, const SystemRecord &record) const override
    {
        if (report.record().kind != sequenceKind)
            return;
        const Content &content = report.content();
        const Sequence &sequence = sequenceIn(record);
        if (!sequence.skill.empty()) {
            report.at("skill").requireRecord({RecordKind::Skill, sequence.skill});
            if (const SystemRecord *first =
                    sequenceForSkill(sequence.skill, content.systemRecords[sequenceKind]);
                first->id != record.id)
                report.at("skill").warning(
                    tr("{} stands for this skill too, and plans use that one", first->name));
        }
        if (!sequence.ready.empty())
            checkFormula(report.at("ready"), sequence.ready, {content.rules(), content.skills});
        if (const int count = countSteps(sequence.steps); count > mostSteps) {
            report.at("steps").requireRange(tr("The number of steps"), count, 0, mostSteps);
            return;
        }
        const Vocabulary words{content.rules(), content.skills, namesGivenBy(sequence.steps)};
        std::set<std::string> toCome(words.given.begin(), words.given.end());
        forEachStep(sequence.steps, [&](const Step &step, const StepPlace &place) {
            const Reporter atStep = report.at(place.pointer.substr(1), tr("Step {}", place.number));
            if (place.nesting == mostNesting && step.kind == StepKind::If)
                atStep.error(tr("Conditions may lie at most {} deep", mostNesting));
            checkStep(atStep, step, words);
            if (givesName(step.kind)) {
                toCome.erase(step.subject);
                toCome.erase(step.subject + ".roll");
            }
            checkOrderOfNames(atStep, step, toCome);
            if (step.kind == StepKind::Do && place.nesting == 0)
                checkCircle(atStep, step, record);
        });
    }

    void ofScenario(const Reporter &report, const Scenario &scenario) const override
    {
        if (!isInSequences(scenario, report.content().rules()))
            return;
        for (int side = 0; side < countOf(scenario.sides); ++side) {
            const Reporter atFighters =
                report.at("sides").at(side, scenario.sides[side].name).at("fighters");
            for (int place = 0; const Fighter &fighter : scenario.sides[side].fighters)
                checkOrders(atFighters.at(place++, fighterName(fighter, report.content())),
                            fighter);
        }
    }
};

} // namespace

void checkStep(const Reporter &report, const Step &step, const Vocabulary &words)
{
    if (givesName(step.kind))
        checkName(report, step.subject, words.rules, 0);
    if ((step.kind == StepKind::Roll || !step.dice.empty()) && step.dice != weaponWord)
        report.requireDice(step.dice);
    for (std::string Step::*formula : formulasOf(step))
        checkFormula(report, step.*formula, words);
    if ((step.kind == StepKind::Exercise || !step.skill.empty()) && step.skill != weaponWord)
        report.requireRecord({RecordKind::Skill, step.skill});
    if (step.kind == StepKind::Say)
        checkSaying(report, step, words);
    if (step.kind == StepKind::Set) {
        attempt(report, [&] {
            if (step.subject.empty())
                throw Error(tr("Choose a state. States are made in Rules, under Sequences"));
            const State &state =
                rulesOf(words.rules).states[words.stateCalled(withoutRole(step.subject).second)];
            if (!step.choice.empty())
                valueFor(state, {step.choice});
            else if (const std::optional<int> number = StateValue{step.formula}.number();
                     number && !state.choices.empty()
                     && (number < 0 || number >= countOf(state.choices)))
                report.warning(tr("{} has no choice {}; they count from 0 to {}", state.title(),
                                  *number, state.choices.size() - 1));
        });
    }
    if (step.kind == StepKind::Do) {
        report.requireRecord({sequenceKind, step.subject});
        report.requireRange(tr("The power"), step.power.value_or(1), 1, limits::powerLevel);
        if (step.whose() == Who::Ally)
            report.error(tr("A sequence is done by the fighter itself, or by its foe"));
    }
}

void addSequenceChecks(Registry &registry)
{
    registry.implement<SystemChecks, SequenceChecks>();
}

} // namespace skillwright::sequences
