#include "app/editor/application.h"
#include "tests/support/runner.h"

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    skillwright::Application application(argc, argv);
    return skillwright::testing::runTests(QApplication::arguments());
}
