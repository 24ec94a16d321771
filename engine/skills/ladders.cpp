#include "engine/skills/ladders.h"

#include "engine/content/content.h"
#include "engine/core/lists.h"

#include "engine/skills/bases.h"
#include <cstdint>

namespace skillwright {
namespace {

/// ceil(percent * ceiling / 100), in whole numbers throughout.
int rankStart(Hundredths percent, Hundredths ceiling)
{
    constexpr std::int64_t scale = 1'000'000; // two hundredths and a percentage
    const std::int64_t product = std::int64_t{percent.raw()} * ceiling.raw();
    return static_cast<int>(
        std::clamp<std::int64_t>((product + scale - 1) / scale, 0, INT32_MAX / 100));
}

} // namespace

int Ladder::rankAt(Hundredths value) const
{
    int rank = isPerk ? 0 : std::max(countOf(starts) - 1, 0);
    while (rank > 0 && value.whole() < starts[rank])
        --rank;
    return rank;
}

Ladders::Ladders(const Content &content)
    : m_catalogue(content.skills)
    , m_ranks(content.rules().ranks)
    , m_die(content.rules().die)
{
    const Content whole = withWholeTemplates(content);
    for (const RecordKind kind : templateKinds) {
        for (const Template &source : whole.templates(kind)) {
            for (const SkillRow &row : source.skills) {
                const Hundredths max =
                    std::min(row.values.max, source.caps.valueOr(row.skill, row.values.max));
                Ceiling &ceiling = m_ceilings[row.skill];
                const bool outranked = kind == RecordKind::Race && ceiling.setBy
                                       && ceiling.setBy->kind != RecordKind::Race;
                if (!ceiling.setBy || (!outranked && max > ceiling.value))
                    ceiling = {max, RecordKey{kind, source.id}};
            }
        }
    }
}

Ladders::Ladders(const Rules &rules, const Catalogue &catalogue,
                 const OrderedMap<Hundredths> &ceilings)
    : m_catalogue(catalogue)
    , m_ranks(rules.ranks)
    , m_die(rules.die)
{
    for (const auto &[skill, ceiling] : ceilings)
        m_ceilings[skill].value = ceiling;
}

Ladder Ladders::of(const std::string &skill) const
{
    Ladder ladder{.ceiling = Hundredths::fromWhole(m_die)};
    if (const auto found = m_ceilings.find(skill); found != m_ceilings.end())
        ladder = {.ceiling = found->second.value, .setBy = found->second.setBy};
    const SkillDefinition *definition = m_catalogue.find(skill);
    ladder.isPerk = definition && definition->isPerk;
    for (const Rank &rank : m_ranks)
        ladder.starts.push_back(rankStart(rank.percent, ladder.ceiling));
    return ladder;
}

std::optional<int> Ladders::rankOf(const std::string &skill, Hundredths curr) const
{
    if (!curr.isPositive() || m_ranks.empty())
        return std::nullopt;
    const Ladder ladder = of(skill);
    return ladder.isPerk ? std::nullopt : std::optional(ladder.rankAt(curr));
}

std::string Ladders::rankNameOf(const std::string &skill, Hundredths curr) const
{
    const std::optional<int> rank = rankOf(skill, curr);
    return rank ? m_ranks[*rank].name : std::string();
}

} // namespace skillwright
