#include "systems/sequences/models/sequence_editor.h"

#include "engine/design/switching.h"
#include "engine/records/codec.h"
#include "models/strings.h"
#include "systems/sequences/engine/design/sequence_checks.h"
#include "systems/sequences/engine/design/sequence_names.h"
#include "systems/sequences/models/step_fields.h"
#include <nlohmann/json.hpp>

namespace skillwright::sequences {

namespace {

void changeSteps(Content &content, const std::string &id,
                 const std::function<void(Steps &)> &change)
{
    content.systemRecords[sequenceKind].update(
        id, [&](SystemRecord &record) { change(record.parts.get<Sequence>().steps); });
}

template<class SomeSteps>
auto *findStep(SomeSteps &steps, const std::string &pointer)
{
    decltype(&steps[0]) found = nullptr;
    forEachStep(steps, [&](auto &step, const StepPlace &place) {
        if (place.pointer == pointer)
            found = &step;
    });
    return found;
}

/// Takes some steps out and puts others in, at places that are given as they were before either.
struct Rearrangement
{
    const SequenceEditor::Pointers &removed;
    const Steps &added;
    const Gap &gap;
    std::string placed; ///< where the added steps begin; empty if the gap was among the removed

    Steps of(const Steps &steps, const std::string &was, const std::string &is)
    {
        Steps result;
        for (int index = 0; index <= countOf(steps); ++index) {
            if (was == gap.list && index == std::min(gap.index, countOf(steps))) {
                placed = Gap{is, countOf(result)}.pointer();
                appendAll(result, added);
            }
            const std::string from = Gap{was, index}.pointer();
            if (index == countOf(steps) || contains(removed, from))
                continue;
            const std::string to = Gap{is, countOf(result)}.pointer();
            Step &step = result.emplace_back(steps[index]);
            step.then =
                step.kind == StepKind::If ? of(step.then, from + "/then", to + "/then") : Steps();
            if (contains(removed, from + "/else"))
                step.otherwise.reset();
            else if (step.otherwise)
                step.otherwise = of(*step.otherwise, from + "/else", to + "/else");
        }
        return result;
    }
};

std::string ownerOf(const std::string &list)
{
    return list.substr(0, list.rfind('/'));
}

} // namespace

Gap Gap::before(const std::string &step)
{
    const size_t slash = step.rfind('/');
    return {step.substr(0, slash), std::stoi(step.substr(slash + 1))};
}

const Step *SequenceEditor::stepAt(const std::string &pointer) const
{
    return record() ? findStep(sequenceIn(*record()).steps, pointer) : nullptr;
}

/// In the order in which they are read, and without any that hang on another of them.
Steps SequenceEditor::stepsAt(const Pointers &pointers) const
{
    Steps steps;
    std::string last = "none";
    forEachStep(sequenceIn(*record()).steps, [&](const Step &step, const StepPlace &place) {
        if (contains(pointers, place.pointer) && !place.pointer.starts_with(last + '/')) {
            steps.push_back(step);
            last = place.pointer;
        }
    });
    return steps;
}

std::string SequenceEditor::rearrange(const QString &label, const Pointers &removed,
                                      const Steps &added, const Gap &gap)
{
    Rearrangement change{removed, added, gap};
    m_project.edit(tr("%1 in %2").arg(label, m_project.nameOf(key())), [&](Content &content) {
        changeSteps(content, m_id, [&](Steps &steps) {
            steps = change.of(steps, "/steps", "/steps");
            if (added.empty())
                return;
            if (change.placed.empty())
                fail(tr("A condition cannot be moved inside itself"));
            if (countSteps(steps) > mostSteps)
                fail(tr("A sequence may have %1 steps. Put some in another, and do that")
                         .arg(mostSteps));
            forEachStep(steps, [](const Step &, const StepPlace &place) {
                if (place.nesting > mostNesting)
                    fail(tr("Conditions may lie at most %1 deep").arg(mostNesting));
            });
        });
    });
    return change.placed;
}

std::string SequenceEditor::add(StepKind kind, const Gap &gap)
{
    return rearrange(tr("Add a Step"), {},
                     {StepFields::fresh(kind, *record(), m_project.content())}, gap);
}

std::string SequenceEditor::addOtherwise(const std::string &condition)
{
    Step step = *stepAt(condition);
    step.otherwise = step.otherwise.value_or(Steps());
    replace(condition, step);
    return condition + "/else";
}

Project::Edit SequenceEditor::replacing(const std::string &pointer, const Step &step) const
{
    return [=, id = m_id](Content &content) {
        changeSteps(content, id, [&](Steps &steps) {
            Step *place = findStep(steps, pointer);
            if (!place)
                return;
            const std::vector<std::string> before = namesGivenBy(steps);
            const std::string old = std::exchange(*place, step).subject;
            if (givesName(step.kind) && faultInName(step.subject, content.rules()).empty()
                && faultInName(old, content.rules()).empty() && !contains(before, step.subject)
                && !contains(namesGivenBy(steps), old))
                followName(steps, old, step.subject);
        });
    };
}

void SequenceEditor::replace(const std::string &pointer, const Step &step)
{
    m_project.edit(tr("Edit a Step in %1").arg(m_project.nameOf(key())), replacing(pointer, step));
}

void SequenceEditor::tryOut(const std::string &pointer, const Step &step)
{
    m_project.tryOut(replacing(pointer, step));
}

void SequenceEditor::remove(const Pointers &pointers)
{
    rearrange(tr("Remove Steps"), pointers);
}

std::string SequenceEditor::move(const Pointers &pointers, const Gap &gap)
{
    Pointers steps = pointers;
    std::erase_if(steps, [this](const std::string &pointer) { return !stepAt(pointer); });
    return rearrange(tr("Move Steps"), steps, stepsAt(steps), gap);
}

std::string SequenceEditor::move(const std::string &pointer, Direction direction)
{
    const auto [list, index] = Gap::before(pointer);
    const std::string owner = ownerOf(list);
    const std::string above = Gap{list, index - 1}.pointer();
    const std::string below = Gap{list, index + 1}.pointer();
    const auto isCondition = [this](const std::string &other) {
        return stepAt(other) && stepAt(other)->kind == StepKind::If;
    };
    const auto endOf = [this](const std::string &condition) {
        return Gap{condition + (stepAt(condition)->otherwise ? "/else" : "/then"), mostSteps};
    };
    std::optional<Gap> gap;
    if ((direction == Direction::In || direction == Direction::Up) && isCondition(above))
        gap = endOf(above);
    else if (direction == Direction::Up && index > 0)
        gap = Gap::before(above);
    else if (direction == Direction::Down && stepAt(below))
        gap = isCondition(below) ? Gap{below + "/then", 0} : Gap::after(below);
    else if (owner.empty() || direction == Direction::In)
        return pointer;
    else if (direction == Direction::Up)
        gap = list.ends_with("/else") ? Gap{owner + "/then", mostSteps} : Gap::before(owner);
    else if (direction == Direction::Down && list.ends_with("/then") && stepAt(owner)->otherwise)
        gap = Gap{owner + "/else", 0};
    return move(Pointers{pointer}, gap ? *gap : Gap::after(owner));
}

std::string SequenceEditor::copied(const Pointers &pointers) const
{
    Content alone;
    alone.systemRecords[sequenceKind].put(
        {.id = m_id, .parts = Parts::of(Sequence{.steps = stepsAt(pointers)})});
    return toFileText(recordToJson(alone, key())["steps"]);
}

std::string SequenceEditor::paste(const std::string &text, const Gap &gap)
{
    Content alone;
    try {
        const Json json = parseJson(text);
        putRecordFromJson(
            alone, key(),
            {{"name", ""},
             {"steps", json.is_object() ? json.value("steps", Json::array({json})) : json}});
    } catch (const Error &error) {
        fail(tr("What was copied is not steps. %1").arg(error.what()));
    }
    return rearrange(tr("Paste Steps"), {},
                     sequenceIn(*alone.systemRecords[sequenceKind].find(m_id)).steps, gap);
}

Problems SequenceEditor::problemsOf(const std::string &pointer, const Step &step) const
{
    Content content = m_project.content();
    replacing(pointer, step)(content);
    const Steps &steps = sequenceIn(*content.systemRecords[sequenceKind].find(m_id)).steps;
    Problems problems;
    if (const Step *placed = findStep(steps, pointer))
        checkStep({problems, content, key(), {}}, *placed,
                  {content.rules(), content.skills, namesGivenBy(steps)});
    return problems;
}

FormulaHelp SequenceEditor::formulaHelp() const
{
    // A step's faults are shown together, under all of its fields.
    return {[this] {
                const Content &content = m_project.shown();
                return Vocabulary{
                    content.rules(), content.skills,
                    namesGivenBy(sequenceIn(*content.systemRecords[sequenceKind].find(m_id)).steps)}
                    .allWords(content.items);
            },
            [](const QString &) { return QString(); }};
}

void SequenceEditor::useInFights()
{
    m_project.edit(tr("Fight by Sequences"), [this](Content &content) {
        Rules &rules = content.project.rules;
        switchOn(rules, sequencesSystem);
        rules.combat.mode = sequencesMode;
        if (!content.contains({sequenceKind, rulesOf(rules).turn}))
            rules.parts.get<SequenceRules>().turn = m_id;
    });
}

} // namespace skillwright::sequences
