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

    /// Shows what a table would do before doing it. Returns the first template, if any was
    /// imported.
    static std::optional<RecordKey> importTemplates(QWidget *parent, Project &project);
    /// Returns whether the place was changed.
    static bool chooseDatabase(QWidget *parent, const QString &projectPath);
};

} // namespace skillwright
