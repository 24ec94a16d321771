#include "models/link/link_settings.h"

#include "engine/core/sha256.h"
#include "models/strings.h"
#include <QDir>
#include <QEventLoop>
#include <QSettings>
#include <qt6keychain/keychain.h>

namespace skillwright {

namespace {

constexpr auto keychainService = "Skillwright";

QString digestOfToken(const QString &token)
{
    return qs(sha256Of(token.trimmed().toStdString()));
}

bool succeeds(QKeychain::Job &job, const QString &key)
{
    job.setAutoDelete(false);
    job.setKey(key);
    QEventLoop loop;
    QObject::connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
    job.start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return job.error() == QKeychain::NoError;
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
    QKeychain::ReadPasswordJob job(keychainService);
    return succeeds(job, m_key) ? job.textData() : QString();
}

void LinkSettings::connectTo(const LinkLogin &login)
{
    disconnect();
    QSettings().setValue(m_key + "/address", login.address.trimmed());
    QSettings().setValue(m_key + "/tokenDigest", digestOfToken(login.token));
}

void LinkSettings::keepToken(const QString &token)
{
    QKeychain::WritePasswordJob job(keychainService);
    job.setTextData(token.trimmed());
    if (!succeeds(job, m_key))
        fail(tr("The token is not kept, since the system's keychain cannot be used: %1")
                 .arg(job.errorString()));
    QSettings().setValue(m_key + "/isInKeychain", true);
}

void LinkSettings::disconnect()
{
    if (QSettings().value(m_key + "/isInKeychain").toBool()) {
        QKeychain::DeletePasswordJob job(keychainService);
        succeeds(job, m_key);
    }
    QSettings().remove(m_key);
}

} // namespace skillwright
