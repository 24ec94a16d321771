#pragma once

#include <QCoreApplication>
#include <optional>

class QWidget;

namespace skillwright {

class Project;

/// Each returns what to tell the user, which is nothing if they cancel.
class LinkDialogs
{
    Q_DECLARE_TR_FUNCTIONS(LinkDialogs)
public:
    static QString connectToGame(QWidget *parent, Project &project);
    static QString disconnectFromGame(QWidget *parent, Project &project);
    /// Reviews what is saved, or else an earlier version of the game's, and publishes it.
    static QString publish(QWidget *parent, Project &project, std::optional<int> version = {});
};

} // namespace skillwright
