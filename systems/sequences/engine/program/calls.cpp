#include "systems/sequences/engine/program/calls.h"

#include "engine/core/text.h"
#include "systems/sequences/engine/content/words.h"

#include <utility>

namespace skillwright::sequences {

namespace {

/// A sequence that stands for no skill is a part of its caller's move, or else the weapon's.
int moveFor(const Roles &callee, const Roles &caller, const Program &program)
{
    const std::vector<PreparedMove> &moves = program.arena().fighters()[callee.self].moves;
    const int weapons =
        weaponIn(Hand::Second, program.encounter().fighters[callee.self].loadout) ? 2 : 1;
    for (int move = weapons; move < countOf(moves); ++move) {
        if (moves[move].move.skill == sequenceIn(*callee.record).skill)
            return move;
    }
    if (callee.self == caller.self && callee.hand == Hand::Main && caller.move >= weapons)
        return caller.move;
    return callee.hand == Hand::Second ? weapons - 1 : 0;
}

} // namespace

Roles rolesForCall(const Step &call, const Roles &caller, const Program &program)
{
    const SystemRecord *record = program.library().find(call.subject);
    if (!record)
        throw Error(tr("there is no sequence '{}'", call.subject));
    Roles roles = caller;
    roles.steps = &sequenceIn(*record).steps;
    roles.record = record;
    if (call.hand != Hand::Same || call.whose() == Who::Foe) {
        roles.hand = call.hand == Hand::Second ? Hand::Second : Hand::Main;
        roles.skill.clear();
    }
    if (!sequenceIn(*record).skill.empty())
        roles.skill = sequenceIn(*record).skill;
    roles.power = call.power.value_or(roles.power);
    ++roles.depth;
    if (call.whose() == Who::Foe) {
        std::swap(roles.self, roles.foe);
        roles.ally = roles.self;
    }
    roles.move = moveFor(roles, caller, program);
    return roles;
}

} // namespace skillwright::sequences
