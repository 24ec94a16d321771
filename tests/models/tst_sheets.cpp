#include "engine/characters/new_character.h"
#include "engine/skills/bases.h"
#include "models/editing/roster.h"
#include "models/items/record_table_model.h"
#include "models/items/skill_grid_model.h"
#include "tests/support/sample.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace skillwright;
using namespace skillwright::testing;

/// The tables that are edited a block at a time.
class TestSheets : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Project> m_project;

    static QModelIndex cellOf(const RecordTableModel &model, const RecordKey &key,
                              const QString &header)
    {
        int column = 0;
        while (column < model.columnCount()
               && model.headerData(column, Qt::Horizontal, Qt::EditRole) != header)
            ++column;
        return model.index(model.rowOf(key), column);
    }

private Q_SLOTS:
    void init()
    {
        m_project.reset();
        writeSample(m_folder.emplace().path());
        m_project.emplace(m_folder->path());
    }

    void cleanupTestCase() { m_project.reset(); }

    void aBlockIsPastedAsOneStepOrNotAtAll()
    {
        RecordTableModel model(*m_project, RecordKind::Item);
        const QAbstractItemModelTester tester(&model);
        QSignalSpy refusals(&model, &SheetModel::refused);
        const QModelIndex damage = cellOf(model, {RecordKind::Item, "knife"}, "weapon damage");
        QVERIFY(model.paste("1d4\tblunt\nlots\tblunt\n", {damage}).isEmpty());
        VERIFY_CONTAINS(refusals.at(0).at(0).toString(),
                        "Sabre: Weapon: Damage: 'lots' is not a roll");
        QVERIFY(!m_project->isContentModified());

        const QItemSelection pasted = model.paste("1d4\tBlunt\n3-10\tS\n", {damage});
        QCOMPARE(model.copy(pasted.indexes(), false), "1d4\tblunt\n1d8+2\tslashing\n");
        QCOMPARE(m_project->undoStack()->count(), 1);
    }

    void rowsPastTheEndAreNewAndStayInViewOfAFilter()
    {
        RecordTableModel model(*m_project, RecordKind::Skill);
        const QAbstractItemModelTester tester(&model);
        model.filter("sn", {});
        QCOMPARE(model.rowCount(), 2);
        const QItemSelection pasted =
            model.paste("Swim\tBody\nClimb\tbody\tyes\n", {model.index(1, 0)});
        QCOMPARE(model.copy(pasted.indexes(), true),
                 "name\tgroup\tperk\nSwim\tBody\t\nClimb\tBody\tyes\n");
        QCOMPARE(m_project->content().rules().groups.size(), 1U);
        m_project->undoStack()->undo();
        model.refresh();
        QCOMPARE(model.rowCount(), 2);
    }

    void diceSortByTheirMeanAndBlanksComeLast()
    {
        RecordTableModel model(*m_project, RecordKind::Item);
        model.sort(cellOf(model, {RecordKind::Item, "bow"}, "weapon damage").column(),
                   Qt::DescendingOrder);
        QCOMPARE(model.keyAt(0)->id + model.keyAt(1)->id + model.keyAt(2)->id + model.keyAt(3)->id,
                 "sabrebowknifebuckler");
    }

    void theGridPastesAndFillsAndABlankCellHasNoSkill()
    {
        SkillGridModel grid(*m_project);
        grid.show(RecordKind::Class, Field::Max,
                  "h"); // Archery, Fletchery, Hide, Hunt, Slashing, Throw
        QVERIFY(!grid.paste("17\t11\n\t7\n", {grid.index(0, 0)}).isEmpty());
        QVERIFY(grid.fill({grid.index(1, 1), grid.index(2, 1)}, Qt::Vertical));
        const Content &content = m_project->content();
        QCOMPARE(content.classes.find("ranger")->skills[0].values.max, 17.0_h);
        QVERIFY(!content.classes.find("ranger")->skills.find("fletchery"));
        QCOMPARE(content.classes.find("warrior")->skills.find("hide")->values.max, 7.0_h);
        QVERIFY(grid.paste("1\n2\n", {grid.index(grid.rowCount() - 1, 0)}).isEmpty());
    }

    void editingABaseChangesNoStoredCharacter()
    {
        const RecordKey core{RecordKind::Base, "core"};
        m_project->edit("Base", [&](Content &content) {
            content.bases.put({.id = core.id,
                               .name = "Core",
                               .skills = content.subclasses.find("thief")->skills});
            content.classes.put({.id = "scout", .name = "Scout", .includes = {core.id}});
        });
        m_project->roster().add(makeCharacter(m_project->content(), {"scout"}, "Ira"));
        QVERIFY(m_project->saved().contains(core));
        const Character stored = CharacterStore(m_folder->path()).load("Ira");
        QCOMPARE(outline(stored.skills), "hide .sneak ..listen archery");
        QVERIFY(rc::check([&] {
            m_project->edit("Edit", [&, wanted = randomTree()](Content &content) {
                editWholeTree(content, core, [&](SkillTree &tree) { tree = wanted; });
            });
            m_project->saveContent();
            RC_ASSERT(CharacterStore(m_folder->path()).load("Ira") == stored);
        }));
    }
};

SKILLWRIGHT_TEST(TestSheets)
#include "tst_sheets.moc"
