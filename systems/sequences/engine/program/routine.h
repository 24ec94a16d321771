#pragma once

#include "engine/combat/moves.h"
#include "engine/core/error.h"
#include "engine/formulas/dice_sum.h"
#include "systems/sequences/engine/content/steps.h"
#include "systems/sequences/engine/program/term.h"

namespace skillwright::sequences {

/// Who runs some steps, on whom and with what. Fighters go by their positions.
struct Roles
{
    const Steps *steps = nullptr;
    const SystemRecord *record = nullptr; ///< null for those that work through a fighter's orders
    int self = 0;
    int foe = 0;
    int ally = 0;
    Hand hand = Hand::Main;
    std::string skill; ///< that may be the weapon in use
    int power = 1;
    int move = 0;   ///< among its fighter's; what its blows are counted under
    int depth = -1; ///< the orders' own, so that what they do has 0

    int fighter(Who who) const { return who == Who::Self ? self : who == Who::Foe ? foe : ally; }
    auto operator<=>(const Roles &) const = default;
};

/// One formula of a step.
struct Calculation
{
    const std::string *text = nullptr;
    Term term;
    std::optional<int> fixed = 0; ///< term.fixed()
    /// Each of its names, with the place in the text at which that ends. Only a log has these.
    std::vector<std::pair<size_t, Term>> names;
};

struct Routine;

/// A step, made ready for some Roles.
struct Instruction
{
    const Step *step = nullptr;
    StepKind kind = StepKind::Stop;
    int number = 0;      ///< the step's
    int fighter = 0;     ///< whose die, skill, health or state it is
    int column = -1;     ///< that it writes
    int rollColumn = -1; ///< a check's
    Calculation value;
    Calculation upTo;
    std::string diceText;
    DiceSum dice;
    bool hasFixedDice = true;   ///< or else they follow from the formulas
    bool readsOwnState = false; ///< it sets one from its old value, and its result is the change
    std::uint64_t hash = 0;     ///< of the name that is rolled, or of what is done
    std::string skill;          ///< that it exercises
    std::string defence;        ///< the skill that averts, for one that counts so
    std::vector<int>
        filledIn; ///< the columns of the names in what it says, if the words are needed
    std::vector<Instruction> then;
    std::vector<Instruction> otherwise;
    Roles calleeRoles;
    mutable const Routine *callee = nullptr; ///< once it has been needed

    std::vector<int> inUse; ///< the columns of the names that are still read after it
    bool freesName = false; ///< so paths that differed only in that can merge
};

/// Whether Find and a batch's figures count it. Harm to oneself is a cost, and no blow.
inline bool isAttack(const Instruction &instruction)
{
    return instruction.kind == StepKind::Heal || instruction.step->countsAs != CountsAs::Nothing
           || (instruction.kind == StepKind::Harm && instruction.step->whose() == Who::Foe);
}

struct Routine
{
    Roles roles;
    std::vector<std::string> names; ///< that it gives, each with a column
    int firstColumn = 0;
    std::vector<Instruction> instructions;
    Move weapon;             ///< in use
    int cost = 0;            ///< against mostStepsInATurn
    std::vector<int> zeroed; ///< the columns that may be read before they are given
};

/// Works out `inUse`, `freesName` and `zeroed`. With `prunes`, it also drops what can have no
/// effect on a fight that nobody reads.
void findNamesInUse(Routine &routine, bool prunes);

/// A step cannot be carried out.
class StepError : public Error
{
public:
    StepError(const std::string &message, std::string id, int number)
        : Error(message)
        , sequence(std::move(id))
        , step(number)
    {}

    std::string sequence; ///< empty for a fighter's orders
    int step = 0;
};

} // namespace skillwright::sequences
