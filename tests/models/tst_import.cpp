#include "models/exchange/template_import.h"
#include "models/storage/files.h"
#include "tests/support/sample.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace skillwright;
using namespace skillwright::testing;

class TestImport : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_clean =
        "guild,skill,parent,st,max,goon,note\nScout,Épée,,4.5,15,10,x\nScout,kick,épée,3,12,,\n";

    TemplateImport import(const QByteArray &bytes, std::optional<RecordKind> kind = {})
    {
        Files::write(m_folder.filePath("table.csv"), bytes.toStdString());
        return {sampleContent(), m_folder.filePath("table.csv"), kind};
    }

private Q_SLOTS:
    void aTableBecomesTemplatesAndSkills()
    {
        const TemplateImport imported = import(m_clean.toUtf8(), RecordKind::Race);
        const SkillTree &tree = imported.result().races.find("scout")->skills;
        QCOMPARE(outline(tree), "epee .kick");
        QCOMPARE(tree[0].values, (SkillValues{4.5_h, 15.0_h, 10.0_h}));
        QCOMPARE(imported.result().skills.nameOf("epee"), "Épée");
        QCOMPARE(imported.report(),
                 (QStringList{"Columns passed over: note.", "Race Scout: new, with 2 skills.",
                              "Skills added to the catalogue: 1."}));
    }

    void anExistingTemplateKeepsAllButItsSkills()
    {
        const Template elf = *import("Race,Skill,St,Max\nELF,hide,1,9").result().races.find("elf");
        QCOMPARE(outline(elf.skills), "hide");
        QCOMPARE(elf.name, "Elf");
        QCOMPARE(elf.stats, (Stats{{"wis", 5}}));
    }

    void tablesAsPeopleSaveThemReadTheSame()
    {
        const Content expected = import(m_clean.toUtf8()).result();
        const QList<QByteArray> variants{
            "\xef\xbb\xbf" + QString(m_clean).replace("\n", "\r\n").toUtf8(),
            QString(m_clean).replace("\n", "\r").toLatin1(),
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(m_clean).replace(',', '\t')),
            "sep=;\nOur guilds\n\n Class ;Go "
            "On;Skill;Start;MAX;Parent\nScout;10;\"Épée\";4,5;15;\n;;;;;\n;; kick ;3;12;Épée"};
        for (const QByteArray &variant : variants)
            QCOMPARE(import(variant).result(), expected);
    }

    void aFaultNamesItsLine()
    {
        const QByteArray header = "class,skill,st,max,parent\n";
        VERIFY_REFUSED("table.csv: Line 3: Max: 'lots' is not a number",
                       import(header + "\nA,x,1,lots"));
        VERIFY_REFUSED("Line 2: St needs a value", import(header + "A,x,,2"));
        VERIFY_REFUSED("Line 3: A has 'X' already, on line 2", import(header + "A,x,1,2\nA,X,1,2"));
        VERIFY_REFUSED("Line 2: the parent 'y' is not a skill of A", import(header + "A,x,1,2,y"));
        VERIFY_REFUSED("form a loop", import(header + "A,x,1,2,y\nA,y,1,2,x"));
        VERIFY_REFUSED("Line 2: a quotation mark is not closed",
                       import(header + "A,\"x,1,2\nA,y,1,2"));
        VERIFY_REFUSED("Line 2: the row has more cells", import(header + "A,x,1,5,2,5"));
        VERIFY_REFUSED("no rows", import(header));
        VERIFY_REFUSED("columns that are needed", import("a,b\n1,2"));
    }
};

SKILLWRIGHT_TEST(TestImport)
#include "tst_import.moc"
