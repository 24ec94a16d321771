#pragma once

/// This program replaces the C library's calls that change files, for SQLite and Qt too, so that
/// any one of them can be made to go wrong.
namespace skillwright::testing {

enum class Fault { Kill, DiskFull };

/// Lets `calls` such calls through, and spoils the next.
void planFault(Fault fault, int calls);
bool faultHappened();

} // namespace skillwright::testing
