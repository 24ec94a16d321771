#pragma once

#include <QCoreApplication>

namespace skillwright {

/// The system's store of secrets. Each call may wait for it to be unlocked. A build without
/// QtKeychain behaves like a system that has none.
class Keychain
{
    Q_DECLARE_TR_FUNCTIONS(Keychain)

public:
    /// Empty if it cannot be had.
    static QString read(const QString &key);
    /// Throws an Error if the secret is not kept.
    static void write(const QString &key, const QString &secret);
    static void remove(const QString &key);
};

} // namespace skillwright
