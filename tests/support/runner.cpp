#include "tests/support/runner.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace skillwright::testing {
namespace {

std::map<QString, QObject *(*)()> &registry()
{
    static std::map<QString, QObject *(*)()> classes;
    return classes;
}

} // namespace

bool registerTest(const char *file, QObject *(*make)())
{
    return registry().emplace(QString(file).section('/', -1).section('.', 0, 0), make).second;
}

int runTests(const QStringList &arguments)
{
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    QCoreApplication::setOrganizationName("Skillwright");
    QCoreApplication::setApplicationName("Skillwright");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=20 max_success=200");

    int failures = 0;
    int classes = 0;
    for (const auto &[name, make] : registry()) {
        if (arguments.value(1, name) == name) {
            const std::unique_ptr<QObject> test(make());
            failures += QTest::qExec(test.get(), arguments.mid(0, 1) + arguments.mid(2));
            ++classes;
        }
    }
    return classes > 0 && failures == 0 ? 0 : 1;
}

QString refusal(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.what();
    }
    return "(no Error was thrown)";
}

} // namespace skillwright::testing
