#pragma once

#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {

class FormView;
class SkillTreePanel;

/// A class, subclass or race, beside its merged preview.
class TemplatePage : public Page
{
    Q_OBJECT

public:
    TemplatePage(Project &project, const RecordKey &key, Lineage &previewPartners);
    void reveal(const Location &location) override;

private:
    QTabWidget *m_sections;
    SkillTreePanel *m_tree;
    FormView *m_details;
};

} // namespace skillwright
