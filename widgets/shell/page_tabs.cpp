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

#include "widgets/link/live_game_page.h"
#include <QTabBar>

namespace skillwright {

PageTabs::PageTabs(Project &project, QWidget *parent)
    : QTabWidget(parent)
    , m_project(project)
{
    setDocumentMode(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    tabBar()->setAccessibleName(tr("Open pages"));
    tabBar()->setExpanding(false);
    connect(&project, &Project::changed, this, &PageTabs::refresh);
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

void PageTabs::open(const RecordKey &key, const Location &location)
{
    Page *page = find(key);
    if (!page) {
        if (!canOpen(m_project, key)
            || !attempt(this, tr("That cannot be opened"), [&] { page = makePage(key); }))
            return;
        connect(page, &Page::openRequested, this, &PageTabs::open);
        if (const auto *live = qobject_cast<LiveGamePage *>(page))
            connect(live, &LiveGamePage::publishRequested, this, &PageTabs::publishRequested);
        const int index = insertTab(currentIndex() + 1, page, pageIcon(key), {});
        QToolButton *close = iconButton(iconFor(Glyph::Close), tr("Close"));
        close->setFixedSize(18, 18);
        close->setFocusPolicy(Qt::NoFocus);
        connect(
            close, &QToolButton::clicked, this, [this, key] { Q_EMIT closeRequested(key); },
            Qt::QueuedConnection);
        tabBar()->setTabButton(index, QTabBar::RightSide, close);
        refresh();
    }
    setCurrentWidget(page);
    page->setFocus();
    if (location != Location())
        page->reveal(location);
}

void PageTabs::discard(const RecordKey &key)
{
    if (Page *page = find(key)) {
        removeTab(indexOf(page));
        delete page;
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
    for (int index = 0; index < count(); ++index)
        pages << qs(nounFor(pageAt(index)->key().kind)) + ':' + qs(pageAt(index)->key().id);
    QVariantMap state{{"pages", pages}, {"current", currentIndex()}};
    for (const RecordKind kind : templateKinds)
        state[qs(nounFor(kind))] = qs(m_previewPartners[kind]);
    return state;
}

void PageTabs::restoreState(const QVariantMap &state)
{
    for (const QString &page : state["pages"].toStringList()) {
        if (const std::optional<RecordKind> kind =
                kindWithNoun(page.section(':', 0, 0).toStdString()))
            open({*kind, page.section(':', 1).toStdString()});
    }
    for (const RecordKind kind : templateKinds)
        m_previewPartners[kind] = state[qs(nounFor(kind))].toString().toStdString();
    setCurrentIndex(state["current"].toInt());
}

} // namespace skillwright
