#pragma once

#include "engine/combat/arena.h"
#include "engine/combat/events.h"
#include "engine/content/event_kinds.h"
#include <typeinfo>

namespace skillwright {

/// A pointer that remembers its type. Unlike std::any it is trivial, so that a report which nobody
/// reads compiles away.
class AnyPointer
{
public:
    AnyPointer() = default;
    template<class Type>
    AnyPointer(const Type *pointer)
        : m_pointer(pointer)
        , m_type(&typeid(Type))
    {}

    /// Null unless it is of that type.
    template<class Type>
    const Type *as() const
    {
        return m_type && *m_type == typeid(Type) ? static_cast<const Type *>(m_pointer) : nullptr;
    }

private:
    const void *m_pointer = nullptr;
    const std::type_info *m_type = nullptr;
};

/// What a scheduler tells its observer about one attack.
struct AttackReport
{
    ActionKey action;
    int move = 0;       ///< among its fighter's
    int moveNumber = 0; ///< among everyone's
    int foe = 0;
    int target = 0; ///< the foe, or the patient of a healing spell
    bool heals = false;
    StrikeState state;
    StrikeResult result;
    int healthAfter = 0;
    AnyPointer details;       ///< the mode's own
    std::string_view defence; ///< the skill that averted it, where the arena prepares no attacks
};

/// The observer that hears nothing; its calls compile away. Others hide those that they want.
struct Unobserved
{
    void initiative(ActionKey, int /*roll*/, int /*bonus*/) {}
    void offHand(ActionKey, CheckRoll, int /*injury*/) {}
    void paid(int /*poolLeft*/) {}
    void attack(const AttackReport &) {}
    void learned(int /*round*/, const std::vector<FighterGain> &) {}
    /// Something of a rule system's own.
    void happened(int /*fighter*/, EventKind) {}
    void fell(int /*round*/, int /*fighter*/) {}
    void cameOrWent(int /*round*/, int /*fighter*/, PresenceEvent) {}
    /// A mode tells of its steps only if they are wanted, since that is slow.
    static bool wantsSteps() { return false; }
    void took(const StepTaken &) {}
};

} // namespace skillwright
