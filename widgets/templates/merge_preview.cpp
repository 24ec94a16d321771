#include "widgets/templates/merge_preview.h"

#include "models/items/roles.h"
#include "models/strings.h"
#include "widgets/common/traits.h"
#include "widgets/tree/tree_views.h"

#include <QListWidget>
#include <QToolBar>

namespace skillwright {

MergePreview::MergePreview(Project &project, RecordKey subject, Lineage &partners, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_subject(std::move(subject))
    , m_partners(partners)
    , m_source(new PreviewSource(project, this))
    , m_view(new SkillTreeView(*m_source))
    , m_traits(plainLabel())
    , m_notes(new QListWidget)
{
    auto *choices = new QHBoxLayout;
    for (const RecordKind kind : templateKinds) {
        TemplateCombo *combo = m_combos[kind] = new TemplateCombo(kind);
        choices->addWidget(combo, 1);
        connect(combo, &QComboBox::activated, this, [=, this] {
            if (kind == m_subject.kind && combo->chosen() != m_subject.id) {
                Q_EMIT openRequested({kind, combo->chosen()}, {});
                return;
            }
            m_partners[kind] = combo->chosen();
            m_source->setLineage(m_partners);
        });
    }
    m_view->setEmptyText(tr("The merged tree appears here."));
    m_notes->setAccessibleName(tr("Notes on the merge"));
    m_notes->setWordWrap(true);
    m_notes->setSpacing(2);
    m_notes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 0, 0);
    auto *views = new TreeViews(m_view);
    auto *tools = new QToolBar;
    tools->setIconSize({16, 16});
    tools->addActions(views->tools());
    QLabel *title = heading(tr("Merged preview"));
    layout->addWidget(box(QBoxLayout::LeftToRight, {title, tools}, title));
    layout->addLayout(choices);
    layout->addWidget(m_traits);
    layout->addWidget(views, 1);
    layout->addWidget(
        plainLabel(tr("From the class (C), subclass (S) or race (R). Click a value to go there."),
                   Tone::Muted));
    layout->addWidget(m_notes);

    connect(m_source, &TreeSource::changed, this, &MergePreview::showSummary);
    connect(&project, &Project::changed, this, [this] {
        if (isVisible())
            showChoices();
    });
    connect(m_view, &QTreeView::clicked, this, &MergePreview::openSource);
    connect(views->graph(), &QAbstractItemView::activated, this, &MergePreview::openSource);
    connect(m_view, &QTreeView::activated, this, &MergePreview::openSource);
    connect(m_notes, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *note) {
        if (note)
            select(note->data(Qt::UserRole).toString().toStdString());
    });
}

void MergePreview::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showChoices();
}

void MergePreview::showChoices()
{
    m_partners[m_subject.kind] = m_subject.id;
    for (const auto &[kind, combo] : m_combos)
        combo->show(m_project.content(), m_partners[kind], kind != m_subject.kind);
    m_source->setLineage(m_partners);
}

void MergePreview::showSummary()
{
    const Merge &merge = m_source->merge();
    showMessage(m_traits, describeTraits(merge.stats, merge.flags), Tone::Plain);
    m_notes->clear();
    for (const MergeNote &note : merge.notes)
        (new QListWidgetItem(qs(note.message), m_notes))->setData(Qt::UserRole, qs(note.skill));
    m_notes->setVisible(!merge.notes.empty());
    m_notes->setFixedHeight((fontMetrics().height() + 6) * std::min(m_notes->count() + 1, 4) + 4);
}

void MergePreview::select(const std::string &skill)
{
    m_view->goTo(m_view->treeModel().tree().positionOf(skill), SkillTreeModel::Name);
}

void MergePreview::openSource(const QModelIndex &index)
{
    const QVariant source = index.data(SourceRole);
    if (!source.isValid())
        return;
    const auto key = source.value<RecordKey>();
    const std::string &skill = m_view->treeModel().tree()[SkillTreeModel::positionOf(index)].skill;
    const int row = m_project.whole().templates(key.kind).find(key.id)->skills.positionOf(skill);
    if (row == SkillTree::none
        || index.data().toString()
               == qs(showValue(
                   Field::Max,
                   m_project.whole().templates(key.kind).find(key.id)->caps.valueOr(skill, {}))))
        Q_EMIT openRequested(key, {"/caps"});
    else
        Q_EMIT openRequested(key, {.row = row, .field = SkillTreeModel::fieldOf(index.column())});
}

} // namespace skillwright
