#pragma once

#include "engine/reading/clouds.h"
#include "engine/reading/forecast.h"
#include "engine/reading/mode_reading.h"
#include "engine/reading/turn_orders.h"

#include <deque>
#include <set>

namespace skillwright {

/// Follows all the fights that read as a log does, from its first message to its last, and keeps
/// their chances. Fights that differ only in their healths are followed together, as clouds.
class LogFollower
{
public:
    /// A command for each place in the log and each fighter whose turn begins there.
    using Commands = std::map<std::pair<int, int>, int>;

    struct Terms
    {
        /// The viewer's health at each place where a prompt shows it.
        std::map<int, Range> prompts;
        /// For a log from mid-fight, how many rounds may come before it.
        std::optional<int> roundsBefore;
        /// With Reading::hasCommands: those that were given, or none to try any at each turn.
        std::optional<Commands> commands;
        /// How many states besides health are followed at once. The least likely are let go.
        size_t breadth = 0;
        bool knowsHealths = true;        ///< or else each fighter may start with any
        std::vector<TimerEnd> timerEnds; ///< in the order of their places
    };

    /// Throws Unsolvable once the reading's budget is spent.
    LogFollower(Reading &reading, Terms terms);

    /// Of the fights that read so to the end.
    const LogSum &chance() const { return m_chance; }
    /// By place, with one for the end.
    const std::vector<Forecast> &forecasts() const { return m_forecasts; }
    /// Whether no fight was let go, so that one which is not found does not exist.
    bool isWhole() const { return m_isWhole; }
    bool isExact() const { return m_isWhole && !m_isBlurred; }

    struct Dice
    {
        std::vector<int> healths; ///< at the start
        std::vector<TypedRoll> rolls;
        std::vector<Intervention> interventions;
        Commands commands;
        int roundsBefore = 0;                 ///< the log begins in the next
        std::map<std::string, int> timerEnds; ///< by skill of the viewer's, the round
    };

    /// One of the fights, drawn by its chance. None if this draw comes to nothing, which can happen
    /// only where clouds were blurred.
    std::optional<Dice> draw(std::uint64_t attempt) const;

private:
    static constexpr int betweenRounds = -1;

    /// All that tells fights apart, but for how much health those who stand have.
    struct Juncture
    {
        TurnState turn;
        int rollCall = betweenRounds;
        std::vector<int> gone; ///< who have had their turns in this round
        std::vector<bool> isUp;
        int timersEnded = 0; ///< how many of the terms'
        bool owesPrompt =
            false; ///< the viewer has yet to have the health that the last prompt shows

        auto operator<=>(const Juncture &) const = default;
    };

    /// What a cloud's fights do next: begin a round, or take a turn.
    struct Move
    {
        int rollCall = 0;
        std::optional<int> fighter; ///< none for the start of a round
        std::optional<int> command;
        int timersEnded = 0; ///< once the round has begun
    };

    /// A part of a node's cloud, in which a move goes alike for all.
    struct Piece
    {
        int node = 0;
        int place = 0;
        Move move;
        std::vector<HealthSpread> healths;
    };

    struct Edge
    {
        int piece = 0;
        double logChance = 0;
        std::vector<int> changes;
        int trail = 0;
    };

    /// The fights that have come to one Juncture together, and how they came.
    struct Node
    {
        std::vector<Cloud> clouds; ///< dropped once they are followed
        std::vector<Edge> edges;
    };

    using Front = std::map<Juncture, int>;

    void open();
    void followFrom(int place);
    double chanceIn(int node) const;
    void thin(Front &front);
    void rescale();
    void advance(const Juncture &juncture, int node);
    bool isOver(const Juncture &juncture) const;
    void endTimersAndBeginRound(Juncture juncture, int node, const Cloud &cloud);
    void beginRound(const Juncture &juncture, int node, const Cloud &cloud);
    int initiativeOf(int fighter, int lessons);
    void takeTurn(const Juncture &juncture, int node, const Cloud &cloud, int fighter);
    bool follow(const Juncture &juncture, int node, const Cloud &cloud, const Move &move);
    void pass(const Juncture &from, int node, const Cloud &cloud, const Move &move,
              const TurnWays &ways);
    void noteDeadEnds(const Juncture &from, const Cloud &cloud, const DeadEnds &deadEnds,
                      int before);
    std::optional<int> fitPromptsWithin(int place, const TurnWays::Way &way, Cloud &cloud);
    void arrive(Juncture juncture, Cloud cloud, const Edge &edge);
    void ruleOut(int place, const Cloud &cloud, double share);
    double logOf(double chance) const { return std::log(chance) + m_logScale; }

    Reading &m_reading;
    const Encounter &m_encounter = m_reading.arena.encounter();
    const int m_viewer = m_reading.hearing.viewer();
    const int m_end = m_reading.hearing.end();
    const Terms m_terms;
    std::unique_ptr<TurnReader> m_reader;
    TurnOrders m_orders;
    Formula m_initiative;
    std::map<std::pair<int, int>, int> m_initiatives; ///< by fighter and state of learning
    int m_commands = 0;
    int m_lastRound = 0; ///< later ones go by its number

    std::map<int, Front> m_waiting; ///< by place
    std::deque<Node> m_nodes;       ///< the first has the fights that read so to the end
    std::deque<Piece> m_pieces;
    double m_logScale = 0; ///< of the chances of all clouds
    double m_goneOn = 0;   ///< the chance that has left the place in hand for a later one

    LogSum m_chance;
    std::vector<Forecast> m_forecasts;
    bool m_isWhole = true;
    bool m_isBlurred = false;
};

} // namespace skillwright
