#pragma once

#include "engine/combat/encounter.h"
#include "engine/core/text.h"
#include "systems/sequences/engine/content/steps.h"
#include "systems/sequences/engine/program/routine.h"

namespace skillwright::sequences {

/// What a Say fills in, beside the names that its sequence gives.
Placeholders namesInPlay(const Routine &routine, const Encounter &encounter);

/// The wording of a Say for one who reads it.
inline const std::string &wordingFor(int viewer, const Step &say, const Roles &roles)
{
    const std::optional<std::string> &own = viewer == roles.self ? say.toSelf : say.toFoe;
    return own && (viewer == roles.self || viewer == roles.foe) ? *own : say.subject;
}

/// What a log has in the event in hand. News of falls and gains waits until that event ends, so
/// that it follows the words of the blow.
struct EventSoFar
{
    bool hasSaid = false;
    bool hasAttack = false;

    bool endsBefore(const Instruction &next) const
    {
        const bool isRoll = givesName(next.kind) && next.kind != StepKind::Let;
        return (hasSaid && (next.kind == StepKind::Say || isRoll)) || (hasAttack && isAttack(next))
               || ((hasSaid || hasAttack) && next.kind == StepKind::Do);
    }
};

} // namespace skillwright::sequences
