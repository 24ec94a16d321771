#pragma once

#include "models/editing/project.h"
#include "widgets/common/when_visible.h"

class QCheckBox;

namespace skillwright {

class FigureView;
class TemplateCombo;

/// Two templates, or two combinations, skill by skill.
class SideBySideTab : public QWidget
{
    Q_OBJECT

public:
    explicit SideBySideTab(Project &project);
    void compare(const Lineage &left, const Lineage &right);

private:
    void refresh();

    Project &m_project;
    std::array<Lineage, 2> m_lineages;
    std::array<std::map<RecordKind, TemplateCombo *>, 2> m_combos;
    QCheckBox *m_onlyDifferences;
    FigureView *m_table;
    WhenVisible m_refresh;
};

} // namespace skillwright
