#pragma once

#include "widgets/common/page.h"
#include "widgets/common/page_sections.h"

namespace skillwright {

class FormView;
class SkillTreePanel;

/// A tab on a class's page.
using ClassSectionSpec = SectionSpec<PageSection, Project &, const RecordKey &>;

/// A class, subclass or race, beside its merged preview.
class TemplatePage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "editor.md#templates")

public:
    TemplatePage(Project &project, const RecordKey &key, Lineage &previewPartners);
    void reveal(const Location &location) override;

private:
    PageSections *m_sections;
    SkillTreePanel *m_tree;
    FormView *m_details;
};

} // namespace skillwright
