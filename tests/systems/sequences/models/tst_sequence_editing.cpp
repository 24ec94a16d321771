#include "engine/checks/checks.h"
#include "engine/design/switching.h"
#include "engine/narration/narration.h"
#include "engine/odds/odds.h"
#include "engine/replays/replay.h"
#include "models/editing/form_model.h"
#include "models/exchange/roll_list.h"
#include "models/names.h"
#include "models/replays/replay_file.h"
#include "models/storage/project_folder.h"
#include "systems/sequences/models/starting_points.h"
#include "systems/sequences/models/step_model.h"
#include "tests/systems/sequences/support/sequences.h"

#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestSequenceEditing : public QObject
{
    Q_OBJECT

    using Direction = sequences::SequenceEditor::Direction;

    std::optional<QTemporaryDir> m_folder;
    std::optional<Project> m_project;
    std::optional<sequences::SequenceEditor> m_editor;

    /// Each step's formula, with a dot for each condition that it hangs on, and ! in a second
    /// branch.
    std::string shape() const
    {
        std::vector<std::string> words;
        sequences::forEachStep(
            sequences::sequenceIn(*m_editor->record()).steps,
            [&](const auto &step, const sequences::StepPlace &place) {
                words.push_back(
                    std::string(place.nesting,
                                place.pointer.find("else") == std::string::npos ? '.' : '!')
                    + step.formula);
            });
        return joined(words, " ");
    }

private Q_SLOTS:
    void init()
    {
        m_project.reset();
        writeSample(m_folder.emplace().path());
        ProjectFolder(m_folder->path())
            .save(sequenceSample("{'let': 'a', 'be': 1}, {'if': 'a', 'then': [{'harm': 2}], "
                                 "'else': [{'harm': 3}]}, {'harm': 4}"));
        m_editor.emplace(m_project.emplace(m_folder->path()), "turn");
    }

    void aStepMovesThroughEveryPlaceAndBack()
    {
        const std::vector<std::string> shapes{"1 a .2 !3 4",  "1 a .2 !3 !4", "1 a .2 !4 !3",
                                              "1 a .2 .4 !3", "1 a .4 .2 !3", "1 4 a .2 !3",
                                              "4 1 a .2 !3",  "4 1 a .2 !3"};
        std::string pointer = "/steps/2";
        for (const std::string &expected : std::span(shapes).subspan(1)) {
            pointer = m_editor->move(pointer, Direction::Up);
            QCOMPARE(shape(), expected);
        }
        for (int place = 5; place >= 0; --place) {
            pointer = m_editor->move(pointer, Direction::Down);
            QCOMPARE(shape(), shapes[place]);
        }
    }

    void aConditionTakesItsStepsAlongAndEachEditIsUndone()
    {
        const Content before = m_project->content();
        QCOMPARE(m_editor->move({"/steps/1", "/steps/1/then/0"}, {"/steps", 3}), "/steps/2");
        QCOMPARE(shape(), "1 4 a .2 !3");
        VERIFY_REFUSED("inside itself", m_editor->move({"/steps/2"}, {"/steps/2/then", 0}));
        m_editor->paste(m_editor->copied({"/steps/2", "/steps/0"}), {"/steps/2/then", 1});
        QCOMPARE(shape(), "1 4 a .2 .1 .a ..2 !!3 !3");
        m_editor->remove({"/steps/2/then/2", "/steps/2/else"});
        QCOMPARE(shape(), "1 4 a .2 .1");
        VERIFY_REFUSED("is not steps", m_editor->paste("Harm 3", {}));
        m_project->saveContent();
        QCOMPARE(ProjectFolder(m_folder->path()).content(), m_project->content());
        m_project->undoStack()->setIndex(0);
        QCOMPARE(m_project->content(), before);
    }

    void whatReadsANameFollowsIt()
    {
        sequences::Step let = *m_editor->stepAt("/steps/0");
        let.subject = "sure";
        m_editor->replace("/steps/0", let);
        QCOMPARE(shape(), "1 sure .2 !3 4");
        let.formula = "1 +";
        VERIFY_CONTAINS(qs(m_editor->problemsOf("/steps/0", let).at(0).message), "ends too early");
    }

    void statesAndTablesAreTypedIntoForms()
    {
        FormModel rules(*m_project, {});
        rules.append("/rules/sequences/tables");
        rules.setText("/rules/sequences/tables/2/values", "1\t2.5\r\n3\t-4\r\n");
        QCOMPARE(sequences::rulesOf(m_project->content().rules()).tables[2].values,
                 (sequences::TableValues{{{1, 2.5}, {3, -4}}, false}));
        rules.setText("/rules/sequences/tables/2/values", "{ {1, 2},\n  {3, -4}, };");
        QCOMPARE(sequences::rulesOf(m_project->content().rules()).tables[2].values,
                 (sequences::TableValues{{{1, 2}, {3, -4}}, false}));
        rules.setText("/rules/sequences/tables/2/values", "1\n2\n3");
        QCOMPARE(sequences::rulesOf(m_project->content().rules()).tables[2].values,
                 (sequences::TableValues{{{1, 2, 3}}}));
        FormModel duel(*m_project, {RecordKind::Scenario, "duel"});
        const std::string amos = "/sides/0/fighters/0";
        duel.append(amos + "/states");
        duel.append(amos + "/states");
        duel.append(amos + "/orders");
        QCOMPARE(duel.choicesAt(amos + "/states/0/value").size(), 2);
        duel.setText(amos + "/states/0/value", "wild");
        duel.setText(amos + "/states/1/value", "3");
        QCOMPARE(
            m_project->content()
                .scenarios.find("duel")
                ->sides[0]
                .fighters[0]
                .parts.get<sequences::SequenceFighter>(),
            (sequences::SequenceFighter{{{"stance", {"wild"}}, {"stamina", {"3"}}}, {{"turn"}}}));
    }

    void aStartingPointKeepsWhatItDoesNotReplace()
    {
        Content content = sequenceSample();
        putSequence(content, "shout", "{'set': 'rest', 'to': 2}");
        sequences::StartingPoints::apply("diku", content);
        QVERIFY(content.contains({sequences::sequenceKind, "shout"}));
        QVERIFY(checkRecord(content, {sequences::sequenceKind, "shout"}).empty());
        switchOff(content.project.rules, sequences::sequencesSystem);
        switchOn(content.project.rules, sequences::sequencesSystem);
        QVERIFY(content.rules().combat.mode == sequences::sequencesMode);
    }

    void everyStartingPointIsAContestWithExactOdds()
    {
        const auto entries = sequences::StartingPoints::all();
        QCOMPARE(entries.size(), 7);
        for (const auto &entry : entries) {
            Content content = entry.id.isEmpty() ? sampleContent() : Content();
            sequences::StartingPoints::apply(entry.id, content);
            for (const Problem &problem : Names::allProblems(content))
                QFAIL(qPrintable(entry.name + ": " + qs(problem.text())));
            const Odds odds = findOdds(makeEncounter(content, (*content.scenarios.begin()).id, {}));
            QVERIFY2(odds.isExact() && odds.win[0].value > 0.2 && odds.win[0].value < 0.8,
                     qPrintable(entry.name + qs(showChance(odds.win[0]))));
        }
    }

    void aFightComesBackFromItsReplayAndFromItsCopiedLog()
    {
        QVERIFY(rc::check([&] {
            Encounter encounter = randomSequenceEncounter();
            encounter.scenario.maxRounds = std::min(encounter.scenario.maxRounds, 4);
            FightScript script{3};
            script.intervene({0, 1, Parts::of(sequences::GivenOrder{1, "blow", true})});
            const LoggedFight fight = logFight(encounter, script);
            ReplayFile::write(m_folder->filePath("fight"), fight, "Sample");
            const LoggedFight read = ReplayFile::read(m_folder->filePath("fight")).fight;
            RC_ASSERT(read.log == fight.log && read.script == script);
            RC_ASSERT(!firstDivergence(read, logFight(read.encounter, read.script)));
            RC_PRE(!fight.log.rolls.empty());
            script.seed = 99;
            RC_ASSERT(
                runFight(encounter,
                         RollList::rebuild(encounter, script, qs(transcript(fight, {}))).script)
                    .events
                == fight.log.events);
        }));
    }
};

SKILLWRIGHT_TEST(TestSequenceEditing)
#include "tst_sequence_editing.moc"
