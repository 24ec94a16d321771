#include "widgets/design/combinations_page.h"

#include "widgets/design/matrix_tab.h"
#include "widgets/design/side_by_side_tab.h"
#include "widgets/design/skill_grid_tab.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace skillwright {

CombinationsPage::CombinationsPage(Project &project, const RecordKey &key)
    : Page(project, key)
    , m_sections(new QTabWidget)
{
    auto *matrix = new MatrixTab(project);
    auto *sideBySide = new SideBySideTab(project);
    auto *grid = new SkillGridTab(project);
    m_sections->setDocumentMode(true);
    m_sections->addTab(matrix, tr("Class by subclass"));
    m_sections->addTab(sideBySide, tr("Side by side"));
    m_sections->addTab(grid, tr("Skill grid"));
    (new QVBoxLayout(this))->addWidget(m_sections);
    setFocusProxy(m_sections);

    connect(grid, &SkillGridTab::openRequested, this, &Page::openRequested);
    connect(matrix, &MatrixTab::combinationChosen, this,
            [this, sideBySide](const Lineage &lineage) {
                sideBySide->compare({lineage.classId}, lineage);
                showSection(Section::SideBySide);
            });
}

void CombinationsPage::showSection(Section section)
{
    m_sections->setCurrentIndex(static_cast<int>(section));
    m_sections->currentWidget()->setFocus();
}

} // namespace skillwright
