#pragma once

#include "app/cli/command.h"
#include "models/link/link_client.h"
#include <QCoreApplication>
#include <QString>
#include <optional>

namespace skillwright::cli {

/// Asks for the token if it is empty.
LinkLogin loginAt(const Call &call, const QString &address, QString token);
/// None if the project is not connected to a game. It needs EventLoops.
std::optional<LinkLogin> loginIfConnected(Call &call);

/// The network and the keychain need event loops, which most commands can do without.
class EventLoops
{
    int m_count = 1;
    std::string m_program = "skillwright-cli";
    char *m_arguments = m_program.data();
    QCoreApplication m_application{m_count, &m_arguments};
};

} // namespace skillwright::cli
