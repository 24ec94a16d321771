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
        option->font.setWeight(QFont::DemiBold);
    }
};

} // namespace

Navigator::Navigator(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_model(new NavigatorModel(
          project, [&project] { return pageEntries(project); }, rosterPage, this))
    , m_filtered(new QSortFilterProxyModel(this))
    , m_filter(new QLineEdit)
    , m_view(new QTreeView)
{
    setMinimumWidth(fontMetrics().averageCharWidth() * 26);
    m_filtered->setSourceModel(m_model);
    m_filtered->setRecursiveFilteringEnabled(true);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the project"));
    m_filter->setClearButtonEnabled(true);
    m_view->setModel(m_filtered);
    m_view->setItemDelegate(new NavigatorDelegate(m_view));
    m_view->setAccessibleName(tr("Project"));
    m_view->setHeaderHidden(true);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(14);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    filter({});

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
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 6);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_filter, add}, m_filter));
    layout->addWidget(m_view);
    setFocusProxy(m_filter);

    const auto addRecordAction = [this](const QString &text, const QKeySequence &keys,
                                        auto signal) {
        m_recordActions << m_view->addAction(text, keys, this, [=, this] {
            if (const RecordKey key = currentKey();
                m_view->currentIndex().parent().isValid() && !isHeading(key))
                Q_EMIT(this->*signal)(key);
        });
        m_recordActions.last()->setShortcutContext(Qt::WidgetShortcut);
    };
    addRecordAction(tr("Rename\u2026"), Qt::Key_F2, &Navigator::renameRequested);
    addRecordAction(tr("Duplicate"), {}, &Navigator::duplicateRequested);
    addRecordAction(tr("Delete"), QKeySequence::Delete, &Navigator::deleteRequested);

    connect(m_filter, &QLineEdit::textChanged, this, &Navigator::filter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        const RecordKey key = currentKey();
        if (!m_view->currentIndex().isValid() || isHeading(key))
            return;
        m_filter->clear();
        Q_EMIT openRequested(key);
    });
    new QShortcut(Qt::Key_Down, m_filter, m_view, qOverload<>(&QWidget::setFocus),
                  Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, m_filter, m_filter, &QLineEdit::clear, Qt::WidgetShortcut);
    new QShortcut(
        Qt::Key_Return, m_view, this, [this] { activate(m_view->currentIndex()); },
        Qt::WidgetShortcut);
    connect(m_view, &QTreeView::clicked, this, &Navigator::activate);
    connect(m_view, &QWidget::customContextMenuRequested, this, &Navigator::showMenu);
}

RecordKey Navigator::currentKey() const
{
    return keyAt(m_view->currentIndex());
}

void Navigator::filter(const QString &text)
{
    m_filtered->setFilterFixedString(text.trimmed());
    for (int row = 0; row < m_filtered->rowCount(); ++row) {
        const QModelIndex top = m_filtered->index(row, 0);
        m_view->setExpanded(top, !text.isEmpty() || keyAt(top).kind == RecordKind::Class);
    }
    if (text.isEmpty())
        return;
    m_view->expandAll();
    // The whole name is a better match than its start, and that than its middle.
    for (const Qt::MatchFlag how : {Qt::MatchFixedString, Qt::MatchStartsWith, Qt::MatchContains}) {
        for (const QModelIndex &found :
             m_filtered->match(m_filtered->index(0, 0), Qt::DisplayRole, text.trimmed(), -1,
                               how | Qt::MatchRecursive)) {
            if (!isHeading(keyAt(found))) {
                m_view->setCurrentIndex(found);
                return;
            }
        }
    }
}

void Navigator::activate(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    if (const RecordKey key = keyAt(index); !isHeading(key))
        Q_EMIT openRequested(key);
    else if (m_filtered->hasChildren(index))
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

void Navigator::select(const RecordKey &key)
{
    m_view->setCurrentIndex(m_filtered->mapFromSource(m_model->indexOf(key)));
    m_view->scrollTo(m_view->currentIndex());
}

} // namespace skillwright
