#pragma once

#include "systems/sequences/engine/odds/outcomes.h"
#include "systems/sequences/engine/program/interpreter.h"

namespace skillwright::sequences {

/// The interpreter on dice that fall every way. A roll makes a lane for each total, and lanes merge
/// as soon as they differ only in names that have gone out of use.
class EveryWay : protected Interpreter
{
public:
    explicit EveryWay(OutcomeCache &cache);
    ~EveryWay() override = default;

    /// Fills them in, from their callable and their start. With a profile, it also counts each step
    /// by their weight, and passes that on to the Outcomes of what they do.
    void workOut(Outcomes &outcomes, Profile *profile = nullptr);

protected:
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
    void noteHealthRead(int fighter, const Selection &lanes) override;
    void noteHealthCompared(int fighter, bool isWorst, const Selection &lanes) override;
    void noteHealing(int fighter, const Selection &lanes) override;

    /// Those from `first` on are the ways of the call, for the lane `from`.
    virtual void noteCall(const Outcomes & /*inner*/, int /*from*/, int /*first*/) {}
    /// Before the one lane is merged into the other.
    virtual void noteMerging(int /*lane*/, int /*into*/) {}
    /// The lanes that it leaves, once merged, are the ways of the Outcomes.
    virtual void finish(Selection & /*lanes*/) {}

    /// Adds so many copies of the lane, and returns the first.
    int copy(int lane, size_t count);
    void merge(const std::vector<int> &names, Selection &lanes);

    /// What has just been decided holds while the column, which is at `value`, stays within those.
    void narrow(int column, int value, Interval holds);
    void pin(int column) { narrow(column, 0, {0, 0}); }

    OutcomeCache &m_cache;
    const int m_shared;
    Outcomes *m_outcomes = nullptr;
    std::vector<double> m_chances; ///< by lane
    std::vector<int> m_ownColumns; ///< that a subclass has each lane carry, from 0

private:
    void noteReading(const Term &term, const Selection &lanes);
    void noteSetting(const Instruction &set, const Selection &lanes);

    Profile *m_profile = nullptr;
    std::vector<int> m_carried; ///< the columns that the lanes have
    RowSet m_rows;
    std::vector<int> m_row;
};

} // namespace skillwright::sequences
