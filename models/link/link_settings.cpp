#include "models/link/link_settings.h"

#include "engine/core/sha256.h"
#include "models/link/keychain.h"
#include "models/strings.h"
#include <QDir>

#include <QSettings>

namespace skillwright {

namespace {

QString digestOfToken(const QString &token)
{
    return qs(sha256Of(token.trimmed().toStdString()));
}

} // namespace

LinkSettings::LinkSettings(const QString &projectPath)
    : m_key("link/" + QUrl::toPercentEncoding(QDir(projectPath).canonicalPath()))
{}

QString LinkSettings::address() const
{
    return QSettings().value(m_key + "/address").toString();
}

QString LinkSettings::knownToken() const
{
    if (QString given = qEnvironmentVariable(tokenVariable);
        QSettings().value(m_key + "/tokenDigest") == digestOfToken(given))
        return given;
    if (!QSettings().value(m_key + "/isInKeychain").toBool())
        return {};
    return Keychain::read(m_key);
}

void LinkSettings::connectTo(const LinkLogin &login)
{
    disconnect();
    QSettings().setValue(m_key + "/address", login.address.trimmed());
    QSettings().setValue(m_key + "/tokenDigest", digestOfToken(login.token));
}

void LinkSettings::keepToken(const QString &token)
{
    Keychain::write(m_key, token.trimmed());
    QSettings().setValue(m_key + "/isInKeychain", true);
}

void LinkSettings::disconnect()
{
    if (QSettings().value(m_key + "/isInKeychain").toBool())
        Keychain::remove(m_key);
    QSettings().remove(m_key);
}

} // namespace skillwright
