#pragma once

#include "models/editing/project.h"

namespace skillwright {

class CrossfireDialog
{
    Q_DECLARE_TR_FUNCTIONS(CrossfireDialog)

public:
    /// Shows what the import would do before doing it. Returns the first template, if it was done.
    static std::optional<RecordKey> ask(QWidget *parent, Project &project);
};

} // namespace skillwright
