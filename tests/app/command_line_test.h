#pragma once

#include "engine/records/json.h"
#include "tests/support/sample.h"

#include <QFloat16> // nlohmann_json inspects each type that QCOMPARE's overloads name
#include <QProcess>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#define COMPARE_JSON(actual, expected) QCOMPARE((actual).dump(), (expected).dump())

namespace skillwright::testing {

/// Runs skillwright-cli in a folder that holds the sample project.
class CommandLineTest : public QObject
{
    Q_OBJECT

protected:
    void start(QProcess &process, const QString &command) const;
    /// What the command prints. Its exit status is left in m_status.
    QString text(const QString &command);
    Json json(const QString &command);

    static constexpr int racers = 4;
    /// Starts them all at once, and counts those that succeed. %1 is the racer's number.
    int race(const QString &command);

    std::optional<QTemporaryDir> m_folder;
    int m_status = 0;

private Q_SLOTS:
    void init() { writeSample(m_folder.emplace().path()); }
};

} // namespace skillwright::testing
