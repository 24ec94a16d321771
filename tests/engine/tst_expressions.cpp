#include "engine/formulas/expression.h"
#include "tests/support/sample.h"

using namespace skillwright;
using namespace skillwright::testing;

class TestExpressions : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itIsWorkedOutInTheUsualOrder_data()
    {
        QTest::addColumn<double>("value");
        for (const auto &[text, value] :
             std::vector<std::pair<const char *, double>>{{"2 + 3 * 4", 14},
                                                          {"10 - 4 - 3", 3},
                                                          {"12 / 2 / 3", 2},
                                                          {"2 ^ 3 ^ 2", 512},
                                                          {"-2 ^ 2", -4},
                                                          {"2 ^ -1 * 6", 3},
                                                          {"3 - -2", 5},
                                                          {"1 + 1 == 2", 1},
                                                          {"3 > 2 > 1", 0},
                                                          {"1 || 0 && 0", 1},
                                                          {"0 ? 1 : 0 ? 2 : 3", 3},
                                                          {"1 ? 0 ? 4 : 5 : 6", 5},
                                                          {"max (1, 7, 3) - min(4)", 3},
                                                          {".5 + 1e1 + 2.", 12.5},
                                                          {"floor(0.1 * 30) + ceil(2.1)", 6},
                                                          {"floor(-7 / 2)", -4},
                                                          {"trunc(-7 / 2)", -3},
                                                          {"abs(-3)", 3}})
            QTest::newRow(text) << value;
    }

    void itIsWorkedOutInTheUsualOrder()
    {
        QFETCH(const double, value);
        QCOMPARE(Expression::parse(QTest::currentDataTag()).value(), value);
    }

    void aFaultIsNamed()
    {
        for (const auto &[text, fault] : std::vector<std::pair<std::string, const char *>>{
                 {" ", "it is empty"},
                 {"1 +", "ends too early"},
                 {"(1", "not closed"},
                 {"1)", "')' is out of place"},
                 {"1,5", "write decimals with a point"},
                 {"a = 1", "compare with '=='"},
                 {"a ? 1", "needs a ':'"},
                 {"a and b", "write && for and"},
                 {"!a", "== 0 for not"},
                 {"2 d6", "'d6' is out of place"},
                 {"abs(1, 2)", "too many values"},
                 {"max()", "too few values"},
                 {"1e999", "out of place"},
                 {std::string(2001, '('), "longer than 2000"},
                 {std::string(2000, '('), "ends too early"}})
            VERIFY_REFUSED(fault, Expression::parse(text));
    }
};

SKILLWRIGHT_TEST(TestExpressions)
#include "tst_expressions.moc"
