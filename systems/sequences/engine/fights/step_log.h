#pragma once

#include "engine/combat/recorder.h"
#include "systems/sequences/engine/fights/sequence_events.h"
#include "systems/sequences/engine/program/program.h"

namespace skillwright::sequences {

/// Puts the steps of one fight into words, and gathers them into events: each thing that is said
/// goes with the rolls that led to it.
class StepLog
{
public:
    using Numbers = std::function<int(int column)>;

    StepLog(const Program &program, Recorder &recorder, Numbers numbers)
        : m_program(program)
        , m_recorder(recorder)
        , m_numbers(std::move(numbers))
    {}

    /// An event for each fighter that has states to show.
    void open();
    /// Before the step changes what its formulas read.
    void start(const Instruction &instruction);
    void finish(const Instruction &instruction, const Routine &routine, int value);
    /// Leaves something until the event in hand has been added.
    void addLater(std::function<void(Recorder &)> add) { m_later.push_back(std::move(add)); }
    /// Adds the event in hand, if there is one.
    void flush();

private:
    std::string workedOut(const Calculation &calculation) const;
    std::string lineFor(const Instruction &instruction, const Routine &routine, int value,
                        const std::vector<Roll> &rolls) const;
    std::string showRoll(const Instruction &roll, int total, const std::vector<Roll> &rolls) const;
    std::string showCall(const Instruction &call, bool isDone) const;
    std::string filledIn(const std::string &words, const Routine &routine) const;
    const std::string &nameOf(int fighter) const { return m_program.encounter().nameOf(fighter); }
    std::string whose(int fighter) const;

    const Program &m_program;
    Recorder &m_recorder;
    Numbers m_numbers;
    int m_lineCount = 0;
    // Of the step in hand.
    std::string m_formula;
    std::string m_upTo;
    double m_target = 0;
    // Of the event in hand.
    int m_actor = 0;
    SequenceEvent m_event;
    std::vector<Roll> m_rolls;
    std::vector<std::function<void(Recorder &)>> m_later;
};

} // namespace skillwright::sequences
