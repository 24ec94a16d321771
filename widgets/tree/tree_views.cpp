#include "widgets/tree/tree_views.h"

#include "widgets/common/icons.h"

#include <QAction>

namespace skillwright {

TreeViews::TreeViews(SkillTreeView *table, QWidget *parent)
    : QStackedWidget(parent)
    , m_graph(new SkillGraphView(*table))
{
    addWidget(table);
    addWidget(m_graph);
    setFocusProxy(table);

    auto *toggle = new QAction(iconFor(Glyph::Graph), tr("Graph"), this);
    toggle->setCheckable(true);
    toggle->setShortcut(Qt::CTRL | Qt::Key_G);
    toggle->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    toggle->setToolTip(
        tr("Show it as a graph (Ctrl+G). Drag the ground to pan, and Ctrl+wheel to zoom."));
    addAction(toggle);
    auto *fit = new QAction(iconFor(Glyph::Fit), tr("Fit (Ctrl+0)"), this);
    fit->setVisible(false);
    m_tools = {toggle, fit};
    connect(fit, &QAction::triggered, m_graph, &SkillGraphView::zoomToFit);
    connect(toggle, &QAction::toggled, this, [=, this](bool asGraph) {
        QAbstractItemView *view = asGraph ? static_cast<QAbstractItemView *>(m_graph) : table;
        setCurrentWidget(view);
        setFocusProxy(view);
        fit->setVisible(asGraph);
        view->doItemsLayout();
        view->scrollTo(view->currentIndex());
        view->setFocus();
    });
}

TreeViews::~TreeViews()
{
    delete m_graph; // it uses the table's model
}

} // namespace skillwright
