#pragma once

#include "engine/combat/rolls.h"
#include "engine/formulas/formula.h"
#include "systems/sequences/engine/program/interpreter.h"
#include <unordered_map>

namespace skillwright::sequences {

/// A die of the fighter whose turn it is, and one of anyone else's.
constexpr Purpose ownRollPurpose{15};
constexpr Purpose foesRollPurpose{16};

/// Fights on real dice, a lane for each. It keeps the rounds, and gives each die its key.
class Bout : public Interpreter
{
public:
    explicit Bout(Program &program);

protected:
    /// Puts so many lanes at the position, and returns them.
    Selection open(const Position &position, int lanes);
    Position positionOf(int lane) const;
    /// Lets latecomers in, and settles the order of turns.
    void beginRound(const Selection &lanes);
    bool isRoundOver() const { return m_turn == m_program.fighterCount(); }
    /// Moves the lanes whose fights it ends to `ended`.
    void playTurn(Selection &lanes, Selection &ended);

    /// All of a die's key but how often it has been thrown in the turn.
    RollKey keyOf(const Instruction &roll, const Frame &frame) const;
    /// That count, for each lane.
    int *timesThrown(std::uint64_t label) { return countsOf(label).first; }
    /// With whether they are all 0, as it has not been asked for in this turn.
    std::pair<int *, bool> countsOf(std::uint64_t label);

    virtual int rollInitiative(int lane, ActionKey action, int bonus) = 0;
    virtual void noteRoundStart() {}
    virtual void noteJoining(int /*fighter*/) {}
    virtual const Steps &stepsOfTurn(int fighter) { return m_program.turnOf(fighter); }
    void enter(const Instruction &call, const Routine &callee, const Frame &frame,
               Selection &lanes) override;

    int m_round = 0;

private:
    struct Counts
    {
        std::uint64_t turn = 0; ///< of which they are
        std::vector<int> byLane;
    };

    void orderByInitiative(const Selection &lanes);
    void act(int fighter, Selection &lanes);

    const bool m_hasInitiative;
    Formula m_initiative;
    int m_lanes = 0;
    int m_turn = 0; ///< the next place in the order
    int m_actor = 0;
    std::vector<int> m_order; ///< lane after lane; with no initiative, only the first counts
    std::uint64_t m_turnsTaken = 0;
    std::unordered_map<std::uint64_t, Counts> m_counts;
};

} // namespace skillwright::sequences
