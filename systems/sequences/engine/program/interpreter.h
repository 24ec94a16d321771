#pragma once

#include "systems/sequences/engine/program/program.h"
#include "systems/sequences/engine/program/term_lanes.h"
#include <span>

namespace skillwright::sequences {

/// Some of the lanes, by number.
using Selection = std::vector<int>;

/// The one interpreter of sequences. It takes each step for many *lanes* together, and so pays for
/// the interpreting once. A lane is one fight in a batch, and one way for the dice to fall in the
/// solver; a logged fight has a single lane. Subclasses differ only in their dice, and in what they
/// take note of.
class Interpreter
{
public:
    explicit Interpreter(Program &program)
        : m_program(program)
        , m_columns(program.columnCount())
    {}
    virtual ~Interpreter() = default;

protected:
    /// One run of a routine.
    struct Frame
    {
        const Routine &routine;
        std::uint64_t path; ///< a hash of the `do`s that led to it
        Selection &stopped;
    };

    /// The fighter stands in all of the lanes.
    void takeTurn(int fighter, const Steps &turn, Selection &lanes);
    void run(const Routine &routine, std::uint64_t path, Selection &lanes);

    /// Puts the total in the column. It may add lanes, and so may the next two.
    virtual void throwDice(const Instruction &roll, const DiceSum &dice, int column,
                           const Frame &frame, Selection &lanes) = 0;
    virtual void throwCheck(const Instruction &check, const Frame &frame, Selection &lanes);
    virtual void enter(const Instruction &call, const Routine &callee, const Frame &frame,
                       Selection &lanes) = 0;

    // These are called for each step while m_notesEveryStep, and `noteResult` for any blow.
    virtual void noteStart(const Instruction &, const Frame &, const Selection &) {}
    /// With what it gave in values(). For a condition or a call, that is before what hangs on it.
    virtual void noteResult(const Instruction &, const Frame &, const Selection &) {}
    virtual void noteEnd(const Instruction &, const Frame &, Selection &) {}
    /// Whether the fighter stands is about to matter.
    virtual void noteHealthRead(int /*fighter*/, const Selection &) {}
    /// It has been found to be the worst hurt of its side, or not to be.
    virtual void noteHealthCompared(int /*fighter*/, bool /*isWorst*/, const Selection &) {}
    /// It is about to be healed by values(), as far as its maximum.
    virtual void noteHealing(int /*fighter*/, const Selection &) {}

    /// A formula is about to be worked out for the lane, and may read what its fighters have
    /// learned.
    virtual void noteLane(int /*lane*/) {}
    /// The columns on which the term's value depends.
    virtual std::vector<int> inputsOf(const Term &term) const { return term.columns(); }

    /// Gives a reference to any number of one lane.
    auto laneAt(int lane)
    {
        return [this, lane](int column) -> int & { return m_columns[column][lane]; };
    }

    /// What evaluate() or a step gave: one for each lane of the selection in hand.
    std::vector<int> &values() { return m_values; }
    void evaluate(const Instruction &instruction, const Calculation &calculation,
                  const Frame &frame, const Selection &lanes);

    [[noreturn]] void refuse(const Instruction &instruction, const Frame &frame,
                             const std::string &cause) const;

    /// A spare Selection, so that no step allocates.
    class Spare
    {
    public:
        explicit Spare(Interpreter &owner);
        ~Spare() { --m_owner.m_sparesInUse; }
        Spare(const Spare &) = delete;
        Spare &operator=(const Spare &) = delete;

        Selection &lanes;

    private:
        Interpreter &m_owner;
    };

    /// Moves to `others` the lanes for whose place and number `stays` does not hold. No branch
    /// depends on it, since the processor could not foresee one.
    static void split(Selection &lanes, Selection &others, const auto stays)
    {
        const size_t count = lanes.size();
        others.resize(count);
        int *kept = lanes.data();
        int *moved = others.data();
        for (size_t place = 0; place < count; ++place) {
            const int lane = lanes[place];
            const bool isKept = stays(place, lane);
            *kept = *moved = lane;
            kept += isKept;
            moved += !isKept;
        }
        lanes.resize(kept - lanes.data());
        others.resize(moved - others.data());
    }

    /// Calls `act` with each key that `keyOf` gives, and the lanes that have it.
    void forEachGroup(Selection &lanes, const auto &keyOf, const auto &act)
    {
        std::vector<std::pair<decltype(keyOf(0, 0)), int>> keyed;
        keyed.reserve(lanes.size());
        for (size_t place = 0; place < lanes.size(); ++place)
            keyed.emplace_back(keyOf(place, lanes[place]), lanes[place]);
        const auto differs = [](const auto &one, const auto &next) {
            return one.first != next.first;
        };
        if (std::ranges::adjacent_find(keyed, differs) != keyed.end())
            std::ranges::sort(keyed);
        lanes.clear();
        const Spare group(*this);
        for (size_t place = 0; place < keyed.size(); ++place) {
            group.lanes.push_back(keyed[place].second);
            if (place + 1 == keyed.size() || differs(keyed[place], keyed[place + 1])) {
                act(keyed[place].first, group.lanes);
                appendAll(lanes, group.lanes);
                group.lanes.clear();
            }
        }
    }

    Program &m_program;
    std::vector<std::vector<int>> m_columns; ///< each with a number for every lane
    bool m_notesEveryStep = false;

private:
    void execute(const std::vector<Instruction> &instructions, const Frame &frame,
                 Selection &lanes);
    void roll(const Instruction &roll, const Frame &frame, Selection &lanes);
    void branch(const Instruction &condition, const Frame &frame, Selection &lanes);
    void changeHealth(const Instruction &blow, const Frame &frame, Selection &lanes);
    void call(const Instruction &call, const Frame &frame, Selection &lanes);
    bool evaluateSum(const Term &sum, const Selection &lanes);
    void withSum(const Term &sum, const auto &use);
    void store(int column, const Selection &lanes);
    void storeForChanges(int column, const Selection &lanes);
    void tellColumn(const Instruction &instruction, const Frame &frame, const Selection &lanes);
    int firstFoeOf(int fighter, int lane, int except);
    int allyOf(int fighter, int lane);

    std::vector<int> m_values;
    TermLanes m_termLanes;
    std::deque<Selection> m_spares;
    size_t m_sparesInUse = 0;
};

} // namespace skillwright::sequences
