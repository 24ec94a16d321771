#include "systems/parties/models/stored_party.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/narration/narration.h"
#include "engine/skills/carrying.h"
#include "engine/skills/character_rules.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "systems/parties/engine/milestones.h"

#include <QMap>

namespace skillwright {

namespace {

Revisions revised(const std::vector<Character> &characters,
                  const std::function<void(Character &)> &change)
{
    Revisions revisions;
    for (const Character &before : characters) {
        Character after = before;
        change(after);
        if (after != before)
            revisions.push_back({before, std::move(after)});
    }
    return revisions;
}

struct Maxima
{
    Maxima(const Character &member, const Content &content)
    {
        const Loadout loadout = Loadout::of(member, member.equipment, content);
        healthParts = termsOf(Maximum::Health, member, loadout, content.rules(), content.skills);
        manaParts = termsOf(Maximum::Mana, member, loadout, content.rules(), content.skills);
        for (const MemberHealth &system : systemModels().all<MemberHealth>()) {
            const int more = system.isOn(content.rules())
                                 ? system.from(health(), member, content) - health()
                                 : 0;
            if (more != 0)
                healthParts.push_back({StoredParty::tr("level and traits").toStdString(), more});
        }
    }

    int health() const { return maximumFrom(healthParts, 1); }
    int mana() const { return maximumFrom(manaParts, 0); }

    std::vector<Modifier> healthParts;
    std::vector<Modifier> manaParts;
};

/// "Longsword, Healing Draught ×2".
QString belongingsOf(const Character &member, const Content &content)
{
    QStringList names;
    for (const std::string &id : member.equipment) {
        const auto count = std::ranges::count(member.equipment, id);
        appendOnce(names,
                   qs(content.items.nameOf(id) + (count > 1 ? format(" \u00d7{}", count) : "")));
    }
    return names.join(", ");
}

} // namespace

StoredParty::StoredParty(CharacterStore &store, const QString &name)
{
    if (name.trimmed().isEmpty())
        fail(tr("A party needs a name"));
    for (const auto &[each, ids] : all(store)) {
        for (const std::string &id :
             nameKey(qs(each)) == nameKey(name) ? ids : std::vector<std::string>())
            m_members.push_back(store.load(qs(id)));
    }
    m_party = m_members.empty() ? Party{name.trimmed().toStdString()} : partyOf(m_members);
}

QStringList StoredParty::names(CharacterStore &store)
{
    QMap<QString, QString> byKey;
    for (const auto &[name, ids] : all(store))
        byKey.insert(nameKey(qs(name)), qs(name));
    return byKey.values();
}

void StoredParty::requireMembers() const
{
    if (m_members.empty())
        fail(tr("There is no party '%1'").arg(qs(m_party.name)));
}

void StoredParty::requireNew() const
{
    if (!m_members.empty())
        fail(tr("There is a party called '%1' already").arg(qs(m_party.name)));
}

const Character &StoredParty::member(const QString &name) const
{
    for (const Character &each : m_members) {
        if (nameKey(qs(each.name)) == nameKey(name) || qs(each.id) == name)
            return each;
    }
    fail(tr("%1 has no member '%2'").arg(qs(m_party.name), name));
}

Revisions StoredParty::join(CharacterStore &store, const std::vector<Character> &newcomers) const
{
    std::map<QString, std::vector<Character>> byParty;
    for (const Character &newcomer : newcomers)
        byParty[nameKey(qs(newcomer.parts.get<Party>().name))].push_back(newcomer);
    Revisions revisions;
    for (const auto &[name, group] : byParty) {
        const bool isAnother = !name.isEmpty() && name != nameKey(qs(m_party.name));
        for (Revision revision : isAnother ? StoredParty(store, name).leave(group)
                                           : revised(group, [this](Character &character) {
                                                 character.parts.get<Party>() = m_party;
                                             })) {
            if (revision.after.parts.get<Party>().name.empty())
                revision.after.parts.get<Party>() = m_party;
            revisions.push_back(std::move(revision));
        }
    }
    return revisions;
}

Revisions StoredParty::leave(const std::vector<Character> &leavers) const
{
    const auto leaves = [&](const Character &member) {
        return std::ranges::count(leavers, member.id, &Character::id) > 0;
    };
    const auto heir = std::ranges::find_if_not(m_members, leaves);
    return revised(m_members, [&](Character &member) {
        if (leaves(member)) {
            member.parts.get<Party>() = {};
            member.parts.get<Purse>() =
                heir == m_members.end() ? member.parts.get<Purse>() : Purse();
        }
        for (const Character &leaver :
             heir != m_members.end() && member.id == heir->id ? leavers : std::vector<Character>())
            inherit(member, leaver);
    });
}

Revisions StoredParty::rename(CharacterStore &store, const QString &name) const
{
    if (nameKey(name) != nameKey(qs(m_party.name)))
        StoredParty(store, name).requireNew();
    return revised(m_members, [&](Character &character) {
        character.parts.get<Party>().name = name.trimmed().toStdString();
    });
}

Revisions StoredParty::reach(const std::string &milestone, const Rules &rules) const
{
    std::vector<Character> lifted = m_members;
    reachMilestone(lifted, milestone, rules);
    return revised(m_members,
                   [&](Character &character) { character.parts.get<Party>() = partyOf(lifted); });
}

Revisions StoredParty::drink(const std::vector<Character> &drinkers, const std::string &fountain,
                             const Rules &rules)
{
    return revised(drinkers, [&](Character &character) {
        if (!hasDrunkFrom(character, fountain))
            drinkFrom(character, fountain, rules);
    });
}

Revisions StoredParty::give(const std::vector<Character> &takers, const std::string &item)
{
    return revised(takers, [&](Character &character) { character.equipment.push_back(item); });
}

Revisions StoredParty::take(const std::vector<Character> &holders, const std::string &item)
{
    return revised(holders, [&](Character &character) { takeOne(character.equipment, item); });
}

FigureTable StoredParty::memberTable(const Content &content) const
{
    FigureTable table{{tr("Member"), tr("Class"), tr("Health"), tr("Mana"), tr("Carries")}, {}, 5};
    for (const Character &member : m_members) {
        const Maxima maxima(member, content);
        table.rows << QStringList{
            member.parts.get<Party>() == m_party
                ? qs(member.name)
                : tr("%1 (behind, until any milestone is reached)").arg(qs(member.name)),
            qs(content.nameOf({RecordKind::Class, member.lineage.classId})),
            QString::number(maxima.health()), QString::number(maxima.mana()),
            belongingsOf(member, content)};
    }
    return table;
}

QString StoredParty::explainMaxima(const Character &member, const Content &content)
{
    const Maxima maxima(member, content);
    return tr("%1 has health %2 (%3) and mana %4 (%5).")
        .arg(qs(member.name), QString::number(maxima.health()), qs(showTerms(maxima.healthParts)),
             QString::number(maxima.mana()), qs(showTerms(maxima.manaParts)));
}

FigureTable StoredParty::milestoneTable(const Rules &rules) const
{
    const auto &parties = rules.parts.get<PartyRules>();
    FigureTable table{{tr("Milestone"), tr("Rank"), tr("Reaching it")}, {}, 3};
    for (const auto &[name, rank] : parties.milestones) {
        const qint64 rise = rank - m_party.powerLevel;
        const QString idle =
            contains(m_party.milestones, name) ? tr("Reached") : tr("Does nothing now");
        table.rows << QStringList{
            qs(name), QString::number(rank),
            rise > 0
                ? tr("Health +%1, mana +%2").arg(rise * parties.health).arg(rise * parties.mana)
                : idle};
    }
    return table;
}

FigureTable StoredParty::fountainTable(const Rules &rules) const
{
    FigureTable table{{tr("Fountain"), tr("Health"), tr("Mana"), tr("Drunk by")}, {}, 4};
    for (const Fountain &fountain : rules.parts.get<PartyRules>().fountains) {
        QStringList drinkers;
        for (const Character &member : m_members) {
            if (hasDrunkFrom(member, fountain.name))
                drinkers << qs(member.name);
        }
        table.rows << QStringList{qs(fountain.name), qs(withSign(fountain.health)),
                                  qs(withSign(fountain.mana)), drinkers.join(", ")};
    }
    return table;
}

Json StoredParty::json(const Content &content) const
{
    Json members = Json::array();
    for (const Character &member : m_members) {
        const Maxima maxima(member, content);
        Json fountains = Json::array();
        for (const Fountain &fountain : member.parts.get<PartyCharacter>().fountains)
            fountains.push_back(fountain.name);
        members.push_back({{"id", member.id},
                           {"name", member.name},
                           {"health", maxima.health()},
                           {"mana", maxima.mana()},
                           {"fountains", fountains},
                           {"equipment", member.equipment}});
    }
    const Purse purse = pooledPurse(m_members);
    return {{"name", m_party.name},
            {"money", purse.money},
            {"pack", purse.pack},
            {"power_level", m_party.powerLevel},
            {"milestones", m_party.milestones},
            {"members", members}};
}

std::map<std::string, std::vector<std::string>> StoredParty::all(CharacterStore &store)
{
    std::map<std::string, std::vector<std::string>> members;
    store.database().read([&](sql::Database &database) {
        // Looking for the word first spares most characters from being parsed.
        sql::Statement query(
            database, "SELECT json_extract(details, '$.party.name') AS party, id FROM characters "
                      "JOIN character_details ON character = key WHERE NOT deleted AND "
                      "instr(details, '\"party\"') AND party != '' ORDER BY name_key");
        while (query.step())
            members[query.text(0)].push_back(query.text(1));
    });
    return members;
}

} // namespace skillwright
