#pragma once

#include <QString>

#include <optional>
#include <string>

namespace skillwright {

/// All that Qt does not do for us, and that differs between operating systems.
namespace platform {

/// A desktop starts a program with room for 1,024.
void allowManyOpenFiles();

/// The open file that a name such as /dev/stdout stands for, or -1.
int descriptorOf(QString path);

bool isStandardErrorATerminal();

/// Asks on the terminal, which does not show what is typed. None if there is no terminal.
std::optional<QString> askForSecret(const std::string &prompt);

} // namespace platform

} // namespace skillwright
