#include "engine/odds/endings.h"

#include <cmath>

namespace skillwright {
namespace {

/// All the steps from a phase up to the next loss of health, summed.
struct AttritionStep
{
    std::vector<std::pair<const Blow *, double>>
        blows; ///< with how often each is expected to be tried
    double rounds = 0;
};

/// The chances of one row's states that are in one phase, by the health along the line.
struct Lane
{
    int phase = 0;
    std::vector<double> chances;
    const AttritionStep *attritionStep = nullptr; ///< from the band in hand, once it is needed
    std::vector<std::pair<size_t, size_t>>
        along; ///< the step's blows on that fighter, and their lanes
};

/// The round limit R is out of reach if P(T > R) is negligible, where T is the rounds fought. By
/// Markov's inequality, P(T > R) <= E[z^T] / z^R for any z > 1. With z^R = e^55, it is enough that
/// E[z^T] <= e^24, and that holds if each step keeps to its share: 12 in the exponent spread over
/// all the health that there is to lose, and 12 over the fighters who can fall.
constexpr double exponentOfLimit = 55;
constexpr double exponentOfAttritionSteps = 12;

class Attrition
{
public:
    Attrition(Chain chain, int totalHealth)
        : m_chain(std::move(chain))
        , m_spread(m_chain.start)
        , m_along(m_chain.grid.along())
        , m_totalHealth(totalHealth)
        , m_growth(std::exp(exponentOfLimit / std::max(m_chain.roundsLeft, 1)))
    {}

    std::optional<Endings> solve()
    {
        while (!m_spread.empty()) {
            const std::int64_t row = m_spread.topPlace().row;
            const int top = takeRow(row);
            std::vector<int> health = m_chain.grid.healthIn(row);
            for (int high = top, low = 0; high >= 0; high = low - 1) {
                low = health[m_along] = m_chain.grid.fighter(m_along).bandFloor(high);
                if (!crossBand(row, health, low, high))
                    return std::nullopt;
            }
        }
        return m_chain.endings;
    }

private:
    /// Moves a row's lines into lanes, and returns the highest health in them.
    int takeRow(std::int64_t row)
    {
        std::vector<std::pair<int, Spread::Line>> lines;
        int top = 0;
        while (!m_spread.empty() && m_spread.topPlace().row == row) {
            const int phase = m_spread.topPlace().phase;
            top = std::max(top, lines.emplace_back(phase, m_spread.takeTop()).second.all().last());
        }
        m_lanes.clear();
        m_width = top + 1;
        for (const auto &[phase, line] : lines)
            std::ranges::copy(line.chances, &m_lanes[laneFor(phase)].chances[line.first]);
        return top;
    }

    size_t laneFor(int phase)
    {
        const size_t found = std::ranges::find(m_lanes, phase, &Lane::phase) - m_lanes.begin();
        m_chain.budget.spend(found);
        if (found == m_lanes.size()) {
            m_chain.budget.spend(100 + 3 * m_width);
            m_lanes.push_back({phase, std::vector<double>(m_width)});
        }
        return found;
    }

    /// Passes on the chances of one band of a row. False if this method does not suit the fight.
    bool crossBand(std::int64_t row, const std::vector<int> &health, int low, int high)
    {
        const auto bandOf = [&](const Lane &lane) {
            return Stretch{0, lane.chances}.within(low, high);
        };
        HealthBands &bands = m_chain.situations.bandsOf(health);
        if (bands.winner) {
            for (const Lane &lane : m_lanes)
                m_chain.endings.add(bands.winner, health, m_along, bandOf(lane));
            return true;
        }
        for (Lane &lane : m_lanes)
            lane.attritionStep = nullptr;
        for (int left = high; left >= low; --left) {
            for (size_t lane = 0; lane < m_lanes.size(); ++lane) {
                if (m_lanes[lane].chances[left] == 0)
                    continue;
                if (!m_lanes[lane].attritionStep && !enter(lane, bands))
                    return false;
                strikeAlong(m_lanes[lane], left);
            }
        }
        // Blows on the others lead to lower rows, so they can wait until the band is whole.
        for (const Lane &lane : m_lanes) {
            if (!lane.attritionStep)
                continue;
            for (const auto &[blow, tries] : lane.attritionStep->blows) {
                if (blow->target != m_along)
                    m_spread.addAfter(*blow, row, health, bandOf(lane), tries);
            }
        }
        return true;
    }

    bool enter(size_t lane, HealthBands &bands)
    {
        const AttritionStep *attritionStep = attritionStepFrom(bands, m_lanes[lane].phase);
        if (!attritionStep)
            return false;
        std::vector<std::pair<size_t, size_t>> along;
        for (size_t index = 0; index < attritionStep->blows.size(); ++index) {
            if (const Blow &blow = *attritionStep->blows[index].first; blow.target == m_along)
                along.emplace_back(index, laneFor(blow.nextPhase));
        }
        m_lanes[lane].attritionStep = attritionStep;
        m_lanes[lane].along = std::move(along);
        return true;
    }

    void strikeAlong(const Lane &lane, int left)
    {
        const double here = lane.chances[left];
        m_chain.endings.rounds += here * lane.attritionStep->rounds;
        for (const auto &[index, nextLane] : lane.along) {
            const auto &[blow, tries] = lane.attritionStep->blows[index];
            double *into = m_lanes[nextLane].chances.data();
            int after = left + blow->leastChange;
            for (const double chance : blow->chances)
                into[std::max(after++, 0)] += here * tries * chance;
            m_chain.budget.spend(2 * blow->chances.size());
        }
    }

    const AttritionStep *attritionStepFrom(HealthBands &bands, int phase)
    {
        m_chain.budget.spend(100);
        const auto [found, isNew] = m_attritionSteps.try_emplace({&bands, phase});
        return !isNew || sumSteps(found->second, bands, phase) ? &found->second : nullptr;
    }

    /// Follows the steps in which nothing happens until their chance has died away.
    bool sumSteps(AttritionStep &attritionStep, HealthBands &bands, int start)
    {
        struct Share
        {
            double chance = 0;
            double grown = 0; ///< times z for each round begun
        };
        constexpr double negligible = 1e-18;
        constexpr double hopeless = 4;
        std::map<int, Share> shares{{start, {1, 1}}};
        double grownAtBlows = 0;
        for (double rest = 1; rest > negligible;) {
            std::map<int, Share> next;
            rest = 0;
            for (auto [phase, share] : shares) {
                m_chain.budget.spend(100);
                if (m_chain.situations.startsRound(phase)) {
                    attritionStep.rounds += share.chance;
                    share.grown *= m_growth;
                }
                const Step &step = m_chain.situations.stepOf(bands, phase);
                for (const Blow &blow : step.blows) {
                    addTries(attritionStep, blow, share.chance);
                    grownAtBlows += share.grown * blow.chance;
                }
                for (const auto &[after, idle] : step.idle) {
                    next[after].chance += share.chance * idle;
                    next[after].grown += share.grown * idle;
                    rest += share.grown * idle;
                }
            }
            if (rest + grownAtBlows > hopeless)
                return false;
            shares = std::move(next);
        }
        int leastLoss = m_totalHealth;
        for (const auto &[blow, tries] : attritionStep.blows)
            leastLoss = std::min(leastLoss, -blow->mostChange());
        const double mostAttritionSteps =
            static_cast<double>(m_totalHealth) / leastLoss + countOf(bands.floors);
        return leastLoss > 0
               && std::log(grownAtBlows) * mostAttritionSteps <= exponentOfAttritionSteps;
    }

    static void addTries(AttritionStep &attritionStep, const Blow &blow, double tries)
    {
        for (auto &[known, sum] : attritionStep.blows) {
            if (known == &blow) {
                sum += tries;
                return;
            }
        }
        attritionStep.blows.emplace_back(&blow, tries);
    }

    Chain m_chain;
    Spread m_spread;
    const int m_along;
    const int m_totalHealth;
    const double m_growth; ///< z
    std::map<std::pair<const HealthBands *, int>, AttritionStep> m_attritionSteps;
    std::vector<Lane> m_lanes;
    int m_width = 0;
};

} // namespace

std::optional<Endings> solveByAttrition(Chain chain, int totalHealth)
{
    return Attrition(std::move(chain), totalHealth).solve();
}

} // namespace skillwright
