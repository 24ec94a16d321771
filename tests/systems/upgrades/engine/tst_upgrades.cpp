#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/content/item.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/design/review.h"
#include "engine/design/uses.h"
#include "engine/skills/merge.h"
#include "systems/upgrades/engine/company.h"
#include "systems/upgrades/engine/upgrades.h"
#include "tests/systems/upgrades/support/guards.h"

using namespace skillwright;
using namespace skillwright::testing;

class TestUpgrades : public QObject
{
    Q_OBJECT

    using Ids = std::vector<std::string>;

    Content m_content;

    /// Two guards of level 3, and a ranger.
    Company company(int money)
    {
        Company made(m_content, {"Watch"},
                     {makeCharacter(m_content, {"guard"}, "Ada"),
                      makeCharacter(m_content, {"guard"}, "Ben"),
                      makeCharacter(m_content, {"ranger"}, "Cy")});
        made.collect({money, 250});
        return made;
    }
    QString found(const std::string &check) const
    {
        QStringList lines;
        for (const Problem &finding : reviewDesign(m_content)) {
            if (finding.check == check)
                lines << qs(finding.text());
        }
        return lines.join('\n');
    }

private Q_SLOTS:
    void init() { m_content = guardSample(); }

    void eachLevelBringsOnePointAndEachStepCostsOne()
    {
        const UpgradeRules &rules = m_content.rules().parts.get<UpgradeRules>();
        const PointTree tree(m_content, "guard");
        Career career{.experience = 99};
        VERIFY_REFUSED("no point to spend", tree.spend(career, "jab"));
        career.experience = 450;
        QCOMPARE(std::pair(levelOf(career, rules), unspentPoints(career, rules)), std::pair(4, 3));
        tree.spend(career, "reach");
        tree.spend(career, "reach");
        QCOMPARE(unspentPoints(career, rules), 1);
        VERIFY_REFUSED("all of its points", tree.spend(career, "reach"));
        VERIFY_REFUSED("not on this class's", tree.spend(career, "kick"));
    }

    void aNodeNeedsItsLevelAndPointsInItsParent()
    {
        const PointTree tree(m_content, "guard");
        const Node &sweep = *tree.find("sweep");
        QCOMPARE(tree.whyLocked(sweep, {}), "It needs level 2 and 3 points in Jab");
        Career career{700, {{"jab", 2}, {"reach", 1}}};
        VERIFY_REFUSED("It needs 3 points in Jab", tree.spend(career, "sweep"));
        QCOMPARE(tree.whyLocked(*tree.find("barbs"), career), "");
        tree.spend(career, "jab");
        QCOMPARE(tree.whyLocked(sweep, career), "");
    }

    void pointsAreForGoodUnlessTheRulesAllowARespec()
    {
        Career career{700, {{"jab", 2}}};
        VERIFY_REFUSED("for good", PointTree(m_content, "guard").respec(career));
        m_content.project.rules.parts.get<UpgradeRules>().allowsRespec = true;
        PointTree(m_content, "guard").respec(career);
        QCOMPARE(unspentPoints(career, m_content.rules().parts.get<UpgradeRules>()), 4);
    }

    void pointsThatTheTreeHasNoRoomForComeBack()
    {
        Career career{700, {{"gone", 1}, {"reach", 3}}};
        PointTree(m_content, "guard").respec(career);
        QCOMPARE(career.points, (OrderedMap<int>{{"reach", 2}}));
    }

    void replacingANodeByItsChildLeavesOne()
    {
        replaceSkill(m_content, "jab", "sweep");
        const std::vector<Node> &nodes =
            m_content.classes.find("guard")->parts.get<UpgradeTemplate>().nodes;
        QCOMPARE(std::vector(nodes.begin(), nodes.begin() + 2),
                 (std::vector<Node>{{"sweep"}, {"hurl", "sweep", 3}}));
    }

    void aNodeSaysWhatItsNextPointDoesAndTheWayToIt()
    {
        const PointTree tree(m_content, "guard");
        const Career career{700, {{"jab", 2}, {"barbs", 1}}};
        QCOMPARE(tree.nextPoint(*tree.find("jab"), career), "From 120% of attack to 130%");
        QCOMPARE(tree.nextPoint(*tree.find("barbs"), career),
                 "Wounds bleed +2 a second (4 in all)");
        QCOMPARE(tree.nextPoint(*tree.find("sweep"), career),
                 "Learns it: 2 and 110% of attack every 2.0 s, to all within 1 square");
        QCOMPARE(tree.describeWay(*tree.find("hurl"), career),
                 "The cheapest way, at level 9 with 5 points in all, is 1 in Jab, then 3 in Sweep, "
                 "then 1 in Hurl");
    }

    void gearIsBoughtInTownAndSellsBackForHalf()
    {
        Company party = company(60);
        party.buy("Ford", "club");
        VERIFY_REFUSED("costs 40, and the purse holds 35", party.buy("Ford", "coat"));
        VERIFY_REFUSED("does not sell Sabre", party.buy("Ford", "sabre"));
        QCOMPARE(party.pack(), Ids{"club"});
        party.sell("club");
        QCOMPARE(party.money(), 35 + 12);
        VERIFY_REFUSED("no Club in the pack", party.sell("club"));
    }

    void aSlotHoldsOneItemAndHandingDownLosesNone()
    {
        Company party = company(0);
        party.collect({.items = {"club", "pike", "coat"}});
        party.equip(0, "pike");
        party.equip(1, "club");
        party.equip(1, "coat");
        QCOMPARE(meritOf(*m_content.items.find("pike"), party.members()[1], m_content),
                 Merit::Better);
        QCOMPARE(meritOf(*m_content.items.find("club"), party.members()[0], m_content),
                 Merit::Worse);
        VERIFY_REFUSED("Cy cannot wear Pike: it is only for Guard", party.handOver(0, 2, "pike"));
        party.handOver(0, 1, "pike");
        QCOMPARE(party.members()[0].equipment, Ids());
        QCOMPARE(party.members()[1].equipment, (Ids{"coat", "pike"}));
        QCOMPARE(party.pack(), Ids{"club"});
        QCOMPARE(whyUnwearable(*m_content.items.find("pike"),
                               makeCharacter(m_content, {"guard"}, "New"), m_content),
                 "it needs level 3");
    }

    void aHeroIsFreeAndEachHireCostsMoreWhateverItsClass()
    {
        Company party(m_content, {"Watch"}, {});
        party.recruit("guard", "Hero");
        party.collect({2000});
        party.recruit("ranger", "Other hero");
        for (const int price : {100, 125, 156, 195, 244}) {
            const int before = party.money();
            party.recruit("guard", "Hire");
            QCOMPARE(before - party.money(), price);
        }
        QCOMPARE(party.priceOf("ranger"), 305);
        VERIFY_REFUSED("no more of the class Guard", party.recruit("guard", "Sixth"));
        VERIFY_REFUSED("Warrior is not for hire", party.recruit("warrior", "Amos"));
    }

    void servicesAndConsumablesDrawOnThePurseAndLastOneBattle()
    {
        Company party = company(45);
        party.buyService("Ford", "Inn");
        party.buy("Ford", "tonic");
        party.use("tonic");
        QCOMPARE(party.money(), 5);
        QVERIFY(party.pack().empty());
        QCOMPARE(party.members()[2].parts.get<Career>(), (Career{.experience = 255, .energy = 19}));

        party.collect({20, 45, {"coat"}});
        QCOMPARE(party.members()[2].parts.get<Career>(), (Career{.experience = 300}));
        QCOMPARE(std::pair(party.money(), party.pack()), std::pair(25, Ids{"coat"}));
    }

    void theReviewFindsChoicesThatAreNotWorthMaking()
    {
        QVERIFY(checkProject(m_content).empty());
        QCOMPARE(found("no_effect"), "");
        QVERIFY(!found("no_description").contains("Club"));
        QVERIFY(!found("unlearnable").contains("Jab"));
        const Gear club = m_content.items.find("club")->parts.get<Gear>();
        m_content.items.put({.id = "stick", .name = "Stick", .parts = Parts::of(club)});
        m_content.items.update("stick", [](Item &stick) { stick.parts.get<Gear>().attack = 1; });
        m_content.project.rules.parts.get<ShopRules>().towns[0].stock.emplace_back("stick");
        m_content.classes.update("guard", [](Template &guard) {
            for (const char *idle : {"hunt", "hide", "sneak", "listen"})
                guard.parts.get<UpgradeTemplate>().nodes.push_back({idle});
        });
        VERIFY_CONTAINS(found("outclassed"), "Stick");
        VERIFY_CONTAINS(found("no_description"), "Stick");
        VERIFY_CONTAINS(found("no_effect"), "Hunt");
        VERIFY_CONTAINS(found("many_branches"), "one of 6 nodes");
    }
};

SKILLWRIGHT_TEST(TestUpgrades)
#include "tst_upgrades.moc"
