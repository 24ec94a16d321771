#include "engine/characters/new_character.h"
#include "engine/combat/fight.h"
#include "engine/content/skill_definition.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/parts.h"
#include "engine/skills/tree_edits.h"
#include "models/editing/form_model.h"
#include "models/editing/named_records.h"
#include "models/editing/roster.h"
#include "models/items/fight_log_model.h"
#include "models/items/navigator_model.h"
#include "models/items/project_tables.h"
#include "models/items/roles.h"
#include "models/items/skill_tree_model.h"
#include "tests/support/sample.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThreadPool>

#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

class TestEditing : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Project> m_project;
    const RecordKey m_ranger{RecordKind::Class, "ranger"};
    const QList<Field> m_fields{Field::St, Field::Max, Field::GoOn};

    const SkillTree &rangerTree() const
    {
        return m_project->content().classes.find("ranger")->skills;
    }

    static void editAtRandom(TreeEditor &editor, const SkillTree &tree)
    {
        const int row = randomBelow(tree.size() + 1) - 1;
        const int choice = row < 0 ? 0 : randomBelow(6);
        if (choice == 0)
            editor.add("Skill " + QString::number(randomBelow(9)), row);
        else if (choice == 1)
            editor.setValue({row}, templateFields.at(randomBelow(templateFields.size())),
                            QString::number(randomBelow(20)));
        else if (choice == 2)
            editor.remove({row});
        else if (choice == 3)
            editor.move({row}, static_cast<TreeEditor::Direction>(randomBelow(4)));
        else if (choice == 4)
            editor.move({row}, randomBelow(tree.size()), SkillTree::none);
        else
            editor.setHeld({row}, !tree[row].held);
    }

private Q_SLOTS:
    void init()
    {
        m_project.reset();
        writeSample(m_folder.emplace().path());
        m_project.emplace(m_folder->path());
    }
    void cleanupTestCase() { m_project.reset(); }

    void undoingAnyRunOfEditsRestoresEverything()
    {
        CharacterDraft &draft = m_project->roster().open(
            m_project->roster().add(makeCharacter(sampleContent(), {"ranger"}, "Tarn")));
        TemplateSource ofTemplate(*m_project, m_ranger);
        CharacterSource ofCharacter(*m_project, draft);
        std::array editors{TreeEditor(ofTemplate), TreeEditor(ofCharacter)};
        QVERIFY(rc::check([&] {
            for (int edits = randomBelow(15); edits > 0; --edits) {
                const int which = randomBelow(2);
                editAtRandom(editors.at(which),
                             which == 0 ? ofTemplate.shown() : ofCharacter.shown());
                if (const std::vector<std::string> ids = m_project->content().items.ids();
                    randomBelow(6) == 0)
                    m_project->remove(
                        m_project->duplicate({RecordKind::Item, ids[randomBelow(countOf(ids))]}));
            }
            const Content edited = m_project->content();
            const Character customised = draft.current();
            const int steps = m_project->undoStack()->index();
            m_project->undoStack()->setIndex(0);
            RC_ASSERT(m_project->content() == sampleContent() && draft.current() == customised);
            m_project->undoStack()->setIndex(steps);
            RC_ASSERT(m_project->content() == edited);
            m_project->undoStack()->setIndex(0);
            draft.undoStack()->setIndex(0);
            RC_ASSERT(draft.current() == draft.stored() && !m_project->isModified());
        }));
    }

    void everyItemModelKeepsTheContract()
    {
        TemplateSource source(*m_project, m_ranger);
        PreviewSource preview(*m_project);
        preview.setLineage({"ranger", "thief", "elf"});
        SkillTreeModel tree(source);
        SkillTreeModel merged(preview);
        NavigatorModel navigator(*m_project, [] { return NavigatorModel::Entries{{"Rules", {}}}; },
                                 {});
        ProblemsModel problems(*m_project);
        RanksModel ranks;
        FightLogModel log;
        for (QAbstractItemModel *model :
             QList<QAbstractItemModel *>{&tree, &merged, &navigator, &problems, &ranks, &log})
            new QAbstractItemModelTester(model, model);

        const Encounter encounter = makeEncounter(sampleContent(), "duel", {});
        log.show(std::make_shared<LoggedFight>(logFight(encounter, {1})), {.viewpoint = 0});
        log.setPosition(3);
        ranks.show(*m_project);
        QVERIFY(tree.setData(tree.indexAt(0, SkillTreeModel::St), "99", Qt::EditRole));
        QCOMPARE(tree.indexAt(0, SkillTreeModel::St).data(SeverityRole).value<Severity>(),
                 Severity::Error);
        QCOMPARE(merged.indexAt(0, SkillTreeModel::St).data(SourceRole).value<RecordKey>(),
                 m_ranger);
        QTRY_COMPARE(problems.rowCount(), 1);
        const std::unique_ptr<QMimeData> dragged(tree.mimeData({tree.indexAt(3)}));
        QVERIFY(tree.dropMimeData(dragged.get(), Qt::MoveAction, 1, 0, tree.indexAt(0)));
        QCOMPARE(outline(rangerTree()), "archery .throw .hunt ..listen ...sneak .fletchery kick");
        QVERIFY(navigator.indexOf(m_project->create(RecordKind::Skill, "Juggling")).isValid());
        ranks.show(*m_project);
        m_project->remove(m_ranger);
        QCOMPARE(tree.rowCount(), 0);
        QVERIFY(!navigator.indexOf(m_ranger).isValid());
    }

    void copiedRowsPasteIntoAnotherTree()
    {
        TemplateSource from(*m_project, m_ranger);
        const QString text = TreeEditor(from).copy({3, 4, 5}, m_fields);
        QCOMPARE(text, "Skill\tSt\tMax\tGoOn\nHunt\t4.0\t12.0\t10.0\n. Listen\t3.0\t14.0\t3.0\n. . "
                       "Sneak\t2.0\t12.0\t\n");
        TemplateSource into(*m_project, m_project->create(RecordKind::Class, "Scout"));
        TreeEditor editor(into);
        QVERIFY(editor.paste(text, {}, m_fields, {}));
        QCOMPARE(into.shown(), rangerTree().branchAt(3));

        QVERIFY(editor.paste("1,5\t9\r\n2\t8\r\n", {1}, m_fields, Field::St));
        QCOMPARE(into.shown()[1].values, (SkillValues{1.5_h, 9.0_h, 3.0_h}));
        QCOMPARE(into.shown()[2].values, (SkillValues{2.0_h, 8.0_h}));
        QVERIFY(editor.paste("7\n\n6\n", {0}, m_fields, Field::GoOn));
        QCOMPARE(into.shown()[1].values.goOn, std::nullopt);
        QCOMPARE(into.shown()[2].values.goOn, 6.0_h);
        const Content before = m_project->content();
        QVERIFY(!editor.paste("Novel\t1\t2\nKick\tlots\t2", {}, m_fields, {}));
        QCOMPARE(m_project->content(), before);

        QVERIFY(editor.add("=1+1", SkillTree::none));
        VERIFY_CONTAINS(editor.copy({3}, m_fields), "\n'=1+1\t");
    }

    void formsEditMapsListsAndOptionalParts()
    {
        FormModel form(*m_project, {RecordKind::Item, "jerkin"});
        form.append("/armour");
        form.setText("/armour/2/value", "4");
        VERIFY_REFUSED("in this list already", form.setText("/armour/2/key", "slashing"));
        VERIFY_REFUSED("not a whole number", form.setText("/armour/0/value", "1.5"));
        VERIFY_REFUSED("Another item is called 'BOW'", form.setText("/name", "BOW"));
        form.removeAt("/armour", 0);
        form.moveUp("/armour", 1);
        form.setPresent("/weapon", true);
        const Item &item = *m_project->content().items.find("jerkin");
        QCOMPARE(item.armour, (OrderedMap<int>{{"blunt", 4}, {"piercing", 5}}));
        QCOMPARE(item.weapon->skill, "");
        VERIFY_CONTAINS(qs(form.problems().at(0).message), "It needs a skill");
        QCOMPARE(m_project->undoStack()->count(), 5);
    }

    void aChangeSaysWhatItTouches()
    {
        ProjectChange last;
        const QObject listener;
        connect(&*m_project, &Project::shownChanged, &listener,
                [&](const ProjectChange &change) { last = change; });
        const RecordKey duel{RecordKind::Scenario, "duel"};
        const RecordKey ranger{RecordKind::Class, "ranger"};

        m_project->edit("Limit", [](Content &content) {
            content.scenarios.update("duel", [](Scenario &scenario) { scenario.maxRounds = 7; });
        });
        QVERIFY(last.records == std::vector{duel});
        QVERIFY(!last.touchesTrees() && last.touchesScenario("duel")
                && !last.touchesScenario("another"));

        m_project->tryOut([](Content &content) {
            content.classes.update("ranger",
                                   [](Template &source) { source.description = "Typed"; });
        });
        QVERIFY(last.records == std::vector{ranger} && last.touchesScenario("another"));
        last = {};
        m_project->endTrial();
        QVERIFY(last.touchesTrees() && !last.touchesRules());

        m_project->saveContent();
        QVERIFY(last.records == std::vector{duel});
    }

    void reloadingKeepsBothSetsOfEdits()
    {
        m_project->create(RecordKind::Skill, "Mine");
        Project other(m_folder->path());
        other.create(RecordKind::Skill, "Theirs");
        other.saveContent();
        VERIFY_REFUSED("changed outside", m_project->saveContent());
        QVERIFY(m_project->clashesWithDisk().isEmpty());
        m_project->reload();
        m_project->saveContent();
        const Catalogue skills = ProjectFolder(m_folder->path()).content().skills;
        QVERIFY(skills.contains("mine") && skills.contains("theirs"));
    }

    void onlyTheLatestJobDelivers()
    {
        BackgroundJob job;
        QList<int> delivered;
        const auto deliver = [&](int result) { delivered << result; };
        job.start(
            [](const Progress &progress) -> int {
                for (;;)
                    progress.report(0.5);
            },
            deliver);
        QTRY_COMPARE(job.progress(), BackgroundJob::fullProgress / 2);
        job.start([](const Progress &) { return 2; }, deliver);
        QTRY_COMPARE(delivered, QList{2});
        QVERIFY(QThreadPool::globalInstance()->waitForDone(5000));
    }

    void aRangeOfDamageIsTypedAsItsDice()
    {
        FormModel(*m_project, {RecordKind::Item, "sabre"}).setText("/weapon/damage", "3-10");
        QCOMPARE(m_project->content().items.find("sabre")->weapon->damage, "1d8+2");
    }

    void pastedRowsAreReadAsImportedOnesAre()
    {
        TemplateSource into(*m_project, m_project->create(RecordKind::Class, "Brawler"));
        TreeEditor editor(into);
        QString said;
        for (const auto signal : {&TreeEditor::refused, &TreeEditor::told})
            connect(&editor, signal, this, [&](const QString &text) { said = text; });
        QVERIFY(
            editor.paste("Skill\tBranches from\tStart\tCap\tBranch at\tNote\n"
                         "Trip\tShove\t1\t6\t\t\nKick\t\t3\t9\t7\t\nShove\tKick\t2\t10\t8\tloud\n",
                         {}, m_fields, {}));
        QCOMPARE(outline(into.shown()), "kick .shove ..trip");
        QCOMPARE(into.shown()[1].values, (SkillValues{2.0_h, 10.0_h, 8.0_h}));
        QCOMPARE(said, "Columns passed over: Note.");
        QVERIFY(editor.paste("skill,max\nShove,11", {}, m_fields, {}));
        QCOMPARE(outline(into.shown()), "kick .shove ..trip");
        QCOMPARE(into.shown()[1].values, (SkillValues{2.0_h, 11.0_h, 8.0_h}));
        for (const auto &[text, why] : QList<std::pair<QString, QString>>{
                 {"Skill\tSt\tTop\nHide\t1\t9",
                  "Line 2: 'Hide' is new to this tree, and no column gives its Max"},
                 {"Skill\tLow\tTop\nHide\t1\t9", "None of these columns is understood: Low, Top"},
                 {"Max\n41\n42", "'41' is a number where a skill's name should be"},
                 {"Hide    1   9", "copy the header row too"}}) {
            QVERIFY(!editor.paste(text, {}, m_fields, {}));
            VERIFY_CONTAINS(said, why);
        }
    }
};

SKILLWRIGHT_TEST(TestEditing)
#include "tst_editing.moc"
