#pragma once

#include "systems/upgrades/models/node_source.h"
#include "widgets/common/page_sections.h"

class QLabel;

namespace skillwright {

class SkillTreePanel;

/// A class's point-buy tree, beside what the chosen node does and the cheapest way to it.
class NodesView : public PageSection
{
    Q_OBJECT
    Q_CLASSINFO("manual", "defence.md#point-buy-trees")

public:
    NodesView(Project &project, const RecordKey &key);

    /// It does if the class has nothing but nodes.
    bool opensFirst() const override;
    /// Nodes are not merged, so the preview has nothing to say of them.
    bool needsRoom() const override { return true; }
    bool reveal(const Location &location) override;

private:
    void showChosen();

    Project &m_project;
    std::string m_classId;
    NodeSource *m_source;
    SkillTreePanel *m_tree;
    QLabel *m_name;
    QLabel *m_words;
    QWidget *m_side;
    QWidget *m_form = nullptr;
    std::string m_formIsOf;
};

} // namespace skillwright
