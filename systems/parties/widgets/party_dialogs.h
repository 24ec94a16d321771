#pragma once

#include "models/editing/project.h"

#include <QCoreApplication>

namespace skillwright {

/// Who is in which party. Each change is reviewed, and stored as one entry in the history.
class PartyDialogs
{
    Q_DECLARE_TR_FUNCTIONS(PartyDialogs)

public:
    /// Both return the party's new name, or nothing if the user gave up.
    static QString found(QWidget *parent, Project &project);
    static QString rename(QWidget *parent, Project &project, const QString &party);
    static void dismiss(QWidget *parent, Project &project, const QString &party,
                        const QString &member);
    static void addMembers(QWidget *parent, Project &project, const QString &party);
};

} // namespace skillwright
