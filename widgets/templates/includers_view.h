#pragma once

#include "models/editing/project.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/when_visible.h"

namespace skillwright {

/// The templates that take a base in, and what each changes in it.
class IncludersView : public QWidget
{
    Q_OBJECT

public:
    IncludersView(Project &project, std::string base);

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

private:
    void refresh();

    Project &m_project;
    std::string m_base;
    FigureView *m_table;
    std::vector<RecordKey> m_keys;
    WhenVisible m_refresh;
};

} // namespace skillwright
