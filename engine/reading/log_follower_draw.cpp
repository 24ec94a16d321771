#include "engine/reading/log_follower.h"

#include <ranges>

namespace skillwright {

namespace {

/// Numbers from 0 up to 1, the same on every machine.
class Shares
{
public:
    explicit Shares(std::uint64_t attempt)
        : m_dice(attempt, 0)
    {}

    double next()
    {
        constexpr int sides = 1 << 30;
        return (m_dice.roll({.label = ++m_drawn}, sides) - 0.5) / sides;
    }

    /// A position among the logarithms of some weights. None if all weigh nothing.
    std::optional<size_t> among(const std::vector<double> &logarithms)
    {
        LogSum total;
        std::optional<size_t> chosen;
        for (size_t index = 0; index < logarithms.size(); ++index) {
            total.add(logarithms[index]);
            if (!total.isZero() && next() < std::exp(logarithms[index] - total.logarithm()))
                chosen = index;
        }
        return chosen;
    }

private:
    KeyedDice m_dice;
    std::uint64_t m_drawn = 0;
};

/// The healths from which that change leads to this one.
Range healthsBefore(int health, int change)
{
    return {health == 0 ? 0 : health - change, health - change};
}

} // namespace

/// From the end backwards, each move is drawn by how likely it is to have given the healths in
/// hand.
std::optional<LogFollower::Dice> LogFollower::draw(std::uint64_t attempt) const
{
    Shares shares(attempt);
    Dice dice;
    double below = shares.next() * chanceIn(0);
    const std::vector<Cloud> &ends = m_nodes[0].clouds;
    const auto end = std::find_if(ends.begin(), ends.end() - 1,
                                  [&](const Cloud &cloud) { return (below -= cloud.chance) < 0; });
    for (const HealthSpread &spread : end->healths)
        dice.healths.push_back(spread.quantile(shares.next()));

    std::vector<const Edge *> path;
    for (int node = 0; m_nodes[node].edges[0].piece >= 0;
         node = m_pieces[path.back()->piece].node) {
        std::vector<double> weights;
        for (const Edge &edge : m_nodes[node].edges) {
            double &weight = weights.emplace_back(edge.logChance);
            for (size_t fighter = 0; fighter < dice.healths.size(); ++fighter)
                weight += std::log(m_pieces[edge.piece].healths[fighter].chanceOf(
                    healthsBefore(dice.healths[fighter], edge.changes[fighter])));
        }
        const std::optional<size_t> chosen = shares.among(weights);
        if (!chosen)
            return std::nullopt;
        const Edge &edge = *path.emplace_back(&m_nodes[node].edges[*chosen]);
        for (size_t fighter = 0; int &health : dice.healths) {
            health = m_pieces[edge.piece]
                         .healths[fighter]
                         .within(healthsBefore(health, edge.changes[fighter]))
                         .quantile(shares.next());
            ++fighter;
        }
    }
    std::ranges::reverse(path);

    const auto moveOf = [this](const Edge *edge) { return m_pieces[edge->piece].move; };
    int round = 0;
    for (auto each = path.begin(); each != path.end(); ++each) {
        const Piece &piece = m_pieces[(*each)->piece];
        if (!piece.move.fighter) {
            std::vector<int> order;
            for (auto turn = each + 1; turn != path.end() && moveOf(*turn).fighter; ++turn)
                order.push_back(*moveOf(*turn).fighter);
            for (const int face :
                 m_orders.facesFor(piece.move.rollCall, order, {attempt, 1}, ++round))
                dice.rolls.push_back({face});
            for (const TimerEnd &timer :
                 m_terms.timerEnds | std::views::take(piece.move.timersEnded))
                dice.timerEnds.try_emplace(timer.skill, round);
        }
        if (piece.move.command) {
            dice.commands[{piece.place, *piece.move.fighter}] = *piece.move.command;
            dice.interventions.push_back({countOf(dice.interventions), *piece.move.fighter,
                                          m_reader->commands(round)[*piece.move.command]});
        }
        if (piece.place == Hearing::notBegun)
            dice.roundsBefore = round - 1;
        m_reading.trails.addTo(dice.rolls, (*each)->trail);
    }
    return dice;
}

} // namespace skillwright
