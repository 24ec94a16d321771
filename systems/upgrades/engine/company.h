#pragma once

#include "systems/parties/engine/milestones.h"
#include "systems/parties/engine/party.h"
#include "systems/upgrades/engine/points.h"
#include "systems/upgrades/engine/upgrades.h"

#include <functional>

namespace skillwright {

/// Why the character cannot wear it; empty if it can.
std::string whyUnwearable(const Item &item, const Character &character, const Content &content);
/// Throws an Error that says so.
void requireWearable(const Item &item, const Character &character, const Content &content);
/// Null if the slot is empty.
const Item *wornIn(const std::string &slot, const Character &character, const Content &content);

enum class Merit { Better, Worse, Same, Mixed };
/// Against what is worn in its slot, by attack and defence.
Merit meritOf(const Item &item, const Character &character, const Content &content);

int resalePrice(const Item &item, const ShopRules &rules);
/// When so many have been hired before.
int hirePrice(int hired, const ShopRules &rules);

/// A party's members, and all that they can do with their purse. Each act throws an Error, having
/// changed nothing, if it is refused. A member goes by its place in the list.
class Company
{
public:
    /// The content must outlive it.
    Company(const Content &content, Party party, std::vector<Character> members);

    const std::vector<Character> &members() const { return m_members; }
    int money() const { return pooledPurse(m_members).money; }
    std::vector<std::string> pack() const { return pooledPurse(m_members).pack; }
    /// 0 while the class's hero is still to join; none if it can have no more.
    std::optional<int> priceOf(const std::string &classId) const;

    /// Into the pack.
    void buy(const std::string &town, const std::string &item);
    /// From the pack, as are the next two.
    void sell(const std::string &item);
    void use(const std::string &item);
    /// Whatever was in its slot goes into the pack.
    void equip(int member, const std::string &item);
    void unequip(int member, const std::string &item);
    void handOver(int from, int to, const std::string &item);

    void changeCareer(int member, const std::function<void(Career &, const PointTree &)> &change);

    void buyService(const std::string &town, const std::string &service);
    /// The newcomer is the last member, and has no id.
    void recruit(const std::string &classId, const std::string &name);
    /// After a battle, which has used up any energy that was brought to it.
    void collect(const Reward &reward);

private:
    const Item &itemCalled(const std::string &id) const;
    const Town &townCalled(const std::string &name) const;
    Purse &purser();
    void pay(int price);
    void earn(int amount);
    void requirePacked(const std::string &item) const;
    void unpack(const std::string &item);
    void refresh(int energy, int experience);

    const Content &m_content;
    const ShopRules &m_rules;
    Party m_party;
    std::vector<Character> m_members;
};

/// "120 money, 200 experience each, Yew Bow".
std::string describe(const Reward &reward, const Content &content);

} // namespace skillwright
