#include "widgets/shell/navigator.h"

#include "models/items/roles.h"
#include "models/names.h"
#include "widgets/common/cell_delegate.h"
#include "widgets/common/icons.h"
#include "widgets/common/page.h"
#include "widgets/common/parts.h"
#include "widgets/shell/pages.h"

#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QTabBar>

namespace skillwright {
namespace {

RecordKey keyAt(const QModelIndex &index)
{
    return index.data(KeyRole).value<RecordKey>();
}

bool isHeading(const RecordKey &key)
{
    return key.id.empty() && key.kind != RecordKind::Project;
}

QModelIndex topOf(const QModelIndex &index)
{
    return index.parent().isValid() ? topOf(index.parent()) : index;
}

NavigatorModel::Entries pageEntries(const Project &project)
{
    NavigatorModel::Entries entries;
    for (const PageSpec *page : pagesFor(project.content().rules()))
        entries.emplace_back(page->name(), page->key);
    return entries;
}

class NavigatorDelegate : public CellDelegate
{
public:
    using CellDelegate::CellDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        CellDelegate::initStyleOption(option, index);
        if (index.parent().isValid())
            return;
        const RecordKey key = keyAt(index);
        option->icon = pageIcon(key);
        if (isHeading(key))
            option->font.setWeight(QFont::DemiBold);
    }
};

} // namespace

/// Either the pages or the records of one job; or, while a text is sought, whatever has that.
class JobFilter : public QSortFilterProxyModel
{
public:
    JobFilter(QAbstractItemModel *source, bool listsPages, QObject *parent)
        : QSortFilterProxyModel(parent)
        , m_listsPages(listsPages)
    {
        setSourceModel(source);
    }

    void show(Job job, const QString &sought)
    {
        if (job == m_job && sought == m_sought)
            return;
        m_job = job;
        m_sought = sought;
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override
    {
        const QModelIndex index = sourceModel()->index(row, 0, parent);
        if (m_sought.isEmpty())
            return parent.isValid()
                   || (isHeading(keyAt(index)) != m_listsPages
                       && jobOf(keyAt(index)).value_or(m_job) == m_job);
        bool matches = index.data().toString().contains(m_sought, Qt::CaseInsensitive);
        for (int child = 0; !matches && child < sourceModel()->rowCount(index); ++child)
            matches = filterAcceptsRow(child, index);
        return matches;
    }

private:
    bool m_listsPages;
    Job m_job = Job::Design;
    QString m_sought;
};

Navigator::Navigator(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_model(new NavigatorModel(
          project, [&project] { return pageEntries(project); }, rosterPage, this))
    , m_pageModel(new JobFilter(m_model, true, this))
    , m_recordModel(new JobFilter(m_model, false, this))
    , m_filter(new QLineEdit)
    , m_jobs(new QTabBar)
    , m_pages(makeView(m_pageModel, tr("Pages")))
    , m_view(makeView(m_recordModel, tr("Project")))
{
    setMinimumWidth(fontMetrics().averageCharWidth() * 26);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the project"));
    m_filter->setClearButtonEnabled(true);
    m_jobs->setAccessibleName(tr("Jobs"));
    m_jobs->setDrawBase(false);
    m_jobs->setUsesScrollButtons(false);
    for (const Job job : {Job::Design, Job::Staff, Job::Fights})
        m_jobs->addTab(jobTitle(job));
    m_pages->setRootIsDecorated(false);
    m_pages->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 6);
    layout->setSpacing(4);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_filter, makeNewButton()}, m_filter));
    layout->addWidget(m_jobs);
    layout->addWidget(m_pages);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_filter);
    addRecordActions();
    arrange();

    connect(m_jobs, &QTabBar::currentChanged, this, &Navigator::arrange);
    connect(m_jobs, &QTabBar::tabBarClicked, m_filter, &QLineEdit::clear);
    connect(&project, &Project::changed, this, [this] {
        fitPages();
        // A row that was renamed has gone, and has come back elsewhere.
        if (!m_view->hasFocus() && !m_filter->hasFocus())
            showSelected();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &Navigator::filter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        const RecordKey key = currentKey();
        if (!m_view->currentIndex().isValid() || isHeading(key))
            return;
        m_filter->clear();
        Q_EMIT openRequested(key);
    });
    new QShortcut(
        Qt::Key_Down, m_filter, this,
        [this] { (m_pages->isVisible() ? m_pages : m_view)->setFocus(); }, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, m_filter, m_filter, &QLineEdit::clear, Qt::WidgetShortcut);
    connect(m_view, &QWidget::customContextMenuRequested, this, &Navigator::showMenu);
}

QTreeView *Navigator::makeView(JobFilter *model, const QString &name)
{
    auto *view = new QTreeView;
    view->setModel(model);
    view->setItemDelegate(new NavigatorDelegate(view));
    view->setAccessibleName(name);
    view->setHeaderHidden(true);
    view->setUniformRowHeights(true);
    view->setIndentation(14);
    view->setExpandsOnDoubleClick(false);
    onEnter(view, [=, this] { activate(view->currentIndex(), &Navigator::openRequested); });
    connect(view, &QTreeView::clicked, this,
            [this](const QModelIndex &index) { activate(index, &Navigator::previewRequested); });
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down}) {
        new QShortcut(
            key, view, this,
            [=, this] {
                const QModelIndex from = view->currentIndex();
                const QModelIndex to = !from.isValid()     ? model->index(0, 0)
                                       : key == Qt::Key_Up ? view->indexAbove(from)
                                                           : view->indexBelow(from);
                if (!to.isValid())
                    return;
                view->setCurrentIndex(to);
                if (!isHeading(keyAt(to)))
                    Q_EMIT previewRequested(keyAt(to));
            },
            Qt::WidgetShortcut);
    }
    connect(view, &QTreeView::doubleClicked, this, [this](const QModelIndex &index) {
        if (!isHeading(keyAt(index)))
            Q_EMIT openRequested(keyAt(index));
    });
    return view;
}

QToolButton *Navigator::makeNewButton()
{
    QToolButton *add = iconButton(iconFor(Glyph::Add), tr("New"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [=, this] {
        add->menu()->clear();
        for (int row = 0; row < m_model->rowCount(); ++row) {
            if (const RecordKey key = keyAt(m_model->index(row, 0)); isHeading(key))
                add->menu()->addAction(iconFor(key.kind), Names::title(key.kind), this,
                                       [=, this] { Q_EMIT createRequested(key.kind); });
        }
    });
    return add;
}

void Navigator::addRecordActions()
{
    const auto add = [this](const QString &text, const QKeySequence &keys, Request request) {
        m_recordActions << m_view->addAction(text, keys, this, [=, this] {
            if (const RecordKey key = currentKey();
                key.kind != RecordKind::Project && !isHeading(key))
                Q_EMIT(this->*request)(key);
        });
        m_recordActions.last()->setShortcutContext(Qt::WidgetShortcut);
    };
    add(tr("Rename\u2026"), Qt::Key_F2, &Navigator::renameRequested);
    add(tr("Duplicate"), {}, &Navigator::duplicateRequested);
    add(tr("Delete"), QKeySequence::Delete, &Navigator::deleteRequested);
}

RecordKey Navigator::currentKey() const
{
    return keyAt(m_view->currentIndex());
}

void Navigator::fitPages()
{
    m_pages->setFixedHeight(m_pageModel->rowCount() * m_pages->sizeHintForRow(0)
                            + 2 * m_pages->frameWidth());
}

void Navigator::arrange()
{
    const auto job = static_cast<Job>(m_jobs->currentIndex());
    const QString sought = m_filter->text().trimmed();
    m_pageModel->show(job, {});
    m_recordModel->show(job, sought);
    m_pages->setVisible(sought.isEmpty());
    m_pages->ensurePolished();
    fitPages();
    m_view->collapseAll();
    sought.isEmpty() ? m_view->expand(m_recordModel->index(0, 0)) : m_view->expandAll();
    showSelected();
}

void Navigator::filter(const QString &text)
{
    arrange();
    if (text.trimmed().isEmpty())
        return;
    // The whole name is a better match than its start, and that than its middle.
    for (const Qt::MatchFlag how : {Qt::MatchFixedString, Qt::MatchStartsWith, Qt::MatchContains}) {
        for (const QModelIndex &found :
             m_recordModel->match(m_recordModel->index(0, 0), Qt::DisplayRole, text.trimmed(), -1,
                                  how | Qt::MatchRecursive)) {
            if (!isHeading(keyAt(found))) {
                m_view->setCurrentIndex(found);
                return;
            }
        }
    }
}

void Navigator::activate(const QModelIndex &index, Request request)
{
    if (!index.isValid())
        return;
    if (const RecordKey key = keyAt(index); !isHeading(key))
        Q_EMIT(this->*request)(key);
    else if (m_recordModel->hasChildren(index))
        m_view->setExpanded(index, !m_view->isExpanded(index));
}

void Navigator::showMenu(QPoint at)
{
    const RecordKind kind = currentKey().kind;
    if (kind == RecordKind::Project)
        return;
    QMenu menu(this);
    menu.addAction(tr("New %1\u2026").arg(Names::title(kind)), this,
                   [=, this] { Q_EMIT createRequested(kind); });
    if (!isHeading(currentKey()))
        menu.addActions(m_recordActions);
    menu.exec(m_view->viewport()->mapToGlobal(at));
}

void Navigator::showSelected()
{
    const QModelIndex source = m_model->indexOf(m_selected);
    for (const auto &[view, model] : {std::pair(m_pages, m_pageModel), {m_view, m_recordModel}}) {
        // A proxy maps a row whose parent it has left out as if it were at the top.
        const bool isListed =
            !source.parent().isValid() || model->mapFromSource(topOf(source)).isValid();
        view->clearSelection();
        view->setCurrentIndex(isListed ? model->mapFromSource(source) : QModelIndex());
    }
}

void Navigator::select(const RecordKey &key)
{
    m_selected = key;
    if (const std::optional<Job> job = jobOf(key))
        m_jobs->setCurrentIndex(static_cast<int>(*job));
    showSelected();
    m_view->scrollTo(m_view->currentIndex());
}

} // namespace skillwright
