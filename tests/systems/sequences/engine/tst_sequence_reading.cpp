#include "engine/analysis/how_often.h"
#include "engine/narration/narration.h"
#include "systems/sequences/engine/content/steps.h"
#include "tests/support/fights.h"
#include "tests/support/reports.h"
#include "tests/systems/sequences/support/sequences.h"

#include <cmath>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// Players' logs, and conditions, where a blow is an opposed roll that may be parried and
/// countered.
class TestSequenceReading : public QObject
{
    Q_OBJECT

    Content m_content;

    Encounter bout(const std::string &amos = "'parry': 12", const std::string &more = "",
                   const std::string &scenario = "'max_rounds': 110")
    {
        return stage(m_content,
                     "'equipment': ['sabre'], 'health': 400, 'skills': {'slashing': 10, " + amos
                         + "}" + more,
                     "'equipment': ['sabre', 'buckler'], 'health': 400, 'skills': {'slashing': 10, "
                     "'parry': 6}",
                     scenario);
    }

    static EventKind kindCalled(std::string_view key)
    {
        return **std::ranges::find(EventKindSpec::all(), key,
                                   [](const EventKindSpec *each) { return each->key; });
    }

private Q_SLOTS:
    void init()
    {
        m_content = sequenceSample("{'do': 'strike'}");
        putSequence(m_content, "strike", R"(
{'roll': 'attack', 'dice': '1d20'}, {'roll': 'dodge', 'dice': '1d20', 'by': 'foe'},
{'let': 'lands', 'be': 'attack + modifiers >= dodge'}, {'exercise': 'weapon', 'success': 'lands'},
{'if': 'lands == 0', 'then': [
  {'say': '{self} misses {foe}.', 'to_self': 'You miss {foe}.', 'to_foe': '{self} misses you.', 'counts_as': 'miss'}, {'stop': true}]},
{'if': 'foe.skills.parry', 'then': [
  {'check': 'parried', 'under': 'foe.skills.parry', 'skill': 'parry', 'by': 'foe'},
  {'if': 'parried', 'then': [
    {'say': '{foe} parries.', 'to_foe': 'You parry.', 'counts_as': 'averted'},
    {'if': 'depth < 2 && parried.roll < 4', 'then': [{'do': 'strike', 'by': 'foe'}]}, {'stop': true}]}]},
{'if': 'foe.has.shield && attack == 1', 'then': [{'say': '{foe} blocks.', 'to_foe': 'You block.'}, {'stop': true}]},
{'roll': 'wound', 'dice': '1d8+1'}, {'harm': 'wound'},
{'if': 'wound > 7', 'then': [{'say': '{self} hits {foe} for {wound}.'}], 'else': [{'say': '{self} hits {foe}.'}]})");
        putSequence(m_content, "taunt", "{'say': '{self} jeers.', 'to_self': 'You jeer.'}");
    }

    void aLogHasTheChanceOfItsLines()
    {
        // Of the 400 pairs of faces, 210 land and 190 do not.
        const Explanation found =
            explainReport(bout(), {"Amos", {{"You miss Tarn."}, {"Tarn hits Amos for 9."}}});
        QVERIFY(
            std::abs(found.log10Chance.value() - std::log10(190.0 / 400 * 210 / 400 * 8 / 20 / 8))
            < 1e-9);
        QVERIFY(std::ranges::all_of(found.fight.value().script.forced, &ForcedRoll::isInferred));
    }

    void whatCannotBeIsSaidWithItsCause()
    {
        const auto why = [&](const std::string &line, const std::string &amos = "'parry': 12") {
            return qs(explainReport(bout(amos), {"Amos", {{"You miss Tarn."}, {line}}}).why);
        };
        QCOMPARE(why("You block."), "Amos has no shield (see step 15 of Strike)");
        QCOMPARE(why("You parry.", "'parry': 0"),
                 "Amos does not know Parry (see step 8 of Strike)");
        QCOMPARE(why("Tarn hits Amos for 16."), "The rules give 8 to 9 for that number");
        VERIFY_CONTAINS(why("Tarn jeers."), "That takes the sequence Taunt");
        VERIFY_CONTAINS(why("You miss Tarn."),
                        "What can come there is \u201cTarn misses you.\u201d");
    }

    void commandsAreInferredIfPlayersTypedSome()
    {
        Report report{"Amos",
                      {{"You miss Tarn."},
                       {"Tarn misses you."},
                       {"You jeer."},
                       {"You miss Tarn."},
                       {"Tarn jeers."},
                       {"You miss Tarn."}}};
        QCOMPARE(explainReport(bout(), report).impossibleAt, 2);
        report.hasCommands = true;
        const Explanation found = explainReport(bout(), report);
        QCOMPARE(found.verdict, LogIs::Ordinary);
        QCOMPARE(found.fight.value().script.interventions.size(), 2U);
        QCOMPARE(reportOf(*found.fight, 0, 0, 6).lines, report.lines);
    }

    void aPromptWithinATurnIsChecked()
    {
        // Tarn's parry, and the counter that follows it, are both in Amos's turn.
        const auto with = [&](int health) {
            return explainReport(bout(), {"Amos",
                                          {{"Tarn parries."},
                                           {.health = health},
                                           {"Tarn hits Amos for 9."},
                                           {"Tarn misses you."}}});
        };
        QVERIFY(with(400).fight);
        QCOMPARE(with(250).impossibleAt, 1);
    }

    void gainsAndBranchesAreLines()
    {
        m_content.project.rules.gain.failure = {1.0_h, 0};
        const Encounter encounter =
            bout("'dual_wield': 4", ", 'class': 'warrior'", "'learning': true, 'max_rounds': 30");
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Report report = reportOf(logFight(encounter, {seed}), 0);
            QCOMPARE(reportOf(explainReport(encounter, report).fight.value(), 0), report);
            const auto gain = std::ranges::find_if(report.lines, [](const ReportedLine &line) {
                return line.text.starts_with("You have gained");
            });
            report.lines.erase(gain);
            QCOMPARE(explainReport(encounter, report).verdict, LogIs::Impossible);
        }
    }

    void anyFightsNarrationIsExplained()
    {
        QVERIFY(rc::check([] { assertIsExplained(randomSequenceEncounter()); }));
    }

    void theChanceOfALogIsHowOftenItComes()
    {
        QVERIFY(rc::check([] { assertChanceIsFrequency(randomSequenceEncounter()); }));
    }

    void fewHonestLogsAreDoubted() { QVERIFY(timesDoubted(bout(), bout(), 200) <= 10); }

    void aPlantedBugIsCaught()
    {
        QVERIFY(timesDoubted(bout(), bout("'parry': 0"), 40) >= 36);
        QVERIFY(timesDoubted(bout(),
                             bout("'parry': 12", ", 'modifiers': [{'reason': 'bug', 'amount': 8}]"),
                             40)
                >= 36);
    }

    void aConditionAsksForAStepOrAMessage()
    {
        const Encounter encounter = bout("'parry': 0", "", "'max_rounds': 1");
        const auto isAbout = [&](const EventPattern &event, double chance) {
            const Estimate found = howOften(encounter, {.event = event}).chance;
            return std::abs(found.value - chance) < 2 * found.margin.value();
        };
        constexpr double parried = 210.0 / 400 * 6 / 20;
        QVERIFY(isAbout({.kind = avertedKind, .against = "Tarn", .defence = "parry"}, parried));
        QVERIFY(isAbout({.kind = kindCalled("step"), .fighter = "Amos", .step = "strike.parried"},
                        parried));
        QVERIFY(isAbout({.kind = kindCalled("step"),
                         .fighter = "Amos",
                         .amount = {20},
                         .step = "strike.attack"},
                        0.05));
        QVERIFY(isAbout({.kind = kindCalled("message"), .against = "Tarn", .says = "you PARRY"},
                        parried));
        VERIFY_CONTAINS(
            qs(howOften(encounter,
                        {.event = {.kind = avertedKind, .against = "Amos", .defence = "parry"}})
                   .whyNever),
            "Amos does not know Parry");
        VERIFY_CONTAINS(
            qs(showHowOften(howOften(encounter, {.event = {.kind = hitKind, .amount = {500}}}))),
            "The amounts that were seen go from");
        VERIFY_REFUSED(
            "Did you mean 'strike.parried'",
            howOften(encounter, {.event = {.kind = kindCalled("step"), .step = "strike.paried"}}));

        const FightCondition blocks{.event = {.kind = kindCalled("message"), .says = "blocks"}};
        const LoggedFight fight =
            logFight(encounter, {1, findFight(encounter, blocks, {1, 0, 100'000}).value()});
        QCOMPARE(narrate(fight.log.events.at(findEvent(fight, blocks).value()), encounter,
                         fight.log, {}),
                 "Tarn blocks.");
    }
};

SKILLWRIGHT_TEST(TestSequenceReading)
#include "tst_sequence_reading.moc"
