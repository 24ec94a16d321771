#include "systems/sequences/engine/design/sequence_conversion.h"

#include "engine/design/design_rules.h"
#include "engine/design/die_scale.h"
#include "systems/sequences/engine/content/steps.h"

namespace skillwright::sequences {

namespace {

bool rollsProjectsDie(const Step &step)
{
    return step.kind == StepKind::Check && step.dice.empty();
}

/// With the words for what the core has scaled as modifiers.
DieScale forSequences(const DieScale &scale, const std::vector<std::string> &rolls = {})
{
    return scale.withWords({"weapon.to_hit", "weapon.level_to_hit", "modifiers", "injury"}, rolls);
}

/// Dice that a step names stay as they are, and so do states, tables and items' numbers. So each
/// formula gives what it gave, but for the targets of the project's own die.
class SequenceConversion : public DesignRules
{
    void convertRules(Rules &rules, const DieScale &scale) const override
    {
        for (State &state : rules.parts.get<SequenceRules>().states)
            state.start = forSequences(scale).keepingResult(state.start);
    }

    void convertRecord(SystemRecord &record, const DieScale &scale) const override
    {
        if (!record.parts.find<Sequence>())
            return;
        auto &sequence = record.parts.get<Sequence>();
        std::vector<std::string> rolls;
        forEachStep(sequence.steps, [&](const Step &step, const StepPlace &) {
            if (rollsProjectsDie(step))
                rolls.push_back(step.subject + ".roll");
        });
        const DieScale own = forSequences(scale, rolls);
        sequence.ready = own.keepingResult(sequence.ready);
        forEachStep(sequence.steps, [&](Step &step, const StepPlace &) {
            for (std::string Step::*formula : formulasOf(step))
                step.*formula = rollsProjectsDie(step) ? own.scalingResult(step.*formula)
                                                       : own.keepingResult(step.*formula);
        });
    }

    void convertFighter(Fighter &fighter, const DieScale &scale) const override
    {
        for (Order &order : fighter.parts.get<SequenceFighter>().orders)
            order.when = forSequences(scale).keepingResult(order.when);
    }
};

} // namespace

void addSequenceConversion(Registry &registry)
{
    registry.implement<DesignRules, SequenceConversion>();
}

} // namespace skillwright::sequences
