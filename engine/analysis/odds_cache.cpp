#include "engine/analysis/odds_cache.h"

#include "engine/checks/checks.h"
#include "engine/core/sha256.h"
#include "engine/design/name_walker.h"
#include "engine/records/codec.h"
#include <algorithm>
#include <nlohmann/json.hpp>

namespace skillwright {

namespace {

Content settingOf(Content content)
{
    content.project = {.rules = content.rules()};
    content.scenarios = {};
    for (const RecordKind kind : templateKindsAndBase) {
        Records<Template> kept;
        for (const Template &source : content.templates(kind)) {
            if (source.parts != Parts())
                kept.put({.id = source.id, .parts = source.parts});
        }
        content.templates(kind) = std::move(kept);
    }
    return content;
}

} // namespace

OddsCache::OddsCache(const Content &content)
    : m_setting(settingOf(content))
{
    const NameWalker walker([this](std::optional<RecordKind> kind, const std::string &id,
                                   const Location &, const std::string &) {
        if (kind == RecordKind::Skill)
            m_namedSkills.insert(id);
    });
    Content copy = m_setting;
    forEachRecord(copy, [&]<class Record>(const RecordKey &key, Record &record) {
        if constexpr (std::is_same_v<Record, ProjectInfo> || std::is_same_v<Record, SystemRecord>) {
            if (key.kind == RecordKind::Project || content.hasUseFor(key.kind))
                walker.walk(record);
        }
    });
    for (const SkillDefinition &skill : content.skills) {
        if ((skill.attack || skill.spell) && isUsable(content, {RecordKind::Skill, skill.id}))
            m_usableAttacks.insert(skill.id);
    }
    for (const Item &item : m_setting.items) {
        if (isUsable(content, {RecordKind::Item, item.id}))
            m_usableItems.push_back(&item);
    }
}

OddsCache::Shared OddsCache::serving(const Content &content, const std::vector<Shared> &earlier)
{
    const Content setting = settingOf(content);
    const auto found = std::ranges::find_if(
        earlier, [&](const Shared &cache) { return cache && cache->m_setting == setting; });
    return found != earlier.end() ? *found : std::make_shared<OddsCache>(content);
}

bool OddsCache::matters(const std::string &skill, const std::vector<std::string> &equipment) const
{

    return m_namedSkills.contains(skill) || m_usableAttacks.contains(skill)
           || std::ranges::any_of(equipment, [&](const std::string &id) {
                  const Item *item = m_setting.items.find(id);
                  return item && item->weapon && item->weapon->skill == skill;
              });
}

std::string OddsCache::keyOf(const Character &character, const std::vector<std::string> &equipment,
                             const Ladders &ladders) const
{
    std::string key = joined(equipment, ",") + ';' + joined(character.flags, ",") + ';';
    for (const auto &[stat, value] : character.stats)
        key += format("{} {},", stat, value);
    // Formulas and ranks see only the whole part of a skill.
    for (const SkillRow &row : character.skills) {
        if (row.isKnown() && matters(row.skill, equipment))
            key += format("{} {} {} {} {},", row.skill, row.curr.whole(),
                          ladders.rankOf(row.skill, row.curr).value_or(-1), row.lowestPower(),
                          row.highestPower());
    }
    return character.parts == Parts() ? key
                                      : key + characterToJson({.parts = character.parts}).dump();
}

std::optional<Odds> OddsCache::known(const std::string &key, Effort effort) const
{
    const std::pair place(sha256Of(key), effort);
    const std::scoped_lock lock(m_mutex);
    const auto found = m_odds.find(place);
    return found == m_odds.end() ? std::nullopt : std::optional(found->second);
}

Odds OddsCache::oddsOf(const std::string &key, Effort effort, const std::function<Odds()> &workOut)
{
    constexpr size_t mostKept = 100'000;
    if (std::optional<Odds> odds = known(key, effort))
        return *std::move(odds);
    Odds odds = workOut();
    const std::scoped_lock lock(m_mutex);
    if (m_odds.size() == mostKept)
        m_odds.clear();
    ++m_workedOut;
    return m_odds[{sha256Of(key), effort}] = std::move(odds);
}

Encounter OddsCache::encounterFor(const std::string &plans, const std::function<Encounter()> &make)
{
    constexpr size_t mostKept = 500;
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_encounters.find(plans); found != m_encounters.end())
        return found->second;
    if (m_encounters.size() == mostKept)
        m_encounters.clear();
    return m_encounters.emplace(plans, make()).first->second;
}

int OddsCache::workedOut() const
{
    const std::scoped_lock lock(m_mutex);
    return m_workedOut;
}

} // namespace skillwright
