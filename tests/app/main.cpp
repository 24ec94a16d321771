#include "tests/support/runner.h"

#include <QApplication>

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    return skillwright::testing::runTests(QApplication::arguments());
}
