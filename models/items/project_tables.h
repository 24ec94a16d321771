#pragma once

#include "models/editing/project.h"
#include "models/items/table_model.h"

namespace skillwright {

/// A row for each of Project::problems().
class ProblemsModel : public TableModel
{
    Q_OBJECT

public:
    explicit ProblemsModel(Project &project, QObject *parent = nullptr);
};

/// Every skill's ceiling and thresholds.
class RanksModel : public TableModel
{
    Q_OBJECT

public:
    using TableModel::TableModel;
    void show(const Project &project);
};

} // namespace skillwright
