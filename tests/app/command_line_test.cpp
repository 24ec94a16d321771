#include "tests/app/command_line_test.h"

namespace skillwright::testing {

void CommandLineTest::start(QProcess &process, const QString &command) const
{
    process.setWorkingDirectory(m_folder->path());
    process.start(QCoreApplication::applicationDirPath() + "/skillwright-cli",
                  QProcess::splitCommand(command));
}

QString CommandLineTest::text(const QString &command)
{
    QProcess process;
    start(process, command);
    process.waitForFinished(-1);
    m_status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    return process.readAllStandardOutput();
}

Json CommandLineTest::json(const QString &command)
{
    return parseJson(text(command + " --json").toStdString());
}

int CommandLineTest::race(const QString &command)
{
    std::array<QProcess, racers> processes;
    for (int number = 0; QProcess & process : processes)
        start(process, QString(command).replace("%1", QString::number(number++)));
    return static_cast<int>(std::ranges::count_if(processes, [](QProcess &process) {
        process.waitForFinished(-1);
        return process.exitCode() == 0;
    }));
}

} // namespace skillwright::testing
