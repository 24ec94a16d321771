#include "models/storage/project_folder.h"
#include "tests/app/command_line_test.h"

using namespace skillwright;
using namespace skillwright::testing;

class TestPartyCommands : public CommandLineTest
{
    Q_OBJECT

private Q_SLOTS:
    void aHireIsNamedInTheAnswer()
    {
        text("new copy --example defence");
        const QString party = qs(json("party list copy")["parties"][0]["name"].get<std::string>());
        const Json hired =
            json("party hire copy \"" + party + "\" knight Osric")["characters"].back();
        COMPARE_JSON(hired["created"], Json(true));
        COMPARE_JSON(hired["id"], json("character show copy Osric")["id"]);
    }

    void aPartyShowsItsPurseBesideItsMilestones()
    {
        json("new d --example defence");
        ProjectFolder folder(m_folder->filePath("d"));
        Content content = folder.content();
        content.project.rules.systems.emplace_back("milestones");
        folder.save(content);
        const QString shown = text("party show d \"The Wend Watch\"");
        VERIFY_CONTAINS(shown, "Purse 640");
        VERIFY_CONTAINS(shown, "Power level 0");
        // The formula gives Bram 70, and his four levels after the first add 8% each.
        VERIFY_CONTAINS(shown.simplified(), "Bram Brawler 92");
    }

    void racingDealsAllCount()
    {
        json("new d --example defence");
        json("character create d Ada --class knight");
        json("party join d Band Ada");
        QCOMPARE(race("party give d Band sun_tonic"), racers);
        QCOMPARE(json("character show d Ada")["equipment"].size(), racers);

        // Of those who are hired, one is the free hero, and the others cost 100, 125 and 156.
        for (int battle = 0; battle < 4; ++battle)
            json("party collect d Band the_ford");
        QCOMPARE(race("party hire d Band archer Archer%1"), racers);
        COMPARE_JSON(json("party show d Band")["money"], Json(4 * 120 - 100 - 125 - 156));
    }
};

SKILLWRIGHT_TEST(TestPartyCommands)
#include "tst_party_commands.moc"
