#include "systems/sequences/engine/program/routine.h"

#include <set>

namespace skillwright::sequences {

namespace {

using Columns = std::set<int>;

bool isIdle(const Instruction &instruction, const Columns &inUse)
{
    const bool cannotFail = instruction.value.term.cannotFail();
    switch (instruction.kind) {
    case StepKind::Let:
        return cannotFail && !inUse.contains(instruction.column);
    case StepKind::If:
        return cannotFail && instruction.then.empty() && instruction.otherwise.empty();
    case StepKind::Exercise:
        return cannotFail && instruction.skill.empty();
    case StepKind::Say:
        return instruction.step->countsAs == CountsAs::Nothing;
    default:
        return false;
    }
}

/// From the last to the first. Takes the columns that are in use after them, and returns those that
/// are before.
Columns walkBack(std::vector<Instruction> &instructions, Columns inUse, int firstColumn,
                 bool prunes)
{
    for (auto each = instructions.end(); each != instructions.begin();) {
        --each;
        if (each->kind == StepKind::Stop)
            inUse.clear();
        const Columns after = inUse;
        if (each->kind == StepKind::If) {
            inUse = walkBack(each->then, after, firstColumn, prunes);
            inUse.merge(walkBack(each->otherwise, after, firstColumn, prunes));
        }
        if (prunes && isIdle(*each, after)) {
            each = instructions.erase(each);
            continue;
        }
        inUse.erase(each->column);
        inUse.erase(each->rollColumn);
        for (const Calculation *calculation : {&each->value, &each->upTo}) {
            for (const int column : calculation->term.columns()) {
                if (column >= firstColumn)
                    inUse.insert(column);
            }
        }
        inUse.insert(each->filledIn.begin(), each->filledIn.end());
        each->inUse = {after.begin(), after.end()};
        each->freesName = !std::ranges::includes(after, inUse)
                          || (each->column >= firstColumn && !after.contains(each->column));
    }
    return inUse;
}

} // namespace

void findNamesInUse(Routine &routine, bool prunes)
{
    const Columns atStart = walkBack(routine.instructions, {}, routine.firstColumn, prunes);
    routine.zeroed = {atStart.begin(), atStart.end()};
}

} // namespace skillwright::sequences
