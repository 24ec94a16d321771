#include "app/cli/remote.h"

#include "engine/core/text.h"
#include "models/link/link_settings.h"
#include "models/platform.h"

namespace skillwright::cli {

LinkLogin loginAt(const Call &call, const QString &address, QString token)
{
    if (token.isEmpty()) {
        const std::optional<QString> typed = platform::askForSecret("Token");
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
