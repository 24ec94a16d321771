#include "systems/sequences/engine/content/steps.h"

#include "engine/core/lists.h"
#include "engine/formulas/dice_sum.h"

namespace skillwright::sequences {

int countSteps(const Steps &steps)
{
    int count = countOf(steps);
    for (const Step &step : steps)
        count += countSteps(step.then) + (step.otherwise ? countSteps(*step.otherwise) : 0);
    return count;
}

std::string pointerToStep(const Steps &steps, int number)
{
    std::string pointer;
    forEachStep(steps, [&](const Step &, const StepPlace &place) {
        if (place.number == number)
            pointer = place.pointer;
    });
    return pointer;
}

int costOf(const Step &step)
{
    if (step.kind != StepKind::Roll && step.kind != StepKind::Check)
        return 1;
    const int dice = step.dice.empty() || step.dice == weaponWord
                         ? 1
                         : std::max(countOf(DiceSum::parse(step.dice).dice), 1);
    return step.kind == StepKind::Roll && !step.formula.empty() ? dice * limits::powerLevel : dice;
}

std::string defenceBefore(const Steps &steps, int number)
{
    std::string skill;
    forEachStep(steps, [&](const Step &step, const StepPlace &place) {
        if (place.number < number && step.who == Who::Foe && !step.skill.empty())
            skill = step.skill;
    });
    return skill;
}

bool givesName(StepKind kind)
{
    return kind == StepKind::Roll || kind == StepKind::RollBetween || kind == StepKind::Check
           || kind == StepKind::Let;
}

std::vector<std::string> namesGivenBy(const Steps &steps)
{
    std::vector<std::string> names;
    forEachStep(steps, [&](const Step &step, const StepPlace &) {
        if (givesName(step.kind))
            appendOnce(names, step.subject);
        if (step.kind == StepKind::Check)
            appendOnce(names, step.subject + ".roll");
    });
    return names;
}

std::vector<std::string Step::*> formulasOf(const Step &step)
{
    using enum StepKind;
    if (step.kind == RollBetween)
        return {&Step::formula, &Step::upTo};
    if (contains(std::array{Say, Do, Stop, Flee}, step.kind) || !step.choice.empty()
        || (step.kind == Roll && step.formula.empty()))
        return {};
    return {&Step::formula};
}

std::pair<Who, std::string> withoutRole(const std::string &word)
{
    for (const auto &[who, prefix] :
         {std::pair<Who, std::string_view>(Who::Foe, "foe."), {Who::Ally, "ally."}}) {
        if (word.starts_with(prefix))
            return {who, word.substr(prefix.size())};
    }
    return {Who::Self, word};
}

std::vector<std::string> reachedFrom(std::vector<std::string> ids, const Library &library)
{
    std::vector<std::string> reached;
    for (size_t next = 0; next < ids.size(); ++next) {
        if (contains(reached, ids[next]))
            continue;
        if (const SystemRecord *record = library.find(reached.emplace_back(ids[next]))) {
            forEachStep(sequenceIn(*record).steps, [&](const Step &step, const StepPlace &) {
                if (step.kind == StepKind::Do)
                    ids.push_back(step.subject);
            });
        }
    }
    return reached;
}

const SystemRecord *sequenceForSkill(const std::string &skill, const Library &library)
{
    for (const SystemRecord &record : library) {
        if (sequenceIn(record).skill == skill)
            return &record;
    }
    return nullptr;
}

std::vector<std::string> sequencesOrderedBy(const Fighter &fighter, const Rules &rules,
                                            const Library &library)
{
    std::vector ids{rulesOf(rules).turn};
    for (const Order &order : fighter.parts.get<SequenceFighter>().orders)
        ids.push_back(order.sequence);
    for (const PlanStep &step : fighter.plan) {
        if (const SystemRecord *record = sequenceForSkill(step.skill, library))
            ids.push_back(record->id);
    }
    return ids;
}

} // namespace skillwright::sequences
