#include "systems/upgrades/engine/company.h"

#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/named.h"
#include "engine/core/text.h"
#include "engine/skills/carrying.h"

#include <climits>

namespace skillwright {

void requireWearable(const Item &item, const Character &character, const Content &content)
{
    if (const std::string why = whyUnwearable(item, character, content); !why.empty())
        throw Error(tr("{} cannot wear {}: {}", character.name, item.name, why));
}

std::string whyUnwearable(const Item &item, const Character &character, const Content &content)
{
    const Gear &gear = item.parts.get<Gear>();
    if (gear.slot.empty())
        return tr("it goes in no slot");
    if (!gear.classes.empty() && !contains(gear.classes, character.lineage.classId)) {
        std::vector<std::string> names;
        names.reserve(gear.classes.size());
        for (const std::string &id : gear.classes)
            names.push_back(content.classes.nameOf(id));
        return tr("it is only for ") + joined(names, ", ");
    }
    const Rules &rules = content.rules();
    return rules.has(upgradesSystem)
                   && levelOf(character.parts.get<Career>(), rules.parts.get<UpgradeRules>())
                          < gear.level
               ? tr("it needs level {}", gear.level)
               : "";
}

const Item *wornIn(const std::string &slot, const Character &character, const Content &content)
{
    for (const std::string &id : character.equipment) {
        if (const Item *item = content.items.find(id); item && item->parts.get<Gear>().slot == slot)
            return item;
    }
    return nullptr;
}

Merit meritOf(const Item &item, const Character &character, const Content &content)
{
    const auto &gear = item.parts.get<Gear>();
    const Item *worn = wornIn(gear.slot, character, content);
    const Gear rival =
        worn && whyUnwearable(*worn, character, content).empty() ? worn->parts.get<Gear>() : Gear();
    const bool gains = gear.attack > rival.attack || gear.defence > rival.defence;
    const bool loses = gear.attack < rival.attack || gear.defence < rival.defence;
    if (gains)
        return loses ? Merit::Mixed : Merit::Better;
    return loses ? Merit::Worse : Merit::Same;
}

int resalePrice(const Item &item, const ShopRules &rules)
{
    return static_cast<int>(1LL * item.parts.get<Gear>().price * rules.sellPercent / 100);
}

int hirePrice(int hired, const ShopRules &rules)
{
    double price = rules.hirePrice;
    for (int count = 0; count < hired; ++count)
        price = std::min(price * (100 + rules.hireRisePercent) / 100, 1.0 * limits::number);
    return static_cast<int>(price);
}

Company::Company(const Content &content, Party party, std::vector<Character> members)
    : m_content(content)
    , m_rules(content.rules().parts.get<ShopRules>())
    , m_party(std::move(party))
    , m_members(std::move(members))
{}

std::optional<int> Company::priceOf(const std::string &classId) const
{
    const auto count = [&](bool isHire, bool ofAnyClass) {
        return static_cast<int>(std::ranges::count_if(m_members, [&](const Character &member) {
            return member.parts.get<Career>().isHire == isHire
                   && (ofAnyClass || member.lineage.classId == classId);
        }));
    };
    if (!contains(m_rules.classes, classId))
        return std::nullopt;
    if (count(false, false) == 0)
        return 0;
    return count(true, false) < m_rules.hiresAClass
               ? std::optional(hirePrice(count(true, true), m_rules))
               : std::nullopt;
}

const Item &Company::itemCalled(const std::string &id) const
{
    requireUsable(m_content, {RecordKind::Project, {}}, "/rules/shops");
    requireUsable(m_content, {RecordKind::Item, id});
    return *m_content.items.find(id);
}

const Town &Company::townCalled(const std::string &name) const
{
    return called(name, m_rules.towns, tr("town"));
}

/// Whoever carries most, so that it stays in one hand.
Purse &Company::purser()
{
    if (m_members.empty())
        throw Error(tr("The party has nobody to carry it"));
    return std::ranges::max_element(m_members, {},
                                    [](const Character &member) {
                                        return std::tuple(member.parts.get<Purse>().money,
                                                          member.parts.get<Purse>().pack.size(),
                                                          !member.parts.get<Career>().isHire);
                                    })
        ->parts.get<Purse>();
}

void Company::pay(int price)
{
    if (price > money())
        throw Error(tr("That costs {}, and the purse holds {}", price, money()));
    for (Character &member : m_members) {
        const int paid = std::clamp(member.parts.get<Purse>().money, 0, std::max(price, 0));
        member.parts.get<Purse>().money -= paid;
        price -= paid;
    }
}

void Company::earn(int amount)
{
    if (money() + amount > limits::number)
        throw Error(tr("The purse cannot hold more than {}", showCount(limits::number)));
    purser().money += amount;
}

void Company::requirePacked(const std::string &item) const
{
    if (!contains(pack(), item))
        throw Error(tr("There is no {} in the pack", m_content.items.nameOf(item)));
}

void Company::unpack(const std::string &item)
{
    requirePacked(item);
    for (Character &member : m_members) {
        if (takeOne(member.parts.get<Purse>().pack, item))
            return;
    }
}

void Company::refresh(int energy, int experience)
{
    for (Character &member : m_members) {
        member.parts.get<Career>().energy =
            std::min(member.parts.get<Career>().energy + energy, limits::number);
        member.parts.get<Career>().experience = std::min<Points>(
            member.parts.get<Career>().experience + experience, limits::experience);
    }
}

void Company::buy(const std::string &town, const std::string &item)
{
    if (!contains(townCalled(town).stock, item))
        throw Error(tr("{} does not sell {}", town, m_content.items.nameOf(item)));
    Purse &purse = purser();
    pay(itemCalled(item).parts.get<Gear>().price);
    purse.pack.push_back(item);
}

void Company::sell(const std::string &item)
{
    requirePacked(item);
    earn(resalePrice(itemCalled(item), m_rules));
    unpack(item);
}

void Company::use(const std::string &item)
{
    const Item &used = itemCalled(item);
    if (used.parts.get<Gear>().energy <= 0)
        throw Error(tr("{} is not something to use up", used.name));
    unpack(item);
    refresh(used.parts.get<Gear>().energy, 0);
}

void Company::equip(int member, const std::string &item)
{
    const Item &wanted = itemCalled(item);
    Character &wearer = m_members.at(member);
    requireWearable(wanted, wearer, m_content);
    unpack(item);
    while (const Item *worn = wornIn(wanted.parts.get<Gear>().slot, wearer, m_content))
        unequip(member, worn->id);
    wearer.equipment.push_back(item);
}

void Company::unequip(int member, const std::string &item)
{
    if (!takeOne(m_members.at(member).equipment, item))
        throw Error(tr("{} has no {}", m_members[member].name, m_content.items.nameOf(item)));
    purser().pack.push_back(item);
}

void Company::handOver(int from, int to, const std::string &item)
{
    requireWearable(itemCalled(item), m_members.at(to), m_content);
    unequip(from, item);
    equip(to, item);
}

void Company::changeCareer(int member,
                           const std::function<void(Career &, const PointTree &)> &change)
{
    Character &character = m_members.at(member);
    change(character.parts.get<Career>(), PointTree(m_content, character.lineage.classId));
}

void Company::buyService(const std::string &town, const std::string &service)
{
    requireUsable(m_content, {RecordKind::Project, {}}, "/rules/shops");
    const Service &bought = called(service, townCalled(town).services, tr("service"));
    pay(bought.price);
    refresh(bought.energy, bought.experience);
}

void Company::recruit(const std::string &classId, const std::string &name)
{
    requireUsable(m_content, {RecordKind::Project, {}}, "/rules/shops");
    const std::optional<int> price = priceOf(classId);
    if (!price)
        throw Error(translated(contains(m_rules.classes, classId)
                                   ? trNoop("The party can hire no more of the class {}")
                                   : trNoop("The class {} is not for hire"),
                               m_content.classes.nameOf(classId)));
    Character newcomer = makeCharacter(m_content, {classId}, name);
    newcomer.parts.get<Party>() = m_party;
    newcomer.parts.get<Career>().isHire =
        std::ranges::any_of(m_members, [&](const Character &member) {
            return !member.parts.get<Career>().isHire && member.lineage.classId == classId;
        });
    pay(*price);
    m_members.push_back(std::move(newcomer));
}

void Company::collect(const Reward &reward)
{
    if (reward.money < 0 || reward.experience < 0)
        throw Error(tr("A reward cannot be below 0"));
    for (const std::string &item : reward.items)
        itemCalled(item);
    earn(reward.money);
    appendAll(purser().pack, reward.items);
    for (Character &member : m_members)
        member.parts.get<Career>().energy = 0;
    refresh(0, reward.experience);
}

std::string describe(const Reward &reward, const Content &content)
{
    std::vector<std::string> parts;
    if (reward.money != 0)
        parts.push_back(tr("{} money", reward.money));
    if (reward.experience != 0)
        parts.push_back(tr("{} experience each", reward.experience));
    for (const std::string &item : reward.items)
        parts.push_back(content.items.nameOf(item));
    return joined(parts, ", ");
}

} // namespace skillwright
