#include "engine/core/parts.h"
#include "tests/support/runner.h"

#include <QTest>

using namespace skillwright;

class TestParts : public QObject
{
    Q_OBJECT

    struct Scars
    {
        int count = 0;

        bool operator==(const Scars &) const = default;
    };

    struct Title
    {
        std::string text = "none";

        bool operator==(const Title &) const = default;
    };

private Q_SLOTS:
    void anAbsentPartIsAtItsDefaults()
    {
        const Parts none;
        QCOMPARE(none.get<Title>().text, "none");
        QVERIFY(!none.find<Title>());
        QVERIFY(none == Parts::of(Scars(), Title()));
        QVERIFY(none != Parts::of(Scars{1}) && Parts::of(Scars{1}) != none);
    }

    void theOrderOfAddingDoesNotCount()
    {
        QVERIFY(Parts::of(Scars{2}, Title{"Sir"}) == Parts::of(Title{"Sir"}, Scars{2}));
    }

    void aCopyIsItsOwn()
    {
        const Parts original = Parts::of(Scars{2}, Title{"Sir"});
        Parts copy = original;
        QVERIFY(copy == original);
        copy.get<Scars>().count = 3;
        QCOMPARE(original.get<Scars>().count, 2);
    }
};

SKILLWRIGHT_TEST(TestParts)

#include "tst_parts.moc"
