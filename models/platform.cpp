#include "models/platform.h"

#include <QRegularExpression>

#include <iostream>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>
#endif

namespace skillwright::platform {

#ifdef Q_OS_UNIX

void allowManyOpenFiles()
{
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < limit.rlim_max) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

int descriptorOf(QString path)
{
    static const QRegularExpression numbered(R"(^/(?:dev|proc/self)/fd/(\d+)$)");
    path.replace("/dev/stdout", "/dev/fd/1").replace("/dev/stderr", "/dev/fd/2");
    const QRegularExpressionMatch match = numbered.match(path);
    return match.hasMatch() ? match.captured(1).toInt() : -1;
}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

std::optional<QString> askForSecret(const std::string &prompt)
{
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return std::nullopt;
    termios silent = usual;
    silent.c_lflag = (silent.c_lflag & ~ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
    std::cerr << prompt << ": ";
    std::string typed;
    std::getline(std::cin, typed);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    return QString::fromStdString(typed);
}

#else // No progress is shown, and a secret must come from the environment.

void allowManyOpenFiles() {}

int descriptorOf(QString)
{
    return -1;
}

bool isStandardErrorATerminal()
{
    return false;
}

std::optional<QString> askForSecret(const std::string &)
{
    return std::nullopt;
}

#endif

} // namespace skillwright::platform
