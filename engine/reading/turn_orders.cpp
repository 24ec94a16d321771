#include "engine/reading/turn_orders.h"

#include "engine/combat/plan.h"
#include "engine/core/lists.h"

#include <algorithm>
#include <numeric>

namespace skillwright {

namespace {

/// The highest face with which a fighter goes after one that threw `face`.
int highestAfter(const TurnOrders::RollCall &call, int fighter, int earlier, int face)
{
    return face + *call[earlier] - *call[fighter] - (fighter < earlier ? 1 : 0);
}

std::vector<int> yetToGo(const TurnOrders::RollCall &call, const std::vector<int> &gone)
{
    std::vector<int> fighters;
    for (int fighter = 0; fighter < countOf(call); ++fighter) {
        if (call[fighter] && !contains(gone, fighter))
            fighters.push_back(fighter);
    }
    return fighters;
}

} // namespace

int TurnOrders::numberOf(const RollCall &call)
{
    appendOnce(m_calls, call);
    return static_cast<int>(std::ranges::find(m_calls, call) - m_calls.begin());
}

const std::vector<std::pair<int, double>> &TurnOrders::next(int call, const std::vector<int> &gone)
{
    const auto [found, isNew] = m_next.try_emplace({call, gone});
    std::vector<std::pair<int, double>> &fighters = found->second;
    if (!isNew)
        return fighters;
    const double soFar = m_die && !gone.empty() ? chanceOf(m_calls[call], gone) : 1;
    for (const int fighter : yetToGo(m_calls[call], gone)) {
        if (!m_die)
            return fighters = {{fighter, 1}};
        std::vector<int> longer = gone;
        longer.push_back(fighter);
        if (const double chance = chanceOf(m_calls[call], longer); chance > 0)
            fighters.emplace_back(fighter, chance / soFar);
    }
    return fighters;
}

double TurnOrders::chanceOf(const RollCall &call, const std::vector<int> &first) const
{
    const int die = *m_die;
    // By face less 1: that the last of them throws it, and those before are in order.
    std::vector<double> chances(die, 1.0 / die);
    for (size_t turn = 1; turn < first.size(); ++turn) {
        std::vector<double> upTo(die);
        for (int face = 1; face <= die; ++face) {
            if (const int highest = highestAfter(call, first[turn], first[turn - 1], face);
                highest >= 1)
                upTo[std::min(highest, die) - 1] += chances[face - 1] / die;
        }
        std::partial_sum(upTo.rbegin(), upTo.rend(), chances.rbegin());
    }
    for (const int other : yetToGo(call, first)) {
        for (int face = 1; face <= die; ++face)
            chances[face - 1] *= std::clamp(highestAfter(call, other, first.back(), face), 0, die)
                                 / static_cast<double>(die);
    }
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

std::vector<int> TurnOrders::facesFor(int number, const std::vector<int> &gone,
                                      const KeyedDice &luck, int round) const
{
    if (!m_die)
        return {};
    const RollCall &call = m_calls[number];
    const std::vector<int> rolling = yetToGo(call, {});
    std::vector<int> faces(call.size());
    const auto givesThatOrder = [&] {
        std::vector<int> order = rolling;
        std::ranges::sort(order, {}, [&](int fighter) {
            return placeByInitiative(fighter, 1, faces[fighter] + *call[fighter]);
        });
        return std::equal(gone.begin(), gone.end(), order.begin());
    };
    // Real throws look like a fight; failing those, each goes as high as it may.
    constexpr int tries = 100;
    for (int nth = 0; nth == 0 || (nth < tries && !givesThatOrder()); ++nth) {
        for (const int fighter : rolling)
            faces[fighter] = luck.roll({{fighter, round}, Purpose::Initiative, nth}, *m_die);
    }
    if (!givesThatOrder()) {
        std::ranges::fill(faces, 1);
        for (size_t turn = 0; turn < gone.size(); ++turn)
            faces[gone[turn]] = turn == 0 ? *m_die
                                          : std::min(highestAfter(call, gone[turn], gone[turn - 1],
                                                                  faces[gone[turn - 1]]),
                                                     *m_die);
    }
    std::vector<int> thrown;
    std::ranges::transform(rolling, std::back_inserter(thrown),
                           [&](int fighter) { return faces[fighter]; });
    return thrown;
}

} // namespace skillwright
