#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/storage/character_store.h"
#include "models/storage/project_folder.h"
#include "systems/parties/models/stored_party.h"
#include "systems/upgrades/models/ledger.h"
#include "tests/systems/upgrades/support/guards.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <rapidcheck.h>
#include <set>

using namespace skillwright;
using namespace skillwright::testing;

class TestLedger : public QObject
{
    Q_OBJECT

    Content m_content = guardSample();
    std::optional<QTemporaryDir> m_folder;
    std::optional<Ledger> m_ledger;

    /// All that a party has, whoever holds it.
    struct Wealth
    {
        int money = 0;
        std::multiset<std::string> items;
        int points = 0; ///< spent and unspent
        int members = 0;

        bool operator==(const Wealth &) const = default;
    };

    Company stored() const
    {
        CharacterStore store(m_folder->path());
        const StoredParty party(store, "Watch");
        return {m_content, party.party(), party.members()};
    }
    Wealth wealth() const
    {
        const Company company = stored();
        Wealth sum{.money = company.money(), .members = countOf(company.members())};
        for (const Character &member : company.members()) {
            sum.items.insert(member.equipment.begin(), member.equipment.end());
            sum.items.insert(member.parts.get<Purse>().pack.begin(),
                             member.parts.get<Purse>().pack.end());
            sum.points += std::max(unspentPoints(member.parts.get<Career>(),
                                                 m_content.rules().parts.get<UpgradeRules>()),
                                   0);
            for (const auto &[node, points] : member.parts.get<Career>().points)
                sum.points += points;
        }
        return sum;
    }
    void deal(const std::function<void(Company &)> &acts)
    {
        m_ledger->deal(m_content, "Watch", "Deal", acts);
    }

    /// Does something to the company, and works out in `expected` what that comes to.
    void actAtRandom(Company &company, Wealth &expected) const
    {
        const std::string item =
            m_content.rules().parts.get<ShopRules>().towns[0].stock[randomBelow(3)];
        const int price = m_content.items.find(item)->parts.get<Gear>().price;
        const int member = randomBelow(countOf(company.members()));
        switch (randomBelow(7)) {
        case 0:
            company.buy("Ford", item);
            expected.money -= price;
            expected.items.insert(item);
            break;
        case 1:
            company.sell(item);
            expected.money += price / 2;
            expected.items.extract(item);
            break;
        case 2:
            company.equip(member, item);
            break;
        case 3:
            company.handOver(member, randomBelow(countOf(company.members())), item);
            break;
        case 4:
            company.unequip(member, item);
            break;
        case 5:
            company.recruit("guard", format("Hire {}", expected.members));
            expected.money -= std::array{100, 125, 156}.at(expected.members++ - 2);
            break;
        default:
            company.changeCareer(member, [](Career &career, const PointTree &tree) {
                if (randomBelow(4) == 0)
                    tree.respec(career);
                else
                    tree.spend(career, tree.nodes()[randomBelow(countOf(tree.nodes()))].skill);
            });
        }
    }

private Q_SLOTS:
    void init()
    {
        m_content.project.rules.parts.get<UpgradeRules>().allowsRespec = true;
        m_folder.emplace();
        ProjectFolder::create(m_folder->path(), "Sample", Rules().die);
        ProjectFolder(m_folder->path()).save(m_content);
        m_ledger.emplace(m_folder->path());
        deal([](Company &company) {
            company.recruit("guard", "Ada");
            company.recruit("ranger", "Cy");
            company.collect({300, 450, {"club", "coat"}});
            company.equip(0, "club");
        });
        m_ledger->undoStack()->clear();
    }

    void moneyItemsAndPointsAreConservedThroughDealsAndUndos()
    {
        const Wealth opening = wealth();
        QCOMPARE(opening, (Wealth{300, {"club", "coat"}, 6, 2}));
        QUndoStack &stack = *m_ledger->undoStack();
        QVERIFY(rc::check([&] {
            stack.setIndex(0);
            stack.clear();
            std::vector<Wealth> expected{opening};
            for (int steps = randomBelow(12); steps >= 0; --steps) {
                const int index = stack.index();
                Wealth next = expected.at(index);
                RC_ASSERT(wealth() == next);
                if (const int choice = randomBelow(6); choice < 2) {
                    stack.setIndex(index + 2 * choice - 1);
                    continue;
                }
                refusal([&] { deal([&](Company &company) { actAtRandom(company, next); }); });
                if (stack.index() > index) {
                    expected.resize(index + 1);
                    expected.push_back(next);
                }
            }
        }));
    }

    void anUndoIsRefusedOnceSomeoneElseHasSpentTheSame()
    {
        deal([](Company &company) { company.buy("Ford", "pike"); });
        Ledger(m_folder->path()).deal(m_content, "Watch", "Theirs", [](Company &company) {
            company.sell("pike");
        });
        const QSignalSpy refused(&*m_ledger, &Ledger::refused);
        m_ledger->undoStack()->undo();
        QCOMPARE(refused.size(), 1);
        QCOMPARE(wealth(), (Wealth{300 - 90 + 45, {"club", "coat"}, 6, 2}));
    }

    void oneWhoLeavesLeavesThePurseBehind()
    {
        CharacterStore store(m_folder->path());
        store.commit(StoredParty(store, "Watch").leave({store.load("Ada")}), {"Dismissed"});
        QCOMPARE(wealth(), (Wealth{300, {"coat"}, 3, 1}));
        QCOMPARE(store.load("Ada").parts.get<Purse>(), Purse());
    }

    void neitherACopyNorAMoveToAnotherPartyChangesThePurse()
    {
        CharacterStore store(m_folder->path());
        Character copy = asAnother(store.load("Ada"));
        copy.name = "Eve";
        store.add(copy);
        QCOMPARE(wealth().money, 300);
        store.commit(StoredParty(store, "Others").join(store, {store.load("Ada")}), {});
        QCOMPARE(wealth().money, 300);
        QCOMPARE(store.load("Ada").parts.get<Party>().name, "Others");
    }

    void whatHasBeenBuiltOnCannotBeTakenBack()
    {
        CharacterStore store(m_folder->path());
        const auto latest = [&] { return store.history({}).front().number; };
        deal([](Company &company) { company.recruit("guard", "Bo"); });
        const std::int64_t hiring = latest();
        deal([](Company &company) { company.handOver(0, 1, "club"); });
        VERIFY_REFUSED("Bo has been given things", store.reversalOf(hiring));

        deal([](Company &company) { company.collect({0, 100, {}}); });
        const std::int64_t reward = latest();
        store.update("Bo", [](Character &bo) { bo.parts.get<Career>().points["jab"] = 1; });
        VERIFY_REFUSED("Bo has spent points", store.reversalOf(reward));
        m_ledger->undoStack()->undo();
        QCOMPARE(store.load("Bo").parts.get<Career>().experience, 100);
    }

    void aRewardIsRevertedOnlyAsAWhole()
    {
        CharacterStore store(m_folder->path());
        store.update("Ada", [](Character &ada) {
            ++ada.parts.get<Career>().experience;
            ada.notes = "Earned";
        });
        const HistoryEntry paid = store.history({.most = 1}).at(0);
        VERIFY_REFUSED("as a whole", store.reversalOf(paid, {paid.changes.at(0)}));
    }

    void pointsAndThePackCountAsUses()
    {
        CharacterStore store(m_folder->path());
        store.update("Ada", [](Character &ada) { ada.parts.get<Career>().points["jab"] = 1; });
        QCOMPARE(store.keysUsing(RecordKind::Skill, "jab").size(), 1U);
        QCOMPARE(store.keysUsing(RecordKind::Item, "coat").size(), 1U);
    }
};

SKILLWRIGHT_TEST(TestLedger)

#include "tst_ledger.moc"
