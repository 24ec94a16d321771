#include "app/cli/remote.h"

#include <QCoreApplication>

#include <iostream>

#ifdef Q_OS_UNIX
#include <termios.h>
#include <unistd.h>
#endif

namespace skillwright::cli {

std::optional<QString> askForSecret([[maybe_unused]] const std::string &prompt)
{
#ifdef Q_OS_UNIX
    if (termios usual{}; tcgetattr(STDIN_FILENO, &usual) == 0) {
        termios silent = usual;
        silent.c_lflag = (silent.c_lflag & ~ECHO) | ECHONL;
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
        std::cerr << prompt << ": ";
        std::string typed;
        std::getline(std::cin, typed);
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
        return QString::fromStdString(typed);
    }
#endif
    return std::nullopt;
}

} // namespace skillwright::cli
