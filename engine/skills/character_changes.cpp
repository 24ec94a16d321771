#include "engine/skills/character_changes.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"

namespace skillwright {
namespace {

using Link = SkillTree::Link;
using Links = std::vector<Link>;

const Link *findLink(const Links &links, const std::string &skill)
{
    const auto found = std::ranges::find(
        links, skill, [](const Link &link) -> const std::string & { return link.row.skill; });
    return found == links.end() ? nullptr : &*found;
}

/// The skills of `links` that `other` has too, in order.
std::vector<std::string> sharedOrder(const Links &links, const Links &other)
{
    std::vector<std::string> order;
    for (const Link &link : links) {
        if (findLink(other, link.row.skill))
            order.push_back(link.row.skill);
    }
    return order;
}

std::string summary(const SkillRow &row)
{
    return format("Curr {}, St {}, Max {}, GoOn {}", row.curr, row.values.st, row.values.max,
                  showValue(Field::GoOn, row.values.goOn));
}

std::vector<std::string> allStats(const Character &one, const Character &other)
{
    std::vector<std::string> stats = one.stats.keys();
    for (const std::string &stat : other.stats.keys())
        appendOnce(stats, stat);
    return stats;
}

std::optional<int> statOf(const Character &character, const std::string &stat)
{
    const int *value = character.stats.find(stat);
    return value ? std::optional(*value) : std::nullopt;
}

template<class Value>
Value overlaid(const Value &base, const Value &mine, const Value &theirs)
{
    return mine != base ? mine : theirs;
}

Link overlaidLink(const Link &base, const Link &mine, Link theirs)
{
    for (const Field field : allFields)
        theirs.row.set(field,
                       overlaid(base.row.get(field), mine.row.get(field), theirs.row.get(field)));
    theirs.row.held = overlaid(base.row.held, mine.row.held, theirs.row.held);
    theirs.row.timerEnds = overlaid(base.row.timerEnds, mine.row.timerEnds, theirs.row.timerEnds);
    theirs.row.baseline = overlaid(base.row.baseline, mine.row.baseline, theirs.row.baseline);
    theirs.parent = overlaid(base.parent, mine.parent, theirs.parent);
    return theirs;
}

SkillTree overlaidTree(const Links &base, const Links &mine, const Links &theirs)
{
    const auto changed = [&](const Link &link) {
        const Link *old = findLink(base, link.row.skill);
        return !old || old->row != link.row || old->parent != link.parent;
    };
    Links links;
    for (const Link &link : mine) {
        const Link *old = findLink(base, link.row.skill);
        if (const Link *other = findLink(theirs, link.row.skill); old && other)
            links.push_back(overlaidLink(*old, link, *other));
        else if (changed(link))
            links.push_back(link);
    }
    for (const Link &link : theirs) {
        if (!findLink(mine, link.row.skill) && changed(link))
            links.push_back(link);
    }
    for (Link &link : links) {
        if (!findLink(links, link.parent))
            link.parent.clear();
    }
    return SkillTree::fromLinks(std::move(links));
}

} // namespace

std::vector<Difference> differences(const Character &before, const Character &after,
                                    const Content &content)
{
    std::vector<Difference> found;
    const auto compare = [&](const std::string &subject, std::string_view what, const auto &old,
                             const auto &now, auto show) {
        if (old != now)
            found.push_back({subject, std::string(what), show(old), show(now)});
    };
    const auto asIs = [](const std::string &text) { return text; };
    compare({}, "Name", before.name, after.name, asIs);
    for (const std::string &stat : allStats(before, after)) {
        compare({}, stat, statOf(before, stat), statOf(after, stat),
                [](std::optional<int> value) { return value ? std::to_string(*value) : "none"; });
    }
    compare({}, "Flags", before.flags, after.flags,
            [](const auto &flags) { return joined(flags, ", "); });
    compare({}, "Equipment", before.equipment, after.equipment,
            [&](std::vector<std::string> items) {
                for (std::string &item : items)
                    item = content.items.nameOf(item);
                return joined(items, ", ");
            });
    compare({}, "Notes", before.notes, after.notes, asIs);

    const Links oldLinks = before.skills.links();
    const Links newLinks = after.skills.links();
    for (const auto &[row, parent] : newLinks) {
        const std::string name = content.skills.nameOf(row.skill);
        const Link *old = findLink(oldLinks, row.skill);
        if (!old) {
            found.push_back({name, "Added", "", summary(row)});
            continue;
        }
        for (const Field field : allFields)
            compare(name, labelFor(field), old->row.get(field), row.get(field),
                    [&](FieldValue value) { return showValue(field, value); });
        compare(name, "Branches from", old->parent, parent, [&](const std::string &id) {
            return id.empty() ? "nothing" : content.skills.nameOf(id);
        });
        compare(name, "Held", old->row.held, row.held,
                [](bool held) { return held ? "yes" : "no"; });
        compare(name, "Timer", old->row.timerEnds, row.timerEnds,
                [](std::optional<Instant> ends) { return ends ? "set" : "clear"; });
    }
    for (const Link &link : oldLinks) {
        if (!findLink(newLinks, link.row.skill))
            found.push_back(
                {content.skills.nameOf(link.row.skill), "Removed", summary(link.row), ""});
    }
    if (sharedOrder(oldLinks, newLinks) != sharedOrder(newLinks, oldLinks))
        found.push_back({{}, "Order of skills", "", "changed"});
    return found;
}

Character overlayChanges(const Character &base, const Character &mine, const Character &theirs)
{
    Character result = theirs;
    result.name = overlaid(base.name, mine.name, theirs.name);
    result.flags = overlaid(base.flags, mine.flags, theirs.flags);
    result.equipment = overlaid(base.equipment, mine.equipment, theirs.equipment);
    result.notes = overlaid(base.notes, mine.notes, theirs.notes);
    for (const std::string &stat : allStats(mine, theirs)) {
        if (const std::optional<int> value =
                overlaid(statOf(base, stat), statOf(mine, stat), statOf(theirs, stat)))
            result.stats[stat] = *value;
        else
            result.stats.erase(stat);
    }
    result.skills =
        mine.skills == base.skills
            ? theirs.skills
            : overlaidTree(base.skills.links(), mine.skills.links(), theirs.skills.links());
    return result;
}

} // namespace skillwright
