#include "engine/design/ripple.h"

#include "engine/core/limits.h"
#include "engine/core/lists.h"

#include "engine/skills/bases.h"
#include <set>

namespace skillwright {
namespace {

/// Where each old rank stands in the new list. If ranks came or went, its name tells.
std::vector<int> placesOf(const std::vector<Rank> &before, const std::vector<Rank> &after)
{
    std::vector<int> places;
    for (const Rank &rank : before) {
        const auto same = std::ranges::find(after, rank.name, &Rank::name);
        places.push_back(before.size() == after.size() || same == after.end()
                             ? countOf(places)
                             : static_cast<int>(same - after.begin()));
    }
    return places;
}

std::vector<RankShift> shiftsOf(const Ripple &ripple, const std::vector<int> &rankPlaces,
                                int bonusBefore, int bonusAfter)
{
    // A Curr of 0 has no rank.
    std::set<Hundredths> edges{Hundredths::fromRaw(1), Hundredths::fromWhole(limits::number + 1)};
    for (const Ladder *ladder : {&ripple.before, &ripple.after}) {
        for (const int start : ladder->starts) {
            if (start > 0)
                edges.insert(Hundredths::fromWhole(start));
        }
    }
    std::vector<RankShift> shifts;
    for (auto edge = edges.begin(); std::next(edge) != edges.end(); ++edge) {
        const int from = ripple.before.rankAt(*edge);
        const int to = ripple.after.rankAt(*edge);
        const RankShift shift{
            *edge, *std::next(edge) - Hundredths::fromRaw(1), from,
            to,    to * bonusAfter - from * bonusBefore,      to - rankPlaces[from]};
        if (shift.steps != 0 || (from != to && shift.damage != 0))
            shifts.push_back(shift);
    }
    return shifts;
}

} // namespace

std::vector<Ripple> ripplesBetween(const Content &earlier, const Content &later)
{
    const Content before = withWholeTemplates(earlier);
    const Content after = withWholeTemplates(later);
    if (before.rules().ranks.empty() || after.rules().ranks.empty())
        return {};
    const Ladders was(before);
    const Ladders is(after);
    const std::vector<int> rankPlaces = placesOf(was.ranks(), is.ranks());
    std::vector<Ripple> ripples;
    std::unordered_map<std::string, size_t> places;
    for (const SkillDefinition &skill : after.skills) {
        const SkillDefinition *old = before.skills.find(skill.id);
        if (!old || old->isPerk || skill.isPerk)
            continue;
        places[skill.id] = ripples.size();
        Ripple &ripple = ripples.emplace_back(Ripple{skill.id, was.of(skill.id), is.of(skill.id)});
        if (ripple.before.starts != ripple.after.starts)
            ripple.shifts =
                shiftsOf(ripple, rankPlaces, old->rankBonus.damage, skill.rankBonus.damage);
    }
    for (const RecordKind kind : templateKinds) {
        for (const Template &source : after.templates(kind)) {
            const Template *old = before.templates(kind).find(source.id);
            for (int position = 0; old && position < source.skills.size(); ++position) {
                const SkillRow &row = source.skills[position];
                const SkillRow *oldRow = old == &source ? &row : old->skills.find(row.skill);
                const auto place = places.find(row.skill);
                if (!oldRow || place == places.end())
                    continue;
                Ripple &ripple = ripples[place->second];
                const TopShift shift{{kind, source.id},
                                     ripple.before.rankAt(oldRow->values.max),
                                     ripple.after.rankAt(row.values.max)};
                if (rankPlaces[shift.from] != shift.to)
                    ripple.templates.push_back(shift);
            }
        }
    }
    std::erase_if(ripples, [](const Ripple &ripple) {
        return ripple.before.starts == ripple.after.starts && ripple.templates.empty();
    });
    return ripples;
}

} // namespace skillwright
