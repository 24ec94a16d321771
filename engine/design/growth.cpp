#include "engine/design/growth.h"

#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/trainer.h"

#include <cmath>
#include <map>

namespace skillwright {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// Ways of coming to some point: their chance, their hours weighted by it, and the least hours.
struct Arrivals
{
    double chance = 0;
    double weightedHours = 0;
    double best = never;

    void add(const Arrivals &from, double share, double delay)
    {
        chance += from.chance * share;
        weightedHours += (from.weightedHours + from.chance * delay) * share;
        best = std::min(best, from.best + delay);
    }
};

/// The mean time between gains when a timer that runs out between sittings waits for the next.
double spacingOf(double delay, double hoursADay)
{
    constexpr int gains = 2520;
    constexpr double day = 24;
    if (hoursADay >= day)
        return delay;
    double clock = 0;
    for (int gain = 0; gain < gains; ++gain) {
        clock += delay;
        if (std::fmod(clock, day) > hoursADay + 1e-9)
            clock = std::ceil(clock / day) * day;
    }
    return clock / gains;
}

class Grower
{
public:
    Grower(const Content &content, const Character &character, const GrowthTerms &terms)
        : m_content(content)
        , m_terms(terms)
        , m_ladders(content)
        , m_trainer(content.rules(), content.skills, m_ladders)
        , m_character(character)
        , m_growth(character.skills.size())
    {}

    std::vector<SkillGrowth> grow(const Progress &progress)
    {
        const SkillTree &tree = m_character.skills;
        for (int position = 0; position < tree.size(); ++position) {
            progress.part(position, tree.size()).report(0);
            m_growth[position].ranks.resize(m_ladders.ranks().size());
            if (tree[position].isKnown())
                m_growth[position].known = Wait();
            if (m_growth[position].known)
                growSkill(position);
        }
        return m_growth;
    }

private:
    using Milestones = std::map<Hundredths, Arrivals>;

    struct Way
    {
        Outcome outcome;
        Hundredths amount;
        double chance = 0;
    };

    void growSkill(int position)
    {
        const SkillTree &tree = m_character.skills;
        const SkillRow row = tree[position];
        const Hundredths start = row.isKnown() ? row.curr : row.values.st;
        const std::vector<int> starts = m_ladders.of(row.skill).starts;
        std::map<int, Hundredths> openings;
        for (const int child : tree.childrenOf(position)) {
            const std::optional<Hundredths> point = openingPoint(tree, child);
            // A branch that is overdue on a known skill opens at that skill's next gain.
            if (point && !tree[child].isKnown() && !tree[child].held
                && tree[child].values.st.isPositive())
                openings[child] =
                    row.isKnown() ? std::max(*point, start + Hundredths::fromRaw(1)) : *point;
        }
        Milestones milestones{{row.values.max, {}}};
        for (const int rank : starts)
            milestones[Hundredths::fromWhole(rank)];
        for (const auto &[child, point] : openings)
            milestones[point];
        climb(position, start, milestones);
        m_character.skills[position] = row;

        SkillGrowth &growth = m_growth[position];
        const auto timeOf = [&](Hundredths value) -> std::optional<Wait> {
            const Arrivals &arrivals = milestones.at(value);
            if (value <= start)
                return growth.known;
            if (arrivals.chance < 1 - 1e-9)
                return std::nullopt;
            return *growth.known + Wait{arrivals.best, arrivals.weightedHours};
        };
        growth.cap = timeOf(row.values.max);
        for (size_t rank = 0; rank < starts.size(); ++rank)
            growth.ranks[rank] = timeOf(Hundredths::fromWhole(starts[rank]));
        for (const auto &[child, point] : openings)
            m_growth[child].known = timeOf(point);
    }

    /// Follows the chance of each Curr upwards, and notes when each milestone is passed.
    void climb(int position, Hundredths start, Milestones &milestones)
    {
        constexpr int mostValues = 200'000;
        SkillRow &row = m_character.skills[position];
        const double timer =
            row.timerRuns(m_terms.now)
                ? std::chrono::duration<double, std::ratio<3600>>(*row.timerEnds - m_terms.now)
                      .count()
                : 0;
        std::map<Hundredths, Arrivals> ready{{start, {1, timer, timer}}};
        std::vector<std::pair<Way, double>> ways;
        int waysAt = -1;
        for (int values = 0; !ready.empty() && ready.begin()->first < row.values.max; ++values) {
            if (values == mostValues)
                throw Error(
                    tr("{} takes over {} steps to reach its Max, which is too many to follow",
                       m_content.skills.nameOf(row.skill), showCount(mostValues)));
            const auto [curr, arrivals] = *ready.begin();
            ready.erase(ready.begin());
            row.curr = curr;
            // Checks and formulas see only the whole part.
            if (std::exchange(waysAt, curr.whole()) != curr.whole())
                ways = waysOf(row);
            for (const auto &[way, delay] : ways) {
                const Hundredths next = std::min(curr + way.amount, row.values.max);
                for (auto passed = milestones.upper_bound(curr);
                     passed != milestones.end() && passed->first <= next; ++passed)
                    passed->second.add(arrivals, way.chance, 0);
                ready[next].add(arrivals, way.chance, delay);
            }
        }
    }

    /// With the hours that each costs. An outcome that gains nothing costs none, and is tried
    /// again.
    std::vector<std::pair<Way, double>> waysOf(const SkillRow &row)
    {
        const int die = m_content.rules().die;
        const int faces = std::clamp(row.curr.whole() + m_terms.modifier, 0, die);
        std::vector<std::pair<Way, double>> ways;
        double gainful = 0;
        for (const auto &[outcome, weight] : {std::pair(Outcome::Success, faces),
                                              {Outcome::Failure, die - faces},
                                              {Outcome::Teach, 0}}) {
            const Hundredths amount = m_trainer.ruleFor(row.skill, outcome).amount;
            if (!amount.isPositive()
                || (outcome == Outcome::Teach ? !m_terms.hasTeacher : weight == 0))
                continue;
            const std::chrono::seconds delay = m_trainer.delayFor(m_character, row.skill, outcome);
            const auto [spacing, isNew] = m_spacings.try_emplace(delay);
            if (isNew)
                spacing->second =
                    spacingOf(static_cast<double>(delay.count()) / 3600, m_terms.hoursADay);
            ways.push_back({{outcome, amount, static_cast<double>(weight)}, spacing->second});
            gainful += weight;
        }
        // Lessons are not expected, unless nothing else gives a gain.
        for (auto &[way, delay] : ways)
            way.chance = gainful > 0 ? way.chance / gainful : 1;
        return ways;
    }

    const Content &m_content;
    const GrowthTerms &m_terms;
    Ladders m_ladders;
    Trainer m_trainer;
    Character m_character;
    std::vector<SkillGrowth> m_growth;
    std::map<std::chrono::seconds, double> m_spacings;
};

} // namespace

std::vector<SkillGrowth> timeToGrow(const Content &content, const Character &character,
                                    const GrowthTerms &terms, const Progress &progress)
{
    for (const std::string_view part : {"/rules/die", "/rules/ranks", "/rules/gain"})
        requireUsable(content, {RecordKind::Project, {}}, part);
    return Grower(content, character, terms).grow(progress);
}

std::string showWait(double hours, const GrowthTerms &terms)
{
    return terms.hoursADay >= 24 ? showFixed(hours, 0) + " h" : showFixed(hours / 24, 1) + " d";
}

} // namespace skillwright
