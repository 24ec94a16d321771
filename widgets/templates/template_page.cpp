#include "widgets/templates/template_page.h"

#include "widgets/common/system_widgets.h"
#include "widgets/design/growth_view.h"
#include "widgets/forms/form_view.h"
#include "widgets/templates/merge_preview.h"
#include "widgets/tree/skill_tree_panel.h"

#include "widgets/templates/bases_bar.h"
#include "widgets/templates/includers_view.h"
#include <QSplitter>

namespace skillwright {

TemplatePage::TemplatePage(Project &project, const RecordKey &key, Lineage &previewPartners)
    : Page(project, key)
    , m_sections(new PageSections(project))
    , m_tree(new SkillTreePanel(*new TemplateSource(project, key, this)))
{
    auto &form = *new FormModel(project, key, this);
    const std::vector<std::string> exceptions{"/includes", "/without", "/under", "/caps",
                                              "/not_with"};
    m_exceptions = new FormView(form, exceptions);
    m_details = new FormView(form, {""}, exceptions);
    m_sections->setAccessibleName(tr("Sections"));
    auto *bases = new BasesBar(project, key);
    connect(bases, &BasesBar::openRequested, this, &Page::openRequested);
    QWidget *skills = box(QBoxLayout::TopToBottom, {bases, m_tree}, m_tree);
    skills->setFocusProxy(m_tree);
    m_sections->addTab(skills, tr("Skills"));
    m_sections->addTab(m_details, tr("Name, stats and flags"));
    m_sections->addTab(m_exceptions, tr("Bases and exceptions"));
    auto *splitter = new QSplitter;
    splitter->addWidget(m_sections);
    splitter->addWidget(key.kind == RecordKind::Base ? makeIncluders()
                                                     : makePreview(previewPartners));
    splitter->setSizes({5200, 4800});
    (new QVBoxLayout(this))->addWidget(splitter);
    m_sections->openFirst();
    m_sections->takeRoomFrom(splitter->widget(1));
    setFocusProxy(m_sections->currentWidget());

    connect(m_sections, &PageSections::openRequested, this, &Page::openRequested);
    connect(m_tree, &SkillTreePanel::openRequested, this, &Page::openRequested);
}

QWidget *TemplatePage::makeIncluders()
{
    auto *includers = new IncludersView(project(), key().id);
    connect(includers, &IncludersView::openRequested, this, &Page::openRequested);
    return includers;
}

/// With the tabs that go by it.
QWidget *TemplatePage::makePreview(Lineage &previewPartners)
{
    auto *preview = new MergePreview(project(), key(), previewPartners);
    const PreviewSource *merged = &preview->source();
    auto *growth = new GrowthView(project(), [merged] {
        return Character{.stats = merged->merge().stats, .skills = merged->merge().skills};
    });
    connect(merged, &TreeSource::changed, growth, &GrowthView::outdate);
    m_sections->addTab(growth, tr("Time to grow"));
    m_sections->setTabToolTip(m_sections->count() - 1, tr("Of the combination in the preview"));
    if (key().kind == RecordKind::Class) {
        for (const ClassSectionSpec &spec : systemWidgets().all<ClassSectionSpec>())
            m_sections->add(spec.make(project(), key()), spec.title, spec.isOffered);
    }
    connect(preview, &MergePreview::openRequested, this, &Page::openRequested);
    const SkillTreeView *view = m_tree->view();
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, preview, [=] {
        if (view->currentPosition() != SkillTree::none)
            preview->select(view->treeModel().tree()[view->currentPosition()].skill);
    });
    return preview;
}

void TemplatePage::reveal(const Location &location)
{
    if (m_sections->reveal(location))
        return;
    if (location.row >= 0) {
        m_sections->setCurrentIndex(0);
        m_tree->reveal(location);
        return;
    }
    FormView *form = m_exceptions->reveal(location.pointer) ? m_exceptions : m_details;
    m_sections->setCurrentWidget(form);
    form->reveal(location.pointer);
}

} // namespace skillwright
