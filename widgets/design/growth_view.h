#pragma once

#include "models/editing/project.h"
#include "models/pictures/growth_diagram.h"
#include "widgets/common/when_visible.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace skillwright {

class FigureView;
class GrowthCanvas;

/// How long a tree takes to grow, as a timeline or a table.
class GrowthView : public QWidget
{
    Q_OBJECT
    Q_CLASSINFO("manual", "design.md#time-to-grow")

public:
    /// `subject` is asked again after each call of outdate().
    GrowthView(Project &project, std::function<Character()> subject, QWidget *parent = nullptr);
    void outdate() { m_refresh.request(); }

private:
    void refresh();
    void showGrowth(GrowthDiagram diagram);

    Project &m_project;
    std::function<Character()> m_subject;
    QComboBox *m_case;
    QDoubleSpinBox *m_hours;
    QSpinBox *m_modifier;
    QLabel *m_message;
    GrowthCanvas *m_canvas;
    FigureView *m_table;
    BackgroundJob m_job;
    WhenVisible m_refresh;
};

} // namespace skillwright
