#include "widgets/templates/template_page.h"

#include "widgets/common/system_widgets.h"
#include "widgets/design/growth_view.h"
#include "widgets/forms/form_view.h"
#include "widgets/templates/merge_preview.h"
#include "widgets/tree/skill_tree_panel.h"

#include <QSplitter>

namespace skillwright {

TemplatePage::TemplatePage(Project &project, const RecordKey &key, Lineage &previewPartners)
    : Page(project, key)
    , m_sections(new PageSections(project))
    , m_tree(new SkillTreePanel(*new TemplateSource(project, key, this)))
    , m_details(new FormView(*new FormModel(project, key, this), {""}))
{
    m_sections->setAccessibleName(tr("Sections"));
    m_sections->addTab(m_tree, tr("Skills"));
    m_sections->addTab(m_details, tr("Name, stats and flags"));
    auto *preview = new MergePreview(project, key, previewPartners);
    const PreviewSource *merged = &preview->source();
    auto *growth = new GrowthView(project, [merged] {
        return Character{.stats = merged->merge().stats, .skills = merged->merge().skills};
    });
    connect(merged, &TreeSource::changed, growth, &GrowthView::outdate);
    m_sections->addTab(growth, tr("Time to grow"));
    m_sections->setTabToolTip(m_sections->count() - 1, tr("Of the combination in the preview"));
    if (key.kind == RecordKind::Class) {
        for (const ClassSectionSpec &spec : systemWidgets().all<ClassSectionSpec>())
            m_sections->add(spec.make(project, key), spec.title, spec.isOffered);
    }

    auto *splitter = new QSplitter;
    splitter->addWidget(m_sections);
    splitter->addWidget(preview);
    splitter->setSizes({5200, 4800});
    (new QVBoxLayout(this))->addWidget(splitter);
    m_sections->openFirst();
    m_sections->takeRoomFrom(preview);
    setFocusProxy(m_sections->currentWidget());

    connect(m_sections, &PageSections::openRequested, this, &Page::openRequested);

    connect(m_tree, &SkillTreePanel::openRequested, this, &Page::openRequested);
    connect(preview, &MergePreview::openRequested, this, &Page::openRequested);
    const SkillTreeView *view = m_tree->view();
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, preview, [=] {
        if (view->currentPosition() != SkillTree::none)
            preview->select(view->treeModel().tree()[view->currentPosition()].skill);
    });
}

void TemplatePage::reveal(const Location &location)
{
    if (m_sections->reveal(location))
        return;
    m_sections->setCurrentIndex(location.row >= 0 ? 0 : 1);
    if (location.row >= 0)
        m_tree->reveal(location);
    else
        m_details->reveal(location.pointer);
}

} // namespace skillwright
