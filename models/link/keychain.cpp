#include "models/link/keychain.h"

#include "models/strings.h"

#include <QEventLoop>

#ifdef SKILLWRIGHT_HAS_KEYCHAIN
#include <qt6keychain/keychain.h>
#endif

namespace skillwright {

#ifdef SKILLWRIGHT_HAS_KEYCHAIN

namespace {

constexpr auto keychainService = "Skillwright";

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

QString Keychain::read(const QString &key)
{
    QKeychain::ReadPasswordJob job(keychainService);
    return succeeds(job, key) ? job.textData() : QString();
}

void Keychain::write(const QString &key, const QString &secret)
{
    QKeychain::WritePasswordJob job(keychainService);
    job.setTextData(secret);
    if (succeeds(job, key))
        return;
    qWarning("Keychain: %s", qPrintable(job.errorString())); // its words are for programmers
    fail(tr("The token is not kept, since the system's keychain is locked or missing"));
}

void Keychain::remove(const QString &key)
{
    QKeychain::DeletePasswordJob job(keychainService);
    succeeds(job, key);
}

#else

QString Keychain::read(const QString & /*key*/)
{
    return {};
}

void Keychain::write(const QString & /*key*/, const QString & /*secret*/)
{
    fail(tr("The token is not kept, since this copy of Skillwright was built without a keychain"));
}

void Keychain::remove(const QString & /*key*/) {}

#endif

} // namespace skillwright
