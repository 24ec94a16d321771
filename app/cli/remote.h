#pragma once

#include <QCoreApplication>
#include <QString>
#include <optional>

namespace skillwright::cli {

/// Asks on the terminal, which does not show what is typed. None if there is no terminal.
std::optional<QString> askForSecret(const std::string &prompt);

/// The network and the keychain need event loops, which most commands can do without.
class EventLoops
{
    int m_count = 1;
    std::string m_program = "skillwright-cli";
    char *m_arguments = m_program.data();
    QCoreApplication m_application{m_count, &m_arguments};
};

} // namespace skillwright::cli
