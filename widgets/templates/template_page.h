#pragma once

#include "widgets/common/page.h"
#include "widgets/common/page_sections.h"

namespace skillwright {

class FormView;
class SkillTreePanel;

/// A tab on a class's page.
using ClassSectionSpec = SectionSpec<PageSection, Project &, const RecordKey &>;

/// A class, subclass or race, beside its merged preview; or a base, beside those who include it.
class TemplatePage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "editor.md#templates")

public:
    TemplatePage(Project &project, const RecordKey &key, Lineage &previewPartners);
    void reveal(const Location &location) override;

private:
    QWidget *makePreview(Lineage &previewPartners);
    QWidget *makeIncluders();

    PageSections *m_sections;
    SkillTreePanel *m_tree;
    FormView *m_details = nullptr;
    FormView *m_exceptions = nullptr;
};

} // namespace skillwright
