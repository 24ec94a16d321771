#pragma once

#include "models/link/link_client.h"

namespace skillwright {

/// Which game this user has connected a project to. That is never in the project's own files, which
/// could then have the token sent anywhere.
class LinkSettings
{
    Q_DECLARE_TR_FUNCTIONS(LinkSettings)
public:
    static constexpr auto tokenVariable = "SKILLWRIGHT_GAME_TOKEN";

    explicit LinkSettings(const QString &projectPath);

    /// Empty if it is not connected.
    QString address() const;
    /// From the keychain; or from the variable, if that has the very token that was connected with,
    /// and so not another game's. Empty if neither has it. It may wait for the keychain to be
    /// unlocked.
    QString knownToken() const;

    /// Forgets any token that was kept for the address before.
    void connectTo(const LinkLogin &login);
    /// Throws an Error if the system has no keychain, or that refuses.
    void keepToken(const QString &token);
    void disconnect();

private:
    QString m_key;
};

} // namespace skillwright
