#pragma once

#include "models/editing/node_source.h"

#include <QSplitter>

class QLabel;

namespace skillwright {

class SkillTreePanel;

/// A class's point-buy tree, beside what the chosen node does and the cheapest way to it.
class NodesView : public QSplitter
{
    Q_OBJECT
    Q_CLASSINFO("manual", "defence.md#point-buy-trees")

public:
    NodesView(Project &project, const RecordKey &key);

    SkillTreePanel &tree() const { return *m_tree; }
    void reveal(const std::string &pointer);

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
