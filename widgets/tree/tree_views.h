#pragma once

#include "widgets/tree/skill_graph_view.h"
#include "widgets/tree/skill_tree_view.h"

#include <QStackedWidget>

namespace skillwright {

/// One tree as a table or as a graph, whichever the user chooses.
class TreeViews : public QStackedWidget
{
    Q_OBJECT

public:
    explicit TreeViews(SkillTreeView *table, QWidget *parent = nullptr);

    ~TreeViews() override;

    SkillGraphView *graph() const { return m_graph; }
    /// The switch, then the graph's zoom, which shows only with the graph.
    const QList<QAction *> &tools() const { return m_tools; }

private:
    SkillGraphView *m_graph;
    QList<QAction *> m_tools;
};

} // namespace skillwright
