#include "engine/core/translation.h"
#include "tests/support/runner.h"

#include <map>

using namespace skillwright;

class TestMessages : public QObject
{
    Q_OBJECT

    static std::optional<std::string> inGerman(std::string_view message, int count)
    {
        const std::map<std::string_view, std::string> known{
            {"Draw", "Remis"},
            {"{} beats {}", "{1} unterliegt {0}"},
            {"{} flees", "{} flieht vor {}"},
            {"{} round", count == 1 ? "eine Runde" : "{} Runden"}};
        return known.contains(message) ? std::optional(known.at(message)) : std::nullopt;
    }

private Q_SLOTS:
    void init() { setTranslator(inGerman); }
    void cleanup() { setTranslator(nullptr); }

    void aTranslationMayChangeTheOrder()
    {
        QCOMPARE(skillwright::tr("Draw"), "Remis");
        QCOMPARE(skillwright::tr("{} beats {}", "Amos", "{Ira}"), "{Ira} unterliegt Amos");
    }

    void oneThatIsMissingOrBrokenGivesEnglish()
    {
        QCOMPARE(skillwright::tr("{} joins", "Amos"), "Amos joins");
        QCOMPARE(skillwright::tr("{} flees", "Amos"), "Amos flees");
    }

    void theLanguageChoosesThePlural()
    {
        QCOMPARE(counted(1, "{} round", "{} rounds"), "eine Runde");
        QCOMPARE(counted(3, "{} round", "{} rounds"), "3 Runden");
        QCOMPARE(counted(0, "{} pace", "{} paces"), "0 paces");
    }
};

SKILLWRIGHT_TEST(TestMessages)

#include "tst_messages.moc"
