#include "models/design/ripple_report.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/strings.h"

#include <set>

namespace skillwright {
namespace {

std::string rankIn(const Content &content, int rank)
{
    return content.rules().ranks.at(rank).name;
}

std::vector<int> thresholdsOf(const Ladder &ladder)
{
    return {ladder.starts.begin() + 1, ladder.starts.end()};
}

QString showThresholds(const Ladder &ladder)
{
    QStringList starts;
    for (const int start : thresholdsOf(ladder))
        starts << QString::number(start);
    return starts.join(", ");
}

QString namesOf(const std::vector<CharacterSummary> &characters)
{
    constexpr int most = 12;
    QStringList names;
    for (int index = 0; index < std::min(countOf(characters), most); ++index)
        names << qs(characters[index].name);
    return countOf(characters) > most ? RippleReport::tr("%1 characters: %2\u2026")
                                            .arg(qs(showCount(characters.size())), names.join(", "))
                                      : names.join(", ");
}

} // namespace

RippleReport::RippleReport(Content before, Content after, CharacterStore &store,
                           const Progress &progress)
    : m_before(std::move(before))
    , m_after(std::move(after))
{
    std::optional<std::vector<CharacterSummary>> roster;
    const std::vector<Ripple> ripples = ripplesBetween(m_before, m_after);
    for (const Ripple &ripple : ripples) {
        progress.part(countOf(m_entries), countOf(ripples)).report(0);
        Entry &entry = m_entries.emplace_back(Entry{ripple});
        for (const RankShift &shift : ripple.shifts) {
            const std::vector<std::int64_t> keys =
                store.keysWith(ripple.skill, shift.least, shift.most);
            if (keys.empty())
                continue;
            if (!roster)
                roster = store.list();
            Group group{shift};
            std::ranges::copy_if(
                *roster, std::back_inserter(group.characters), [&](const CharacterSummary &each) {
                    return !each.isDeleted && std::ranges::binary_search(keys, each.key);
                });
            if (!group.characters.empty())
                entry.groups.push_back(std::move(group));
        }
    }
}

QString RippleReport::characterSummary(const std::string &skill) const
{
    std::set<std::int64_t> dropping;
    std::set<std::int64_t> gaining;
    std::set<std::int64_t> staying;
    for (const Entry &entry : m_entries) {
        if (!skill.empty() && entry.ripple.skill != skill)
            continue;
        for (const auto &[shift, characters] : entry.groups) {
            for (const CharacterSummary &character : characters)
                (shift.steps < 0   ? dropping
                 : shift.steps > 0 ? gaining
                                   : staying)
                    .insert(character.key);
        }
    }
    QStringList parts;
    if (!dropping.empty())
        parts << (dropping.size() == 1
                      ? tr("1 character drops a rank")
                      : tr("%1 characters drop a rank").arg(qs(showCount(dropping.size()))));
    if (!gaining.empty())
        parts << (gaining.size() == 1
                      ? tr("1 character gains a rank")
                      : tr("%1 characters gain a rank").arg(qs(showCount(gaining.size()))));
    if (!staying.empty())
        parts << (staying.size() == 1 ? tr("1 character's damage bonus changes")
                                      : tr("%1 characters' damage bonuses change")
                                            .arg(qs(showCount(staying.size()))));
    return parts.join(", ");
}

QString RippleReport::summary() const
{
    if (m_entries.empty())
        return tr("No rank moves.");
    int moved = 0;
    std::set<RecordKey> templates;
    for (const auto &[ripple, groups] : m_entries) {
        moved += ripple.before.starts != ripple.after.starts ? 1 : 0;
        for (const TopShift &shift : ripple.templates)
            templates.insert(shift.source);
    }
    const QString characters = characterSummary();
    return tr("%1. Skills whose thresholds move: %2. Templates that top out at another rank: %3.")
        .arg(characters.isEmpty() ? tr("No stored character changes rank") : characters)
        .arg(moved)
        .arg(templates.size());
}

FigureTable RippleReport::table(std::vector<RecordKey> *subjects) const
{
    FigureTable table{{tr("Skill"), tr("Before"), tr("After"), tr("Damage"), tr("Who")}, {}, 5};
    // A rank percent moves every skill, so those in which characters move come first.
    std::vector<Entry> entries = m_entries;
    std::ranges::stable_partition(entries,
                                  [](const Entry &entry) { return !entry.groups.empty(); });
    for (const auto &[ripple, groups] : entries) {
        const auto add = [&, &skill = ripple.skill](const RecordKey &subject,
                                                    const QStringList &cells) {
            table.rows << QStringList{qs(m_after.skills.nameOf(skill))} + cells;
            if (subjects)
                subjects->push_back(subject);
        };
        if (ripple.before.starts != ripple.after.starts)
            add({RecordKind::Skill, ripple.skill}, {showThresholds(ripple.before),
                                                    showThresholds(ripple.after),
                                                    {},
                                                    tr("Everyone's thresholds")});
        for (const auto &[shift, characters] : groups)
            add({RecordKind::Character, characters.front().id},
                {qs(rankIn(m_before, shift.from)), qs(rankIn(m_after, shift.to)),
                 shift.damage == 0 ? QString() : qs(withSign(shift.damage)), namesOf(characters)});
        for (const TopShift &shift : ripple.templates)
            add(shift.source, {qs(rankIn(m_before, shift.from)),
                               qs(rankIn(m_after, shift.to)),
                               {},
                               tr("The highest rank that the %1 %2 can reach")
                                   .arg(qs(translatedNoun(shift.source.kind)),
                                        qs(m_after.nameOf(shift.source)))});
    }
    return table;
}

Json RippleReport::json() const
{
    Json skills = Json::array();
    for (const auto &[ripple, groups] : m_entries) {
        Json templates = Json::array();
        for (const TopShift &shift : ripple.templates)
            templates.push_back({{"kind", nounFor(shift.source.kind)},
                                 {"id", shift.source.id},
                                 {"before", rankIn(m_before, shift.from)},
                                 {"after", rankIn(m_after, shift.to)}});
        Json affected = Json::array();
        for (const auto &[shift, characters] : groups) {
            for (const CharacterSummary &character : characters)
                affected.push_back({{"id", character.id},
                                    {"name", character.name},
                                    {"before", rankIn(m_before, shift.from)},
                                    {"after", rankIn(m_after, shift.to)},
                                    {"damage", shift.damage}});
        }
        skills.push_back({{"skill", ripple.skill},
                          {"before", thresholdsOf(ripple.before)},
                          {"after", thresholdsOf(ripple.after)},
                          {"templates", templates},
                          {"characters", affected}});
    }
    return {{"skills", skills}};
}

} // namespace skillwright
