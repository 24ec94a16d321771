#pragma once

#include "models/link/link_client.h"
#include <QProcess>
#include <QTemporaryDir>

namespace skillwright::testing {

/// A game with Skillwright's link, on loopback: see tests/python/game.py. To have it be a real
/// Evennia, name an interpreter that has that and the wheel in SKILLWRIGHT_TEST_PYTHON.
class RunningGame
{
    Q_DISABLE_COPY_MOVE(RunningGame)
public:
    RunningGame();
    ~RunningGame() { kill(); }

    /// That of a Developer.
    LinkLogin login() const { return {QString("127.0.0.1:%1").arg(m_port), m_token}; }

    /// Runs Python in the game, with all of staging.py at hand, and returns what it prints.
    /// Throws an Error with the traceback if it fails.
    QString run(const QString &code);
    QString valueOf(const QString &expression) { return run("print(" + expression + ')'); }

    void kill();
    /// At the same address, with what it had stored.
    void start();

private:
    QString nextAnswer();

    QTemporaryDir m_folder;
    QProcess m_process;
    QString m_port = "0";
    QString m_token;
};

} // namespace skillwright::testing
