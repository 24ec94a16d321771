#include "engine/odds/spread.h"

namespace skillwright {
namespace {

constexpr size_t cellsInALinesUpkeep = 14;
constexpr size_t mostCells = 16'000'000;

} // namespace

Grid::Grid(const std::vector<PreparedFighter> &fighters)
    : m_fighters(fighters)
    , m_strides(fighters.size())
{
    // Whoever is struck first spends most of the fight somewhere between full health and none.
    m_along = fighters.front().foes.front();
    std::int64_t rows = 1;
    for (int index = 0; index < countOf(fighters); ++index) {
        if (index == m_along)
            continue;
        m_strides[index] = rows;
        if (rows > INT64_MAX / (fighters[index].maxHealth + 1))
            Budget::giveUp();
        rows *= fighters[index].maxHealth + 1;
    }
}

std::int64_t Grid::rowOf(const std::vector<int> &health) const
{
    std::int64_t row = 0;
    for (size_t index = 0; index < health.size(); ++index)
        row += health[index] * m_strides[index];
    return row;
}

std::vector<int> Grid::healthIn(std::int64_t row) const
{
    std::vector<int> health(m_fighters.size());
    for (int index = 0; index < countOf(health); ++index) {
        if (index != m_along)
            health[index] =
                static_cast<int>(row / m_strides[index] % (m_fighters[index].maxHealth + 1));
    }
    return health;
}

Stretch Stretch::within(int low, int high) const
{
    low = std::max(low, first);
    high = std::min(high, last());
    while (low <= high && chances[low - first] == 0)
        ++low;
    while (low <= high && chances[high - first] == 0)
        --high;
    return low > high ? Stretch() : Stretch{low, chances.subspan(low - first, high - low + 1)};
}

Spread::Line Spread::takeTop()
{
    Line line = std::move(m_lines.extract(std::prev(m_lines.end())).mapped());
    m_cells -= line.chances.size() + cellsInALinesUpkeep;
    return line;
}

Spread::Line &Spread::cover(Place place, int low, int high)
{
    const auto [found, isNew] = m_lines.try_emplace(place, Line{low});
    Line &line = found->second;
    const size_t before = line.chances.size();
    if (low < line.first) {
        line.chances.insert(line.chances.begin(), line.first - low, 0);
        line.first = low;
    }
    if (high >= line.first + countOf(line.chances))
        line.chances.resize(high - line.first + 1);
    m_cells += line.chances.size() - before + (isNew ? cellsInALinesUpkeep : 0);
    if (m_cells > mostCells)
        Budget::giveUp();
    m_budget->spend(isNew ? 250 : 80);
    return line;
}

void Spread::add(Place place, Stretch stretch, double weight)
{
    Line &line = cover(place, stretch.first, stretch.last());
    m_budget->spend(stretch.chances.size());
    double *into = &line.chances[stretch.first - line.first];
    for (const double chance : stretch.chances)
        *into++ += weight * chance;
}

void Spread::addAfter(const Blow &blow, std::int64_t row, const std::vector<int> &health,
                      Stretch stretch, double weight)
{
    const int most = m_grid->fighter(blow.target).maxHealth;
    int change = blow.leastChange;
    if (blow.target != m_grid->along()) {
        const int before = health[blow.target];
        for (const double chance : blow.chances) {
            const int moved = healthAfter(before, change++, most) - before;
            if (chance > 0)
                add({row + moved * m_grid->strideOf(blow.target), blow.nextPhase}, stretch,
                    weight * chance);
        }
        return;
    }
    Line &line = cover({row, blow.nextPhase}, healthAfter(stretch.first, change, most),
                       healthAfter(stretch.last(), blow.mostChange(), most));
    m_budget->spend(2 * stretch.chances.size() * blow.chances.size());
    for (const double chance : blow.chances) {
        int before = stretch.first;
        for (const double here : stretch.chances)
            line.chances[healthAfter(before++, change, most) - line.first] +=
                weight * chance * here;
        ++change;
    }
}

} // namespace skillwright
