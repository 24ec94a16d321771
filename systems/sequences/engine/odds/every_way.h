#pragma once

#include "systems/sequences/engine/odds/outcomes.h"
#include "systems/sequences/engine/program/interpreter.h"

namespace skillwright::sequences {

/// The interpreter on dice that fall every way. A roll makes a lane for each total, and lanes merge
/// as soon as they differ only in names that have gone out of use.
class EveryWay final : private Interpreter
{
public:
    explicit EveryWay(OutcomeCache &cache);

    /// Fills them in, from their callable and their start. With a profile, it also counts each step
    /// by their weight, and passes that on to the Outcomes of what they do.
    void workOut(Outcomes &outcomes, Profile *profile = nullptr);

private:
    void throwDice(const Instruction &roll, const DiceSum &dice, int column, const Frame &frame,
                   Selection &lanes) override;
    void throwCheck(const Instruction &check, const Frame &frame, Selection &lanes) override;
    void enter(const Instruction &call, const Routine &callee, const Frame &frame,
               Selection &lanes) override;
    void noteStart(const Instruction &instruction, const Frame &frame,
                   const Selection &lanes) override;
    void noteResult(const Instruction &instruction, const Frame &frame,
                    const Selection &lanes) override;
    void noteEnd(const Instruction &instruction, const Frame &frame, Selection &lanes) override;
    void noteHealthRead(int fighter, bool exactly, const Selection &lanes) override;

    /// Adds so many copies of the lane, and returns the first.
    int copy(int lane, size_t count);
    void merge(const std::vector<int> &names, Selection &lanes);
    void noteReading(const Term &term, const Selection &lanes);
    void noteSetting(const Instruction &set, const Selection &lanes);
    /// What has just been decided holds while the column, which is at `value`, stays within those.
    void narrow(int column, int value, Interval holds);
    void pin(int column) { narrow(column, 0, {0, 0}); }

    OutcomeCache &m_cache;
    const int m_shared;
    Outcomes *m_outcomes = nullptr;
    Profile *m_profile = nullptr;
    std::vector<int> m_carried;    ///< the columns that the lanes have
    std::vector<double> m_chances; ///< by lane
    RowSet m_rows;
    std::vector<int> m_row;
};

} // namespace skillwright::sequences
