#include "engine/skills/bases.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace skillwright {

namespace {

using Link = SkillTree::Link;

/// Rows that are laid over one another. A skill keeps the place in the order that it first had.
class Layers
{
public:
    void lay(std::vector<Link> links)
    {
        std::unordered_set<std::string> laid;
        for (Link &link : links) {
            // A skill twice in one template is an error; until it is mended, the first counts.
            if (!laid.insert(link.row.skill).second)
                continue;
            const auto [place, isNew] = m_places.try_emplace(link.row.skill, m_links.size());
            (isNew ? m_links.emplace_back() : m_links[place->second]) = std::move(link);
        }
    }

    /// Its branches take its place.
    void drop(const std::string &skill)
    {
        if (find(skill))
            m_dropped.insert(skill);
    }

    const Link *find(const std::string &skill) const
    {
        const auto found = m_places.find(skill);
        return found == m_places.end() ? nullptr : &m_links[found->second];
    }

    /// Takes the row to the top level if its parent is not there, or descends from it.
    void mendParent(const std::string &skill)
    {
        if (!find(skill))
            return;
        std::string &parent = m_links[m_places.at(skill)].parent;
        const Link *above = find(parent);
        const bool isLost = !above;
        for (size_t steps = 0; above && above->row.skill != skill && steps < m_links.size();
             ++steps)
            above = find(above->parent);
        if (isLost || (above && above->row.skill == skill))
            parent.clear();
    }

    std::vector<Link> links() const
    {
        std::vector<Link> kept;
        kept.reserve(m_links.size());
        for (const Link &link : m_links) {
            if (m_dropped.contains(link.row.skill))
                continue;
            for (Link &copy = kept.emplace_back(link); m_dropped.contains(copy.parent);)
                copy.parent = find(copy.parent)->parent;
        }
        return kept;
    }

private:
    std::vector<Link> m_links;
    std::unordered_map<std::string, size_t> m_places;
    std::unordered_set<std::string> m_dropped;
};

bool isSameRow(Link one, Link other)
{
    one.row.depth = other.row.depth;
    return one.row == other.row && one.parent == other.parent;
}

void layTraits(Template &whole, const Template &layer)
{
    for (const auto &[stat, modifier] : layer.stats)
        whole.stats[stat] = modifier;
    for (const auto &[skill, cap] : layer.caps)
        whole.caps[skill] = cap;
    for (const std::string &flag : layer.flags)
        appendOnce(whole.flags, flag);
    for (const RecordKind kind : templateKinds) {
        for (const std::string &id : layer.notWith[kind])
            appendOnce(whole.notWith[kind], id);
    }
}

/// Makes each base whole once, however many take it in.
class Inheritance
{
public:
    explicit Inheritance(const Content &content)
        : m_content(content)
    {}

    Template whole(const Template &source)
    {
        if (source.includes.empty())
            return source;
        Template result{.id = source.id,
                        .name = source.name,
                        .description = source.description,
                        .portrait = source.portrait,
                        .extra = source.extra,
                        .parts = source.parts};
        for (const std::string &id : source.includes)
            layTraits(result, base(id));
        layTraits(result, source);
        try {
            result.skills = SkillTree::fromLinks(rowsOf(source).links());
        } catch (const Error &) {
            result.skills = source.skills; // together they pass a limit, which the checks report
        }
        return result;
    }

    Layers inherited(const Template &source)
    {
        Layers layers;
        for (const std::string &id : source.includes)
            layers.lay(base(id).skills.links());
        return layers;
    }

    Layers rowsOf(const Template &source)
    {
        Layers layers = inherited(source);
        layers.lay(ownRows(source));
        for (const auto &[skill, parent] : source.under)
            layers.mendParent(skill);
        for (const std::string &skill : source.without) {
            if (!source.skills.find(skill))
                layers.drop(skill);
        }
        return layers;
    }

    const Template &base(const std::string &id)
    {
        // While it is being made it is empty, which is what a circle then takes in.
        const auto [entry, isNew] = m_bases.try_emplace(id);
        if (const Template *found = m_content.bases.find(id); isNew && found) {
            ++m_depth;
            entry->second = m_depth > limits::baseDepth ? Template() : whole(*found);
            --m_depth;
        }
        return entry->second;
    }

private:
    const Content &m_content;
    std::map<std::string, Template> m_bases;
    int m_depth = 0;
};

} // namespace

Template wholeTemplate(const Content &content, const RecordKey &key)
{
    const Template *source = content.templates(key.kind).find(key.id);
    return source ? Inheritance(content).whole(*source) : Template();
}

Content withWholeTemplates(const Content &content)
{
    Content result = content;
    Inheritance inheritance(content);
    for (const RecordKind kind : templateKindsAndBase) {
        for (const Template &source : content.templates(kind)) {
            if (!source.includes.empty())
                result.templates(kind).put(inheritance.whole(source));
        }
    }
    return result;
}

std::vector<std::string> basesBehind(const Content &content, const Template &source)
{
    std::vector<std::string> found;
    std::unordered_set<std::string> seen;
    const auto add = [&](const Template &includer) {
        for (const std::string &id : includer.includes) {
            if (seen.insert(id).second)
                found.push_back(id);
        }
    };
    add(source);
    for (size_t next = 0; next < found.size();) {
        if (const Template *base = content.bases.find(found[next++]))
            add(*base);
    }
    return found;
}

std::map<std::string, std::string> inheritedSkills(const Content &content, const Template &source)
{
    Inheritance inheritance(content);
    std::map<std::string, std::string> givers;
    for (const Link &link : inheritance.inherited(source).links()) {
        const std::string &skill = link.row.skill;
        const Template *giver = &source;
        for (int depth = 0; depth == 0 || (depth < limits::baseDepth && !giver->skills.find(skill));
             ++depth) {
            const auto last = std::find_if(
                giver->includes.rbegin(), giver->includes.rend(),
                [&](const std::string &id) { return inheritance.base(id).skills.find(skill); });
            if (last != giver->includes.rend())
                giver = content.bases.find(*last);
        }
        givers[skill] = giver->id;
    }
    return givers;
}

std::vector<Link> ownRows(const Template &source)
{
    std::vector<Link> links = source.skills.links();
    for (Link &link : links) {
        if (link.parent.empty())
            link.parent = source.under.valueOr(link.row.skill, {});
    }
    return links;
}

void setOwnRows(Template &source, std::vector<Link> links)
{
    std::unordered_set<std::string> own;
    for (const Link &link : links)
        own.insert(link.row.skill);
    OrderedMap<std::string> under;
    for (Link &link : links) {
        if (!link.parent.empty() && !own.contains(link.parent))
            under[link.row.skill] = std::exchange(link.parent, {});
    }
    source.skills = SkillTree::fromLinks(std::move(links));
    source.under = std::move(under);
}

void editWholeTree(Content &content, const RecordKey &key,
                   const std::function<void(SkillTree &)> &change)
{
    const Content before = content; // `change` may add to the catalogue
    content.templates(key.kind).update(key.id, [&](Template &source) {
        if (source.includes.empty()) {
            change(source.skills);
            return;
        }
        Inheritance inheritance(before);
        const SkillTree was = inheritance.whole(source).skills;
        SkillTree tree = was;
        change(tree);
        if (tree == was)
            return;

        const OrderedMap<std::string> wasUnder = source.under;
        Layers wasOwn;
        wasOwn.lay(ownRows(source));
        source.without.clear();
        Layers given = inheritance.inherited(source);
        for (const Link &link : given.links()) {
            if (!tree.find(link.row.skill)) {
                source.without.push_back(link.row.skill);
                given.drop(link.row.skill);
            }
        }
        Layers kept;
        kept.lay(given.links());
        std::vector<Link> own = tree.links();
        std::erase_if(own, [&](const Link &link) {
            const Link *inherited = kept.find(link.row.skill);
            return inherited && isSameRow(*inherited, link) && !source.skills.find(link.row.skill);
        });
        // An own branch of a dropped row stays that, so that it returns when the row is brought
        // back.
        for (Link &link : own) {
            const Link *old = wasOwn.find(link.row.skill);
            std::string landing = old ? old->parent : link.parent;
            while (contains(source.without, landing))
                landing = given.find(landing)->parent;
            if (old && landing == link.parent)
                link.parent = old->parent;
        }
        const auto lay = [&] {
            setOwnRows(source, own);
            return inheritance.whole(source).skills.links();
        };
        Layers result;
        result.lay(lay());
        // An inherited row can land elsewhere, if a dropped parent hands it on to an own row.
        for (const Link &link : tree.links()) {
            if (const Link *landed = result.find(link.row.skill);
                landed && !isSameRow(*landed, link))
                own.push_back(link);
        }
        lay();
        // A row whose parent is lost stays an error until it is dealt with.
        for (const auto &[skill, parent] : wasUnder) {
            const auto isAtTop = [&](const SkillTree &rows, const std::string &id) {
                return rows.find(id) && rows.find(id)->depth == 0;
            };
            if (isAtTop(was, skill) && isAtTop(tree, skill) && !contains(source.without, parent))
                source.under[skill] = parent;
        }
    });
}

void resetToBases(Content &content, const RecordKey &key, const std::vector<std::string> &skills)
{
    const Content before = content;
    content.templates(key.kind).update(key.id, [&](Template &source) {
        const Layers given = Inheritance(before).inherited(source);
        const auto isReset = [&](const std::string &skill) {
            return contains(skills, skill) && given.find(skill);
        };
        std::vector<Link> own = ownRows(source);
        std::erase_if(own, [&](const Link &link) { return isReset(link.row.skill); });
        std::erase_if(source.without, isReset);
        setOwnRows(source, std::move(own));
    });
}

void setIncluded(Content &content, const RecordKey &key, const std::string &base, bool includes)
{
    const Content before = content;
    content.templates(key.kind).update(key.id, [&](Template &source) {
        if (includes) {
            appendOnce(source.includes, base);
            return;
        }
        std::erase(source.includes, base);
        const Layers given = Inheritance(before).inherited(source);
        std::erase_if(source.without, [&](const std::string &skill) { return !given.find(skill); });
        for (const std::string &skill : source.under.keys()) {
            if (!given.find(source.under[skill]))
                source.under.erase(skill);
        }
    });
}

SkillTree sharedRows(const Content &content, const std::vector<RecordKey> &keys)
{
    if (keys.empty())
        return {};
    std::vector<Layers> owns(keys.size());
    for (size_t index = 0; index < keys.size(); ++index)
        owns[index].lay(ownRows(*content.templates(keys[index].kind).find(keys[index].id)));
    std::vector<Link> shared;
    std::unordered_set<std::string> parents{""};
    for (const Link &link : owns.front().links()) {
        const bool isShared = std::ranges::all_of(owns, [&](const Layers &own) {
            const Link *same = own.find(link.row.skill);
            return same && isSameRow(*same, link);
        });
        if (isShared && parents.contains(link.parent)) {
            parents.insert(link.row.skill);
            shared.push_back(link);
        }
    }
    return SkillTree::fromLinks(std::move(shared));
}

void extractBase(Content &content, const std::vector<RecordKey> &keys, Template base)
{
    base.skills = sharedRows(content, keys);
    if (base.skills.empty())
        throw Error(tr("These have no row that is alike in all of them"));
    for (const RecordKey &key : keys) {
        content.templates(key.kind).update(key.id, [&](Template &source) {
            const auto isShared = [&](const std::string &skill) {
                return base.skills.find(skill) != nullptr;
            };
            std::vector<Link> own = ownRows(source);
            std::erase_if(own, [&](const Link &link) { return isShared(link.row.skill); });
            std::erase_if(source.without, isShared);
            setOwnRows(source, std::move(own));
            source.includes.push_back(base.id);
        });
    }
    content.bases.put(std::move(base));
}

} // namespace skillwright
