#include "systems/sequences/engine/odds/sweep.h"

#include "systems/sequences/engine/odds/phases.h"

namespace skillwright::sequences {

namespace {

/// What is dropped stays far below the 1e-9 that "exact" promises.
constexpr double negligibleChance = 1e-20;
constexpr size_t mostCellsInSweep = 16'000'000;

/// With rounds counted as one, the round limit R must be out of reach. By Markov's inequality,
/// P(T > R) <= E[z^T] / z^R for any z > 1, where T is the rounds fought. With z^R = e^55, it is
/// enough that E[z^T] <= e^24. So each chance has a twin that grows by z every round.
constexpr double exponentAtLimit = 55;
constexpr double mostGrown = 2.6e10;

struct Mass
{
    double chance = 0;
    double grown = 0;

    void add(Mass more, double share)
    {
        chance += more.chance * share;
        grown += more.grown * share;
    }
};

/// A *cell* is a health for each fighter. The first fighter's runs along a line, and the others'
/// together number the *row*. Cells are visited from the healthiest down, so that with no healing
/// one visit to each is enough: its misses are followed until their chance has died away, and then
/// its blows are passed on once. What healing carries back up waits for the next sweep.
class Sweep
{
public:
    Sweep(const Program &program, const Position &from, int horizon, OutcomeCache &cache,
          Budget &budget)
        : m_program(program)
        , m_cache(cache)
        , m_budget(budget)
        , m_horizon(horizon)
        , m_lastRound(program.encounter().scenario.maxRounds)
        , m_fighters(program.fighterCount())
        , m_width(mostHealthOf(0) + 1)
        , m_growth(horizon < m_lastRound ? std::exp(exponentAtLimit / (m_lastRound - from.round))
                                         : 1)
        , m_phases(program, horizon, budget)
        , m_health(from.health)
        , m_columns(program.sharedColumns())
        , m_odds{.win = std::vector<Estimate>(program.encounter().sideCount()),
                 .rounds = {static_cast<double>(from.round)},
                 .health = std::vector<Estimate>(m_fighters)}
    {
        size_t rows = 1;
        int row = 0;
        m_strides.push_back(0);
        for (int fighter = 1; fighter < m_fighters; ++fighter) {
            m_strides.push_back(static_cast<int>(rows));
            row += m_strides.back() * from.health[fighter];
            if ((rows *= mostHealthOf(fighter) + 1) > mostCellsInSweep / 16)
                Budget::giveUp();
        }
        budget.spend(10 * rows);
        m_phasesInRow.resize(rows);
        lineOf(known(m_phases.at(from)), row)[from.health[0]] = {1, 1};
    }

    std::variant<Odds, LaterHorizon> run()
    {
        do {
            m_hasRisen = false;
            m_budget.spend(m_phasesInRow.size());
            for (m_row = countOf(m_phasesInRow) - 1; m_row >= 0 && !m_later; --m_row)
                crossRow();
        } while (m_hasRisen && !m_later);
        if (m_later)
            return *m_later;
        for (Estimate &chance : m_odds.win)
            chance.value = std::min(chance.value, 1.0);
        m_odds.draw.value = std::min(m_odds.draw.value, 1.0);
        return m_odds;
    }

private:
    /// Outcomes, with what they do to health set apart from their *effect* on the phase.
    struct Turn
    {
        struct Way
        {
            int effect;
            double chance;
        };

        std::vector<Way> idle; ///< those that change no health
        std::vector<Way> blows;
        std::vector<int> healthChanges; ///< by fighter, for each blow
    };

    struct Phase
    {
        std::vector<std::unique_ptr<Mass[]>>
            lines;                 // NOLINT(*-c-arrays): by row; a vector's ends would treble this
        std::vector<int> byEffect; ///< the next phase, or nobody until that is needed
        std::vector<Phases::Successor> afterRound;
        // In the cell in hand.
        Mass waiting;
        Mass passed;
        bool isQueued = false;
        bool isEntered = false;
        Outcomes *outcomes = nullptr;
        const Turn *turn = nullptr; ///< null at the end of a round, or of the fight
        int winner = Program::undecided;
    };

    int mostHealthOf(int fighter) const { return m_program.arena().fighters()[fighter].maxHealth; }

    int known(int phase)
    {
        m_states.resize(m_phases.count());
        return phase;
    }

    void takeRoom(size_t cells)
    {
        m_budget.spend(50 + cells);
        if ((m_cells += cells) > mostCellsInSweep)
            Budget::giveUp();
    }

    Mass *lineOf(int phase, int row)
    {
        auto &lines = m_states[phase].lines;
        if (lines.empty()) [[unlikely]] {
            takeRoom(m_phasesInRow.size() / 2 + 16);
            lines.resize(m_phasesInRow.size());
        }
        if (!lines[row]) [[unlikely]] {
            takeRoom(m_width);
            lines[row] = std::make_unique<Mass[]>(m_width); // NOLINT(*-c-arrays)
            m_phasesInRow[row].push_back(phase);
        }
        return lines[row].get();
    }

    void crossRow()
    {
        std::vector<int> &phases = m_phasesInRow[m_row];
        if (phases.empty())
            return;
        for (int fighter = 1; fighter < m_fighters; ++fighter)
            m_health[fighter] = m_row / m_strides[fighter] % (mostHealthOf(fighter) + 1);
        // Phases are numbered as they are first come to, so most lead to later ones.
        std::ranges::sort(phases);
        m_hasRisenInRow = false;
        for (m_health[0] = m_width - 1; m_health[0] >= 0 && !m_later; --m_health[0]) {
            m_budget.spend(2 * phases.size());
            for (const int phase : phases) {
                if (Mass &mass = m_states[phase].lines[m_row][m_health[0]]; mass.chance > 0)
                    arrive(phase, std::exchange(mass, {}), 1);
            }
            followMisses();
            for (const int phase : m_entered)
                leave(phase);
            m_entered.clear();
        }
        if (m_hasRisenInRow)
            return;
        for (const int phase : phases)
            m_states[phase].lines[m_row].reset();
        m_cells -= phases.size() * m_width;
        phases.clear();
    }

    void arrive(int number, Mass mass, double share)
    {
        Phase &phase = m_states[number];
        phase.waiting.add(mass, share);
        if (!std::exchange(phase.isQueued, true))
            m_queue.push_back(number);
    }

    void followMisses()
    {
        while (!m_queue.empty() && !m_later) {
            m_budget.spend(15 * m_queue.size());
            m_inHand.swap(m_queue);
            for (const int number : m_inHand)
                passThrough(number);
            m_inHand.clear();
        }
    }

    void passThrough(int number)
    {
        Phase &phase = m_states[number];
        const Mass mass = std::exchange(phase.waiting, {});
        phase.isQueued = false;
        if (mass.chance < negligibleChance)
            return;
        if (!phase.isEntered)
            enter(number);
        phase.passed.add(mass, 1);
        if (mass.grown > mostGrown)
            m_later = {m_lastRound};
        if (phase.turn) {
            for (const Turn::Way &way : phase.turn->idle)
                arrive(next(number, way.effect), mass, way.chance);
        } else if (phase.winner == Program::undecided) {
            for (const Phases::Successor &successor : phase.afterRound)
                arrive(successor.phase, {mass.chance, mass.grown * m_growth}, successor.chance);
        }
    }

    /// Finds what comes of the phase in this cell.
    void enter(int number)
    {
        m_budget.spend(40);
        Phase &phase = m_states[number];
        phase.isEntered = true;
        phase.outcomes = nullptr;
        phase.turn = nullptr;
        m_entered.push_back(number);
        std::ranges::copy(m_phases.columnsOf(number), m_columns.begin());
        std::ranges::copy(m_health, &m_columns[Program::healthColumn(0)]);
        const auto column = [this](int index) { return m_columns[index]; };
        const int actor = m_phases.actorOf(number);
        phase.winner = m_program.winner(column);
        if (phase.winner == Program::undecided && actor == Phases::nobody
            && m_phases.roundOf(number) == m_lastRound)
            phase.winner = Program::drawn;
        if (phase.winner != Program::undecided)
            return;
        if (actor == Phases::nobody) {
            if (phase.afterRound.empty())
                phase.afterRound = m_phases.afterRound(number);
            known(number);
        } else if (!m_program.stands(actor, column)) {
            phase.turn = &noTurn();
        } else {
            phase.outcomes = &m_cache.of({nullptr, actor}, m_columns);
            phase.turn = &turnFor(*phase.outcomes);
            if (const int until = phase.outcomes->box[Program::roundColumn].most;
                m_phases.roundOf(number) == m_horizon && m_horizon < m_lastRound
                && until < m_lastRound)
                m_later = {std::min(std::max(until + 1, 2 * m_horizon), m_lastRound)};
        }
    }

    /// Passes on all that went through the phase in this cell, and did not stay in the cell.
    void leave(int number)
    {
        Phase &phase = m_states[number];
        const Mass mass = std::exchange(phase.passed, {});
        phase.isEntered = false;
        if (phase.winner != Program::undecided) {
            (phase.winner == Program::drawn ? m_odds.draw : m_odds.win[phase.winner]).value +=
                mass.chance;
            for (int fighter = 0; fighter < m_fighters; ++fighter)
                m_odds.health[fighter].value += mass.chance * m_health[fighter];
            if ((m_grownAtEnds += mass.grown) > mostGrown)
                m_later = {m_lastRound};
        } else if (!phase.turn) {
            m_odds.rounds.value += mass.chance;
        } else if (phase.outcomes) {
            phase.outcomes->weight += mass.chance;
            passOnBlows(number, *phase.turn, mass);
        }
    }

    void passOnBlows(int number, const Turn &turn, Mass mass)
    {
        m_budget.spend(turn.blows.size() * (2 + m_fighters));
        const int *change = turn.healthChanges.data();
        for (const Turn::Way &way : turn.blows) {
            const int along = std::max(m_health[0] + *change++, 0);
            int row = 0;
            for (int fighter = 1; fighter < m_fighters; ++fighter)
                row += m_strides[fighter] * std::max(m_health[fighter] + *change++, 0);
            if (row > m_row || (row == m_row && along >= m_health[0])) [[unlikely]] {
                m_hasRisen = true;
                m_hasRisenInRow |= row == m_row;
            }
            lineOf(next(number, way.effect), row)[along].add(mass, way.chance);
        }
    }

    int next(int number, int effect)
    {
        std::vector<int> &byEffect = m_states[number].byEffect;
        if (effect >= countOf(byEffect)) [[unlikely]] {
            takeRoom((effect + 1 - byEffect.size()) / 4);
            byEffect.resize(effect + 1, Phases::nobody);
        }
        if (byEffect[effect] == Phases::nobody) [[unlikely]]
            byEffect[effect] = known(m_phases.afterTurn(number, m_effects[effect]));
        return byEffect[effect];
    }

    const Turn &noTurn()
    {
        if (m_noTurn.idle.empty())
            m_noTurn.idle.push_back({m_effects.numberOf(std::vector<int>(m_columns.size())), 1});
        return m_noTurn;
    }

    const Turn &turnFor(const Outcomes &outcomes)
    {
        const auto [found, isNew] = m_turns.try_emplace(outcomes.number);
        Turn &turn = found->second;
        std::vector<int> effect;
        for (size_t way = 0; isNew && way < outcomes.chances.size(); ++way) {
            m_budget.spend(30 + 2 * m_columns.size());
            const std::span<const int> changes = outcomes.changesOf(way);
            const std::span<const int> ofHealth =
                changes.subspan(Program::healthColumn(0), m_fighters);
            effect.assign(changes.begin(), changes.end());
            std::fill_n(&effect[Program::healthColumn(0)], m_fighters, 0);
            const bool isIdle = std::ranges::count(ofHealth, 0) == m_fighters;
            (isIdle ? turn.idle : turn.blows)
                .push_back({m_effects.numberOf(effect), outcomes.chances[way]});
            if (!isIdle)
                appendAll(turn.healthChanges, ofHealth);
        }
        return turn;
    }

    const Program &m_program;
    OutcomeCache &m_cache;
    Budget &m_budget;
    const int m_horizon;
    const int m_lastRound;
    const int m_fighters;
    const int m_width;
    const double m_growth; ///< z
    Phases m_phases;
    std::deque<Phase> m_states; ///< by phase
    RowSet m_effects{static_cast<size_t>(m_program.sharedColumns())};
    std::unordered_map<int, Turn> m_turns;
    Turn m_noTurn;
    std::vector<int> m_strides;
    std::vector<std::vector<int>> m_phasesInRow; ///< that have a line there
    size_t m_cells = 0;

    int m_row = 0;
    std::vector<int> m_health;
    std::vector<int> m_columns;
    std::vector<int> m_queue;
    std::vector<int> m_inHand;
    std::vector<int> m_entered;
    bool m_hasRisen = false;
    bool m_hasRisenInRow = false;

    Odds m_odds;
    double m_grownAtEnds = 0;
    std::optional<LaterHorizon> m_later;
};

} // namespace

std::variant<Odds, LaterHorizon> sweep(const Program &program, const Position &from, int horizon,
                                       OutcomeCache &cache, Budget &budget)
{
    return Sweep(program, from, horizon, cache, budget).run();
}

} // namespace skillwright::sequences
