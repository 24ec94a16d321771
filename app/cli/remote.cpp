#include "app/cli/remote.h"

#include "engine/core/text.h"
#include "models/link/link_settings.h"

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

LinkLogin loginAt(const Call &call, const QString &address, QString token)
{
    if (token.isEmpty()) {
        const std::optional<QString> typed = askForSecret("Token");
        if (!typed)
            throw Error(
                format("A token is needed; put it in {}. In the game, type: editortoken new",
                       LinkSettings::tokenVariable));
        token = *typed;
    }
    return {address, token,
            std::chrono::seconds(call.numberOr("--timeout", GameSite::usualPatience, 1, 3600))};
}

std::optional<LinkLogin> loginIfConnected(Call &call)
{
    const LinkSettings settings(call.folder().path());
    if (settings.address().isEmpty())
        return std::nullopt;
    const QString given = qEnvironmentVariable(LinkSettings::tokenVariable);
    return loginAt(call, settings.address(), given.isEmpty() ? settings.knownToken() : given);
}

} // namespace skillwright::cli
