#pragma once

#include "models/editing/project.h"

namespace skillwright {

class ProjectDialogs
{
    Q_DECLARE_TR_FUNCTIONS(ProjectDialogs)

public:
    /// Both return the new project's folder, or nothing if the user cancels.
    static QString createProject(QWidget *parent);
    static QString copyExample(QWidget *parent, const QString &example);

    /// Returns whether the place was changed.
    static bool chooseDatabase(QWidget *parent, const QString &projectPath);
    /// Returns where what was there is kept; nothing if the user cancels.
    static std::optional<QString> restoreDatabase(QWidget *parent, const QString &projectPath);
    /// Lists what a save would change. With `onlyIfRanksMove`, it asks only if a stored character's
    /// does.
    static bool maySave(QWidget *parent, Project &project, bool onlyIfRanksMove);
};

} // namespace skillwright
