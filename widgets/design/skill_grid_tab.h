#pragma once

#include "models/items/skill_grid_model.h"
#include "widgets/common/sheet_view.h"
#include "widgets/common/when_visible.h"

class QTableView;

namespace skillwright {

/// Skills down and templates across, for balancing one skill in all of them at once.
class SkillGridTab : public QWidget
{
    Q_OBJECT

public:
    explicit SkillGridTab(Project &project);

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

private:
    void addActions();

    SkillGridModel m_model;
    SheetView *m_view;
    QAction *m_scale = nullptr;
    WhenVisible m_refresh;
};

} // namespace skillwright
