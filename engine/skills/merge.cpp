#include "engine/skills/merge.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/branching.h"
#include "engine/skills/ladders.h"
#include "engine/skills/merge_rules.h"

#include "engine/skills/bases.h"
#include <deque>
#include <unordered_map>

namespace skillwright {
namespace {

/// One template's row for a skill.
struct Listing
{
    RecordKey source;
    const SkillRow *row = nullptr;
    std::string parent;
};

using Listings = std::vector<Listing>;

const Listing &placement(const Listings &listings)
{
    const Listing *place = &listings.front();
    for (const Listing &listing : listings) {
        if (takesOverPlace(listing.parent.empty(), place->parent.empty()))
            place = &listing;
    }
    return *place;
}

/// The best value first; among equals, the earlier template.
std::vector<Offer> rankedOffers(const Listings &listings, Field field, const MergeRules &rules)
{
    std::vector<Offer> offers;
    for (const Listing &listing : listings) {
        if (const FieldValue value = listing.row->get(field))
            offers.push_back({listing.source, *value});
    }
    std::ranges::stable_sort(offers, [&](const Offer &a, const Offer &b) {
        return beats(field, a.value, b.value, rules);
    });
    return offers;
}

class Merger
{
public:
    explicit Merger(const Content &content)
        : m_content(content)
    {
        m_merge.stats = content.rules().stats;
    }

    void add(const RecordKey &key)
    {
        const Template &source = m_sources.emplace_back(wholeTemplate(m_content, key));
        for (const auto &[skill, cap] : source.caps) {
            if (const auto [lowest, isNew] = m_caps.try_emplace(skill, Offer{key, cap});
                cap < lowest->second.value)
                lowest->second = {key, cap};
        }
        for (const auto &[stat, modifier] : source.stats)
            m_merge.stats[stat] += modifier;
        for (const std::string &flag : source.flags)
            appendOnce(m_merge.flags, flag);
        for (int position = 0; position < source.skills.size(); ++position) {
            const SkillRow &row = source.skills[position];
            Listings &listings = m_listings[row.skill];
            if (listings.empty())
                m_order.push_back(row.skill);
            // A skill twice in one template is an error; until it is mended, the first counts.
            if (listings.empty() || listings.back().source != key)
                listings.push_back({key, &row, source.skills.parentSkillOf(position)});
        }
    }

    Merge finish()
    {
        std::vector<SkillTree::Link> links;
        std::unordered_map<std::string, Provenance> provenance;
        links.reserve(m_order.size());
        for (const std::string &skill : m_order)
            links.push_back(mergeRow(m_listings[skill], provenance[skill]));

        SkillTree &tree = m_merge.skills = SkillTree::fromLinks(std::move(links));
        for (const int top : tree.childrenOf(SkillTree::none)) {
            tree[top].curr = tree[top].values.st;
            branchFrom(tree, top);
        }
        for (int position = 0; position < tree.size(); ++position) {
            m_merge.provenance.push_back(std::move(provenance[tree[position].skill]));
            addNotes(position);
        }
        return std::move(m_merge);
    }

private:
    void cap(SkillRow &row, Provenance &provenance)
    {
        const auto found = m_caps.find(row.skill);
        if (found == m_caps.end() || found->second.value >= row.values.max)
            return;
        const Offer &lowest = found->second;
        const Offer beaten = provenance.offers[Field::Max].front();
        const std::string name = m_content.skills.nameOf(row.skill);
        const std::string capper = m_content.nameOf(lowest.source);
        m_merge.notes.push_back(
            {row.skill, beaten.source == lowest.source
                            ? tr("{} is capped at {}, by {}, whose own Max is {}", name,
                                 lowest.value, capper, beaten.value)
                            : tr("{} is capped at {}, by {}; {} has {}", name, lowest.value, capper,
                                 m_content.nameOf(beaten.source), beaten.value)});
        for (const Field field : {Field::St, Field::Max}) {
            if (std::vector<Offer> &offers = provenance.offers[field];
                row.get(field) > lowest.value)
                offers.insert(offers.begin(), lowest);
        }
        applyCap(row.values, lowest.value);
    }

    SkillTree::Link mergeRow(const Listings &listings, Provenance &provenance)
    {
        const Listing &place = placement(listings);
        provenance.placedBy = place.source;
        SkillRow row{.skill = place.row->skill, .extra = place.row->extra};
        // "Opens at" and "held" speak of one particular parent, so they come with it.
        const bool isChild = !place.parent.empty();
        row.held = isChild && place.row->held;
        const Listings withParent = isChild ? Listings{place} : Listings();
        for (const Field field : templateFields) {
            std::vector<Offer> offers = rankedOffers(
                field == Field::OpensAt ? withParent : listings, field, m_content.rules().merge);
            if (!offers.empty()) {
                row.set(field, offers.front().value);
                provenance.offers[field] = std::move(offers);
            }
        }
        // A template that gives only a lowest level lets the spell be cast at that level.
        if (row.values.powerMax)
            row.values.powerMax = std::max(row.lowestPower(), row.highestPower());
        cap(row, provenance);
        row.baseline = Baseline{row.values, place.parent};
        return {std::move(row), place.parent};
    }

    void addNotes(int position)
    {
        const SkillRow &row = m_merge.skills[position];
        noteParents(row.skill);
        // A GoOn with nothing under it delays nothing.
        if (m_merge.skills.endOfBranch(position) > position + 1) {
            noteRaised(position, Field::GoOn, trNoop("{} branches later: at {}, by {}; {} has {}"));
        }
        noteRaised(position, Field::PowerMin,
                   trNoop("{} cannot be cast below power {}, by {}; {} has {}"));
    }

    void noteParents(const std::string &skill)
    {
        const Listings &listings = m_listings[skill];
        const Listing &place = placement(listings);
        const Catalogue &catalogue = m_content.skills;
        const std::string outcome = place.parent.empty()
                                        ? tr("starts known")
                                        : tr("branches from ") + catalogue.nameOf(place.parent);
        for (const Listing &other : listings) {
            if (other.parent == place.parent)
                continue;
            m_merge.notes.push_back(
                {skill, tr("{} {}, by {}; {} branches it from {}", catalogue.nameOf(skill), outcome,
                           m_content.nameOf(place.source), m_content.nameOf(other.source),
                           catalogue.nameOf(other.parent))});
        }
    }

    void noteRaised(int position, Field field, std::string_view pattern)
    {
        const auto &offers = m_merge.provenance[position].offers;
        const auto found = offers.find(field);
        if (found == offers.end())
            return;
        const std::string &skill = m_merge.skills[position].skill;
        const Offer &winner = found->second.front();
        for (const Offer &offer : found->second) {
            if (offer.value >= winner.value)
                continue;
            m_merge.notes.push_back(
                {skill, translated(pattern, m_content.skills.nameOf(skill),
                                   showValue(field, winner.value), m_content.nameOf(winner.source),
                                   m_content.nameOf(offer.source), showValue(field, offer.value))});
        }
    }

    const Content &m_content;
    std::deque<Template> m_sources; ///< the listings point into them
    std::unordered_map<std::string, Offer> m_caps;
    std::vector<std::string> m_order;
    std::unordered_map<std::string, Listings> m_listings;
    Merge m_merge;
};

} // namespace

Merge mergeTemplates(const Content &content, const Lineage &lineage)
{
    Merger merger(content);
    for (const RecordKind kind : templateKinds) {
        if (content.templates(kind).contains(lineage[kind]))
            merger.add({kind, lineage[kind]});
    }
    Merge merge = merger.finish();
    if (std::string reason = whyBarred(content, lineage); !reason.empty())
        merge.notes.insert(merge.notes.begin(), {.message = std::move(reason)});
    return merge;
}

std::string whyBarred(const Content &content, const Lineage &lineage)
{
    for (const RecordKind kind : templateKinds) {
        const Template *source = content.templates(kind).find(lineage[kind]);
        if (!source)
            continue;
        const Bars bars = source->includes.empty()
                              ? source->notWith
                              : wholeTemplate(content, {kind, source->id}).notWith;
        for (const RecordKind other : templateKinds) {
            if (other != kind && !lineage[other].empty() && contains(bars[other], lineage[other]))
                return tr("{} cannot be taken with {}", content.nameOf({kind, lineage[kind]}),
                          content.nameOf({other, lineage[other]}));
        }
    }
    return {};
}

SkillValues suggestedValues(const Content &content, const std::string &skill)
{
    if (const SkillDefinition *definition = content.skills.find(skill);
        definition && definition->isPerk)
        return {.st = Hundredths::fromWhole(1), .max = Hundredths::fromWhole(1)};
    if (const Ladder ladder = Ladders(content).of(skill); ladder.setBy) {
        SkillValues values = wholeTemplate(content, *ladder.setBy).skills.find(skill)->values;
        applyCap(values, ladder.ceiling);
        values.goOn = values.opensAt = std::nullopt;
        return values;
    }
    const int die = content.rules().die;
    SkillValues values{.st = Hundredths::fromWhole(std::max(die / 5, 1)),
                       .max = Hundredths::fromWhole(std::max(die * 3 / 4, 1))};
    if (const SkillDefinition *definition = content.skills.find(skill);
        definition && definition->spell)
        values.powerMin = values.powerMax = 1;
    return values;
}

} // namespace skillwright
