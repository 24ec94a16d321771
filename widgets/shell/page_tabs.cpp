#include "widgets/shell/page_tabs.h"

#include "models/editing/roster.h"
#include "models/names.h"
#include "widgets/characters/character_page.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"
#include "widgets/common/system_widgets.h"
#include "widgets/dry_run/dry_run_page.h"
#include "widgets/forms/form_page.h"
#include "widgets/shell/pages.h"
#include "widgets/templates/template_page.h"

#include "models/editing/system_choices.h"
#include "widgets/link/live_game_page.h"
#include "widgets/shell/manual.h"
#include "widgets/shell/overview_page.h"
#include "widgets/shell/page_tab_bar.h"
#include <QApplication>
#include <QKeyEvent>
#include <QTabBar>

namespace skillwright {

PageTabs::PageTabs(Project &project, QWidget *parent)
    : QTabWidget(parent)
    , m_project(project)
    , m_bar(new PageTabBar)
{
    setTabBar(m_bar);
    setDocumentMode(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    tabBar()->setAccessibleName(tr("Open pages"));
    tabBar()->setExpanding(false);
    connect(&project, &Project::changed, this, &PageTabs::refresh);
    connect(m_bar, &PageTabBar::keepRequested, this, &PageTabs::keepPreview);
    add(overviewPage, 0);
}

OverviewPage &PageTabs::overview() const
{
    return *static_cast<OverviewPage *>(find(overviewPage));
}

Page *PageTabs::find(const RecordKey &key) const
{
    for (int index = 0; index < count(); ++index) {
        if (pageAt(index)->key() == key)
            return pageAt(index);
    }
    return nullptr;
}

Page *PageTabs::makePage(const RecordKey &key)
{
    if (const PageSpec *page = findPage(key))
        return page->make(m_project, key);
    for (const RecordPageSpec &page : systemWidgets().all<RecordPageSpec>()) {
        if (page.kind == key.kind)
            return page.make(m_project, key);
    }
    if (isTemplate(key.kind))
        return new TemplatePage(m_project, key, m_previewPartners);
    if (key.kind == RecordKind::Scenario)
        return new DryRunPage(m_project, key);
    if (key.kind != RecordKind::Character)
        return new FormPage(m_project, key);
    auto *page = new CharacterPage(m_project, key);
    connect(page, &CharacterPage::saveRequested, this, &PageTabs::saveRequested);
    return page;
}

Page *PageTabs::add(const RecordKey &key, int index)
{
    Page *page = nullptr;
    if (!canOpen(m_project, key)
        || !attempt(this, tr("That cannot be opened"), [&] { page = makePage(key); }))
        return nullptr;
    connect(page, &Page::openRequested, this, &PageTabs::open);
    connect(page, &Page::manualRequested, this,
            [this](const QString &topic) { Manual::open(window(), topic); });
    if (const auto *live = qobject_cast<LiveGamePage *>(page))
        connect(live, &LiveGamePage::publishRequested, this, &PageTabs::publishRequested);
    index = insertTab(index, page, pageIcon(key), {});
    if (key != overviewPage) {
        QToolButton *close = iconButton(iconFor(Glyph::Close), tr("Close"));
        close->setFixedSize(18, 18);
        close->setFocusPolicy(Qt::NoFocus);
        connect(
            close, &QToolButton::clicked, this, [this, key] { Q_EMIT closeRequested(key); },
            Qt::QueuedConnection);
        m_bar->setTabButton(index, QTabBar::RightSide, close);
    }
    refresh();
    return page;
}

void PageTabs::open(const RecordKey &key, const Location &location)
{
    if (key == RecordKey() && location.pointer.starts_with(SystemChoice::pointer)) {
        open(ruleSystemsPage);
        return;
    }
    Page *page = find(key);
    if (!page)
        page = add(key, currentIndex() + 1);
    if (!page)
        return;
    if (indexOf(page) == m_bar->previewIndex())
        keepPreview();
    setCurrentWidget(page);
    page->setFocus();
    if (location != Location())
        page->reveal(location);
}

void PageTabs::preview(const RecordKey &key)
{
    Page *page = find(key);
    const Page *replaced = page ? nullptr : pageAt(m_bar->previewIndex());
    if (!page) {
        page = add(key, replaced ? indexOf(replaced) + 1 : count());
        if (!page)
            return;
        m_bar->setPreview(indexOf(page), true);
        qApp->installEventFilter(this);
    }
    setCurrentWidget(page);
    if (replaced)
        discard(RecordKey(replaced->key()));
}

void PageTabs::keepCurrent()
{
    if (currentIndex() == m_bar->previewIndex())
        keepPreview();
}

void PageTabs::keepPreview()
{
    m_bar->setPreview(m_bar->previewIndex(), false);
    qApp->removeEventFilter(this);
}

/// A pasted log or a tuner's results are no edits, but would be lost with the page.
bool PageTabs::eventFilter(QObject *watched, QEvent *event)
{
    const bool isWork =
        event->type() == QEvent::ContextMenu || event->type() == QEvent::Drop
        || (event->type() == QEvent::KeyPress && !static_cast<QKeyEvent *>(event)->text().isEmpty())
        || (event->type() == QEvent::MouseButtonRelease
            && (qobject_cast<QAbstractButton *>(watched)
                || static_cast<QMouseEvent *>(event)->button() == Qt::MiddleButton));
    const Page *page = isWork ? pageAt(m_bar->previewIndex()) : nullptr;
    // Its dialogs and popups count too.
    for (const QObject *owner = watched; page && owner; owner = owner->parent()) {
        if (owner == page)
            keepPreview();
    }
    return QTabWidget::eventFilter(watched, event);
}

void PageTabs::discard(const RecordKey &key)
{
    if (Page *page = key == overviewPage ? nullptr : find(key)) {
        removeTab(indexOf(page));
        delete page;
        Q_EMIT pageClosed();
    }
    if (key.kind == RecordKind::Character)
        m_project.roster().close(key.id);
}

void PageTabs::refresh()
{
    for (int index = count() - 1; index >= 0; --index) {
        const RecordKey key = pageAt(index)->key();
        if (!canOpen(m_project, key)) {
            discard(key);
            continue;
        }
        // A character's edits would go with its page.
        if (index == m_bar->previewIndex() && key.kind == RecordKind::Character
            && m_project.isModified(key))
            keepPreview();
        const QString name = pageTitle(m_project, key);
        setTabText(index, withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideRight, 220))
                              + (m_project.isModified(key) ? " *" : ""));
        setTabToolTip(index, key.kind == RecordKind::Project
                                 ? QString()
                                 : plainToolTip(tr("%1: %2").arg(Names::title(key.kind), name)));
    }
}

QVariantMap PageTabs::saveState() const
{
    QStringList pages;
    for (int index = 0; index < count(); ++index) {
        if (const RecordKey &key = pageAt(index)->key();
            index != m_bar->previewIndex() && key != overviewPage)
            pages << qs(nounFor(key.kind)) + ':' + qs(key.id);
    }
    QVariantMap state{{"pages", pages}};
    for (const RecordKind kind : templateKinds)
        state[qs(nounFor(kind))] = qs(m_previewPartners[kind]);
    return state;
}

void PageTabs::restoreState(const QVariantMap &state)
{
    for (const QString &page : state["pages"].toStringList()) {
        if (const std::optional<RecordKind> kind =
                kindWithNoun(page.section(':', 0, 0).toStdString()))
            add({*kind, page.section(':', 1).toStdString()}, count());
    }
    for (const RecordKind kind : templateKinds)
        m_previewPartners[kind] = state[qs(nounFor(kind))].toString().toStdString();
}

} // namespace skillwright
