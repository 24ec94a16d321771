#pragma once

#include "models/editing/project.h"
#include <QCoreApplication>

class QWidget;

namespace skillwright::sequences {

class StartingDialog
{
    Q_DECLARE_TR_FUNCTIONS(StartingDialog)

public:
    /// Has the project fight by the starting point that is chosen, and returns the sequence to
    /// open.
    static std::optional<RecordKey> ask(QWidget *parent, Project &project);
    /// What lies beside the form of states and tables: how fights stand, and a way to that dialog.
    static QWidget *makeInvitation(Project &project);
};

} // namespace skillwright::sequences
