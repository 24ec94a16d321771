#pragma once

#include "models/editing/project.h"
#include <QCoreApplication>
#include <QWidget>

namespace skillwright {

/// Changes to many templates at once, each shown before it is made.
class TemplateDialogs
{
    Q_DECLARE_TR_FUNCTIONS(TemplateDialogs)

public:
    /// `first` is ticked to begin with, if it is a template. Returns the new base.
    static std::optional<RecordKey> makeBase(QWidget *parent, Project &project,
                                             const RecordKey &first);
    /// Then offers the same for the stored characters. It may throw an Error.
    static void convertDie(QWidget *parent, Project &project);
};

} // namespace skillwright
