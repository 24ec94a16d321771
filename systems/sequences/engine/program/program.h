#pragma once

#include "engine/combat/arena.h"
#include "engine/combat/events.h"
#include "engine/combat/presence.h"
#include "systems/sequences/engine/program/routine.h"
#include <deque>
#include <map>

namespace skillwright::sequences {

/// All that a fight remembers between two turns, apart from what is learned.
struct Position
{
    int round = 0;            ///< the last that has begun
    std::vector<int> waiting; ///< whose turns are left in it
    std::vector<int> health;
    std::vector<int> absence;
    std::vector<std::vector<int>> states; ///< by fighter
};

/// Throws an Error if a state's start cannot be worked out.
Position openingOf(const Arena &arena);
/// Every sequence that any fighter's turn may come to.
std::vector<std::string> sequencesIn(const Encounter &encounter);
/// Its weapons, then each sequence that it may do and that stands for a skill.
std::vector<Move> movesInSequences(const Combatant &fighter, const Encounter &encounter);
/// The part of a die's label that comes from its name.
std::uint32_t hashOfName(std::string_view name);

/// An encounter's sequences, made ready for each pair of fighters as they meet.
///
/// Every number that can change in a fight has a column. The round, healths and states come first,
/// and are called shared; then each depth of `do` has room for its names.
class Program
{
public:
    struct Needs
    {
        bool anyOrder = false;  ///< QA may order any sequence, so no state is sure to stay as it is
        bool everyStep = false; ///< even those that have no effect on the fight
        bool terms = false;     ///< Calculation::names
        bool listening = false; ///< Instruction::filledIn, and the ListeningColumns
    };

    /// The last of the shared columns, while a player's log is read.
    enum ListeningColumn { Place, Learned, WaitingNews, HasSaid, HasAttack, ListeningColumns };

    static constexpr int roundColumn = 0;
    static constexpr int noColumn = -1;

    /// For fights that go on from that position.
    Program(const Arena &arena, Position start, Needs needs);

    const Arena &arena() const { return m_arena; }
    const Encounter &encounter() const { return m_arena.encounter(); }
    const Library &library() const { return encounter().systemRecords[sequenceKind]; }
    const Position &start() const { return m_start; }
    const Needs &needs() const { return m_needs; }
    int fighterCount() const { return countOf(m_start.health); }
    bool hasAbsences() const { return m_hasAbsences; }
    bool usesAlly(int fighter) const { return m_usesAlly[fighter]; }
    /// For as long as it lasts, both stand at the start of each turn.
    bool isDuel() const { return fighterCount() == 2 && !m_hasAbsences; }

    /// It may be below 0, which counts as 0.
    static int healthColumn(int fighter) { return 1 + fighter; }
    /// Only if it hasAbsences().
    int absenceColumn(int fighter) const { return 1 + fighterCount() + fighter; }
    /// noColumn for a state that never changes.
    int stateColumn(int fighter, int state) const;
    int columnOf(ListeningColumn which) const { return m_sharedColumns - ListeningColumns + which; }
    int sharedColumns() const { return m_sharedColumns; }
    int firstColumnAt(int depth) const
    {
        return m_sharedColumns + std::max(depth, 0) * m_mostNames;
    }
    int columnCount() const { return firstColumnAt(deepestCall + 1); }
    /// The shared columns.
    std::vector<int> columnsAt(const Position &position) const;
    /// Whether the position differs from the start only in what has a column.
    bool serves(const Position &position) const;

    /// Its flight, its orders, its plan and then the turn's sequence.
    const Steps &turnOf(int fighter) const { return m_turns[fighter]; }
    /// The same, with some orders before those.
    const Steps &turnWith(int fighter, const std::vector<Order> &first);
    const Routine &routineFor(const Roles &roles);

    // These are the rules of a round. `column` gives a reference to a number of one fight.

    bool stands(int fighter, const auto &column) const
    {
        return column(healthColumn(fighter)) > 0
               && (!m_hasAbsences || column(absenceColumn(fighter)) == isThere);
    }

    bool changesBetweenRounds() const { return m_hasAbsences || !m_counters.empty(); }

    void beginRound(int round, const auto &column, const auto &onJoining) const
    {
        for (const int counter : m_counters)
            column(counter) -= round > 1 && column(counter) > 0 ? 1 : 0;
        for (int fighter = 0; m_hasAbsences && fighter < fighterCount(); ++fighter) {
            if (joinsBy(column(absenceColumn(fighter)), round)) {
                column(absenceColumn(fighter)) = isThere;
                onJoining(fighter);
            }
        }
    }

    static constexpr int drawn = -1;
    static constexpr int undecided = -2;

    static FightOutcome outcomeOf(int winner, int round)
    {
        return {winner == drawn ? std::nullopt : std::optional(winner), std::max(round, 1)};
    }

    /// It is decided already if all of one side's foes join late.
    int winnerAt(const Position &position) const
    {
        return winner([columns = columnsAt(position)](int column) { return columns[column]; });
    }

    /// A side, or one of those two.
    int winner(const auto &column) const
    {
        int side = drawn;
        for (int fighter = 0; fighter < fighterCount(); ++fighter) {
            if (!stands(fighter, column))
                continue;
            if (side != drawn && side != m_arena.fighters()[fighter].side)
                return undecided;
            side = m_arena.fighters()[fighter].side;
        }
        return side;
    }

private:
    void survey(std::vector<bool> &changes);

    const Arena &m_arena;
    Position m_start;
    Needs m_needs;
    bool m_hasAbsences = false;
    std::vector<bool> m_usesAlly; ///< by fighter
    int m_mostNames = 0;
    int m_sharedColumns = 0;
    std::vector<int> m_stateColumns; ///< the first fighter's; the others' follow it
    std::vector<int> m_counters;
    std::deque<Steps> m_turns; ///< by fighter, and then those with QA's orders
    std::map<Roles, Routine> m_routines;
};

} // namespace skillwright::sequences
