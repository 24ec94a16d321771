#include "systems/upgrades/widgets/nodes_view.h"

#include "models/strings.h"
#include "systems/upgrades/engine/points.h"
#include "systems/upgrades/engine/upgrades.h"
#include "widgets/common/parts.h"
#include "widgets/forms/form_view.h"
#include "widgets/tree/skill_tree_panel.h"

#include <QItemSelectionModel>
#include <QSplitter>
#include <QVBoxLayout>

namespace skillwright {

NodesView::NodesView(Project &project, const RecordKey &key)
    : m_project(project)
    , m_classId(key.id)
    , m_source(new NodeSource(project, key, this))
    , m_tree(new SkillTreePanel(*m_source))
    , m_name(heading({}))
    , m_words(plainLabel())
    , m_side(box(QBoxLayout::TopToBottom, {m_name, m_words}))
{
    m_words->setAccessibleName(tr("About the node"));
    m_tree->view()->setAccessibleName(tr("Point-buy tree"));
    m_side->layout()->setContentsMargins(6, 6, 0, 0);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_tree);
    splitter->addWidget(m_side);
    splitter->setSizes({6600, 3400});
    (new QVBoxLayout(this))->addWidget(splitter);
    layout()->setContentsMargins({});
    setFocusProxy(m_tree);
    connect(m_tree->view()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &NodesView::showChosen);
    connect(m_tree, &SkillTreePanel::openRequested, this, &PageSection::openRequested);
    connect(m_source, &TreeSource::changed, this, &NodesView::showChosen);
    showChosen();
}

bool NodesView::opensFirst() const
{
    const Template *source = m_project.content().classes.find(m_classId);
    return source && source->skills.empty() && !source->parts.get<UpgradeTemplate>().nodes.empty();
}

bool NodesView::reveal(const Location &location)
{
    if (!location.pointer.starts_with("/nodes"))
        return false;
    m_tree->reveal(m_source->locationOf(location.pointer));
    return true;
}

void NodesView::showChosen()
{
    const Content &content = m_project.shown();
    const SkillTree &rows = m_tree->view()->treeModel().tree();
    const int position = m_tree->view()->currentPosition();
    const PointTree tree(content, m_classId);
    const Node *node = position != SkillTree::none && position < rows.size()
                           ? tree.find(rows[position].skill)
                           : nullptr;
    const std::string skill =
        node && m_project.content().skills.contains(node->skill) ? node->skill : "";

    m_name->setText(node ? qs(content.skills.nameOf(node->skill)) : QString());
    if (node) {
        const std::optional<int> boost = tree.boostOf(*node);
        const QString opens = !boost       ? QString()
                              : boost == 0 ? tr("It is ready as soon as the defender is placed.\n")
                                           : tr("Boost %1 opens it.\n").arg(*boost);
        showMessage(
            m_words,
            tr("%1.\n%2%3.")
                .arg(m_source->remarkOn(node->skill), opens, qs(tree.describeWay(*node, {}))),
            Tone::Plain);
    } else {
        showMessage(m_words,
                    tr("Choose a node to say what it does. Techniques open with each boost, in the "
                       "order of the tree."),
                    Tone::Muted);
    }
    if (std::exchange(m_formIsOf, skill) == skill)
        return;
    if (QWidget *old = std::exchange(m_form, nullptr)) {
        old->hide();
        old->deleteLater();
    }
    if (!skill.empty()) {
        auto *model = new FormModel(m_project, {RecordKind::Skill, skill});
        m_form = new FormView(*model, {"/trait", "/technique"});
        model->setParent(m_form);
        static_cast<QBoxLayout *>(m_side->layout())->insertWidget(2, m_form, 1000);
    }
}

} // namespace skillwright
