#include "widgets/templates/includers_view.h"

#include "models/design/design_tables.h"
#include "widgets/common/parts.h"

namespace skillwright {

IncludersView::IncludersView(Project &project, std::string base)
    : m_project(project)
    , m_base(std::move(base))
    , m_table(new FigureView(tr("Included by")))
    , m_refresh(this, [this] { refresh(); })
{
    m_table->setElidesLastColumn();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 0, 0);
    layout->addWidget(heading(tr("Included by")));
    layout->addWidget(m_table, 1);
    layout->addWidget(
        plainLabel(tr("An edit here reaches each of these, unless it overrides that skill. To add "
                      "one, open it and press Bases. Stored characters stay as they are."),
                   Tone::Muted));
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesTrees, [this] { m_refresh.request(); }));
    connect(m_table, &FigureView::rowActivated, this,
            [this](int row) { Q_EMIT openRequested(m_keys.at(row), {}); });
}

void IncludersView::refresh()
{
    m_keys.clear();
    m_table->fill(DesignTables::includers(m_project.content(), m_base, m_keys));
}

} // namespace skillwright
