#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/records/json.h"
#include "tests/support/sample.h"

#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::testing;

class TestLimits : public QObject
{
    Q_OBJECT

    /// The pattern for each of so many numbers, between commas.
    static std::string repeated(std::string_view pattern, int count)
    {
        std::vector<std::string> parts(count);
        for (int index = 0; index < count; ++index)
            parts[index] = format(fmt::runtime(pattern), index);
        return joined(parts, ",");
    }

private Q_SLOTS:
    void listsObjectsAndTreesAreReadUpToTheirLimits()
    {
        Content content;
        const auto read = [&](std::string_view whole, std::string_view each, int count) {
            put(content, RecordKind::Class, "big",
                format(fmt::runtime(whole), repeated(each, count)));
        };
        read("{{'name': 'Big', 'flags': [{}]}}", "'f{}'", limits::entries);
        VERIFY_REFUSED("Line 1: the list 'flags' has more than 10,000",
                       read("{{'name': 'Big', 'flags': [{}]}}", "'f{}'", limits::entries + 1));
        VERIFY_REFUSED("Line 1: an object has more than 10,000 keys",
                       parseJson("{" + repeated("\"k{}\": 1", limits::entries + 1) + "}"));
        const std::string_view extra = "{{'name': 'Big', 'extra': {{'forced': [[{}]]}}}}";
        read(extra, "{}", limits::entries);
        VERIFY_REFUSED("has more than 10,000 entries", read(extra, "{}", limits::entries + 1));
        const std::string_view row = "{{'skill': 's{}', 'st': 1, 'max': 2}}";
        read("{{'name': 'Big', 'skills': [{}]}}", row, limits::treeRows);
        VERIFY_REFUSED("(s5000): A tree can have at most 5,000",
                       read("{{'name': 'Big', 'skills': [{}]}}", row, limits::treeRows + 1));
        SkillTree full = content.classes.find("big")->skills;
        VERIFY_REFUSED("at most 5,000", full.insert(SkillRow{.skill = "more"}, SkillTree::none));
    }

    void aNameThatIsTooLongIsAnError()
    {
        Content content;
        content.skills.put({.id = "long", .name = std::string(limits::nameLength + 1, 'a')});
        QCOMPARE(checkProject(content).at(0).location.pointer, "/name");
        QCOMPARE(cutTo("na\u00efve", 3), "na");
    }

    void timesAreReadAsPeopleWriteThem()
    {
        for (const char *text :
             {"2030-01-31T18:00:00Z", " 2030-01-31 18:00 ", "2030-01-31T19:30:00.250+01:30",
              "2030-01-31t13:00-0500", "2030-02-01T02:00:00+08", "2030-01-31T18:00:00,123456789Z",
              "2030-01-31T18"})
            QCOMPARE(toIso(fromIso(text)), "2030-01-31T18:00:00Z");
        QCOMPARE(fromIso("1970-01-02").time_since_epoch().count(), 86'400);
        QCOMPARE(toIso(fromIso("0987-06-05T04:03:02Z")), "0987-06-05T04:03:02Z");
        for (const char *text :
             {"", "soon", "2030-02-30", "2030-01-31T25:00", "31/01/2030", "30-01-31",
              "2030-01-31 1830", "2030-01-31T18:00Zulu", "2030-01-01T00:00:A00Z",
              "2030-01-01T00:00:", "2030-01-01T00:00:99999999999999999999Z", "2030-01-02T00:00:0-Z",
              "2030-01-02T00:00:00-Z", "2030-01-02T00:00+", "2030-01-02T00:00+99:99"})
            VERIFY_REFUSED("is not a time like", fromIso(text));
    }
};

SKILLWRIGHT_TEST(TestLimits)
#include "tst_limits.moc"
