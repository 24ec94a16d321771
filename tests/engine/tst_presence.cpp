#include "engine/batches/batch.h"
#include "engine/batches/search.h"
#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "engine/replays/standings.h"
#include "tests/support/fights.h"

using namespace skillwright;
using namespace skillwright::testing;

/// Fighters who begin wounded, join late or flee, in plain rounds. A sabre does 10.
class TestPresence : public QObject
{
    Q_OBJECT

    Content m_content;

    /// Amos never hits, and Tarn and Amos's friend never miss.
    LoggedFight withFriend(int amosHealth, const std::string &friendsKeys)
    {
        put(m_content, RecordKind::Scenario, "test",
            "{'name': 'Test', 'sides': [{'fighters': [{'name': 'Ira', " + swordsman(20, 100) + ", "
                + friendsKeys + "}, {'name': 'Amos', " + swordsman(0, amosHealth)
                + "}]}, {'fighters': [{'name': 'Tarn', " + swordsman(20, 25) + "}]}]}");
        return logFight(makeEncounter(m_content, "test", {}), {});
    }

private Q_SLOTS:
    void init() { m_content = sampleContent(); }

    void oneWhoBeginsWoundedKeepsItsMaximum()
    {
        const LoggedFight fight = logFight(
            stage(m_content, swordsman(0, 50) + ", 'start_health': 15", swordsman(20, 50)), {});
        QCOMPARE(fight.log.outcome, (FightOutcome{1, 2}));
        QCOMPARE(std::pair(standingsAfter(fight, 0)[0].health, fight.log.maxHealth[0]),
                 std::pair(15, 50));
        VERIFY_REFUSED("from 1 to 50", stage(m_content, swordsman(0, 50) + ", 'start_health': 51",
                                             swordsman(20, 50)));
    }

    void aLatecomerNeitherActsNorIsAttackedUntilItJoins()
    {
        const LoggedFight fight = withFriend(100, "'joins_in': 3");
        QCOMPARE(fight.log.outcome, (FightOutcome{0, 5}));
        const std::vector<Standing> atEnd = standingsAfter(fight, countOf(fight.log.events));
        QCOMPARE(std::pair(atEnd[0].health, atEnd[1].health), std::pair(80, 80));
        VERIFY_CONTAINS(qs(transcript(fight, 0)), "Round 3\n  Ira: You join the fight.");
    }

    void aLatecomerDoesNotKeepItsSideFromLosing()
    {
        const LoggedFight fight = withFriend(20, "'joins_in': 3");
        QCOMPARE(fight.log.outcome, (FightOutcome{1, 2}));
        QCOMPARE(findOdds(fight.encounter).win[1].value, 1.0);
        const Encounter unopposed = stage(m_content, "'joins_in': 2", "'health': 1");
        QCOMPARE(runFight(unopposed, {}).outcome, (FightOutcome{1, 1}));
        QCOMPARE(runBatch(unopposed, {1, 10}).wins[1], 10U);
        const Odds odds = findOdds(unopposed);
        QCOMPARE(std::pair(odds.win[1].value, odds.rounds.value), std::pair(1.0, 1.0));
        VERIFY_REFUSED("there from round 1", stage(m_content, "'joins_in': 2", "'joins_in': 3"));
    }

    void oneWhoFleesIsGoneForGood()
    {
        // Ira is at 80 of 100 after two rounds, and so leaves Tarn at 5.
        const LoggedFight fight = withFriend(20, "'flees': {'from_round': 2, 'below_percent': 85}");
        QCOMPARE(fight.log.outcome, (FightOutcome{1, 4}));
        VERIFY_CONTAINS(qs(transcript(fight, {})), "Round 3\n  Ira: Ira flees.");
        const Odds odds = findOdds(fight.encounter);
        QCOMPARE(std::tuple(odds.rounds.value, odds.health[0].value, odds.health[2].value),
                 std::tuple(4.0, 80.0, 5.0));
        QCOMPARE(findFight(fight.encounter, {.event = EventPattern{fleeKind, "Ira"}}, {1, 0, 5}),
                 0U);
    }
};

SKILLWRIGHT_TEST(TestPresence)
#include "tst_presence.moc"
