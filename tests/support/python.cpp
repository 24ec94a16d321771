#include "tests/support/python.h"

#include "models/strings.h"

#include <QProcess>

namespace skillwright::testing {

QString runPython(const QString &folder, const QString &code)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONPATH", SUPPORT_FOLDER);
    environment.insert("PYTHONUTF8", "1");
    QProcess python;
    python.setProcessEnvironment(environment);
    python.setWorkingDirectory(folder);
    python.start("python3", {"-B", "-"});
    python.write(("import collections, datetime, decimal, json\nfrom stand_in import *\n" + code
                  + "\nsave()\n")
                     .toUtf8());
    python.closeWriteChannel();
    if (!python.waitForFinished() || python.exitCode() != 0)
        fail("python3 failed: " + python.readAllStandardError());
    return QString::fromUtf8(python.readAllStandardOutput()).trimmed();
}

} // namespace skillwright::testing
