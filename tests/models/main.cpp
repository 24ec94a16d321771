#include "tests/support/runner.h"

int main(int argc, char **argv)
{
    QCoreApplication application(argc, argv);
    return skillwright::testing::runTests(QCoreApplication::arguments());
}
