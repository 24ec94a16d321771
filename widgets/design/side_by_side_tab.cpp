#include "widgets/design/side_by_side_tab.h"

#include "engine/core/error.h"
#include "models/design/design_tables.h"
#include "models/editing/project_change.h"
#include "models/items/roles.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/parts.h"

#include <QCheckBox>

namespace skillwright {

SideBySideTab::SideBySideTab(Project &project)
    : m_project(project)
    , m_onlyDifferences(new QCheckBox(tr("Only &differences")))
    , m_table(new FigureView(tr("Side by side")))
    , m_refresh(this, [this] { refresh(); })
{
    const std::vector<std::string> classes = project.content().classes.ids();
    const QStringList titles{tr("Left"), tr("Right")};
    auto *choices = new QGridLayout;
    for (int side = 0; side < titles.size(); ++side) {
        m_lineages.at(side).classId = side < std::ssize(classes) ? classes[side] : "";
        choices->addWidget(new QLabel(titles[side]), side, 0);
        for (int column = 1; const RecordKind kind : templateKinds) {
            TemplateCombo *combo = m_combos.at(side)[kind] = new TemplateCombo(kind);
            combo->setAccessibleName(
                tr("%1 %2").arg(titles[side], combo->accessibleName().toLower()));
            combo->setMinimumContentsLength(14);
            choices->addWidget(combo, side, column++);
            connect(combo, &QComboBox::activated, this, [=, this] {
                m_lineages.at(side)[kind] = combo->chosen();
                refresh();
            });
        }
    }
    choices->addWidget(m_onlyDifferences, 1, 4, Qt::AlignRight);
    choices->setColumnStretch(4, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(choices);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);
    connect(m_onlyDifferences, &QCheckBox::toggled, this, &SideBySideTab::refresh);
    connect(&project, &Project::changed, this,
            when(&ProjectChange::touchesTrees, [this] { m_refresh.request(); }));
}

void SideBySideTab::compare(const Lineage &left, const Lineage &right)
{
    m_lineages = {left, right};
    m_refresh.request();
}

void SideBySideTab::refresh()
{
    const Content &content = m_project.content();
    for (size_t side = 0; side < m_combos.size(); ++side) {
        for (const auto &[kind, combo] : m_combos.at(side))
            combo->show(content, m_lineages.at(side)[kind], true);
    }
    FigureTable table;
    try {
        table = DesignTables::sideBySide(content, m_lineages[0], m_lineages[1],
                                         m_onlyDifferences->isChecked());
    } catch (const Error &error) {
        table = {{tr("These cannot be merged")}, {{error.what()}}};
    }
    m_table->fill(table, [&](int row, TableModel::Row &cells) {
        constexpr int perSide = 3;
        for (int column = 1; column + perSide < cells.size(); ++column) {
            const bool isSame = table.rows[row][column] == table.rows[row][column + perSide];
            cells[column][DimmedRole] = isSame;
            cells[column + perSide][DimmedRole] = isSame;
        }
    });
}

} // namespace skillwright
