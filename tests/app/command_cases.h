#pragma once

#include "tests/support/sample.h"

#include <QList>
#include <QString>

#include <map>
#include <string>

namespace skillwright::testing {

/// Commands that are parted by semicolons. What the last one prints or writes to out.* must hold
/// the expected words. tst_every_command.cpp runs them, in a folder that holds the sample.
struct CommandCase
{
    QString commands;
    QString expected;
    int status = 0;
    Content (*project)() = sampleContent;
    std::map<QString, std::string> files = {}; ///< written first
};

inline QList<CommandCase> &commandCases()
{
    static QList<CommandCase> all;
    return all;
}

inline bool addCommandCases(const QList<CommandCase> &cases)
{
    commandCases() << cases;
    return true;
}

} // namespace skillwright::testing
