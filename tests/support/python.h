#pragma once

#include <QString>

namespace skillwright::testing {

/// Runs code under python3 in a folder, with all of stand_in.py at hand, and returns what it
/// prints. The stand-in's world lasts from run to run, and is also written as game.db3. Throws an
/// Error with the traceback if the code fails.
QString runPython(const QString &folder, const QString &code);

} // namespace skillwright::testing
