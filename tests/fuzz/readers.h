#pragma once

#include <QString>

#include <string>

namespace skillwright::fuzzing {

/// Any input may be refused with an Error. Another exception, a crash or a hang is a finding.
struct Reader
{
    void (*read)(const std::string &bytes);
    bool takesJson = false; ///< so that its values are mutated, more than its bytes
};

/// The variable READER chooses among them by name. Returns true.
bool addReader(const std::string &name, Reader reader);

/// A copy of an example that lasts as long as the program.
QString folderOfExample(const QString &example);

} // namespace skillwright::fuzzing
