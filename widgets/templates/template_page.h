#pragma once

#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {

class FormView;
class NodesView;
class SkillTreePanel;

/// A class, subclass or race, beside its merged preview.
class TemplatePage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "editor.md#templates")

public:
    TemplatePage(Project &project, const RecordKey &key, Lineage &previewPartners);
    void reveal(const Location &location) override;

private:
    QTabWidget *m_sections;
    SkillTreePanel *m_tree;
    FormView *m_details;
    NodesView *m_nodes = nullptr; ///< only a class has one
};

} // namespace skillwright
