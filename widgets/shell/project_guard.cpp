#include "widgets/shell/project_guard.h"

#include "engine/core/error.h"
#include "models/editing/roster.h"
#include "widgets/common/parts.h"
#include "widgets/shell/page_tabs.h"

#include "models/link/game_connection.h"
#include "widgets/shell/pages.h"
#include <QApplication>
#include <QDateTime>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace skillwright {

ProjectGuard::ProjectGuard(Project &project, PageTabs &tabs)
    : m_project(project)
    , m_tabs(tabs)
    , m_recovery(project)
{
    connect(&m_recovery, &Recovery::failed, this, &ProjectGuard::news);
    connect(&m_timer, &QTimer::timeout, this, &ProjectGuard::poll);
    connect(&GameConnection::of(project), &GameConnection::stored, this, &ProjectGuard::poll);
    m_timer.start(std::chrono::seconds(1));
}

void ProjectGuard::poll()
{
    // Nothing may change under a dialog, a drag, or a value that is half typed.
    const auto *line = qobject_cast<QLineEdit *>(QApplication::focusWidget());
    const bool inCell = line && line->parentWidget()
                        && qobject_cast<QAbstractItemView *>(line->parentWidget()->parentWidget());
    const auto *paragraph = qobject_cast<QPlainTextEdit *>(QApplication::focusWidget());
    // A form names each field by its JSON pointer.
    const bool inForm =
        (line && line->isModified() && line->objectName().startsWith('/'))
        || (paragraph && !paragraph->isReadOnly() && paragraph->document()->isModified());
    if (inForm || QApplication::activeModalWidget() || QApplication::activePopupWidget()
        || QApplication::mouseButtons() != Qt::NoButton || inCell
        || &m_project.shown() != &m_project.content()) {
        return;
    }
    m_project.roster().followOutsideChanges();
    try {
        if (m_project.filesChangedOutside())
            reloadFiles();
        GameConnection::of(m_project).keepNewSkills();
    } catch (const Error &error) {
        Q_EMIT news(error.what()); // perhaps a checkout is half done; the next change tries again
    }
}

bool ProjectGuard::keepsMineOver(const QStringList &clashes)
{
    if (clashes.isEmpty())
        return true;
    QMessageBox message(
        QMessageBox::Question, tr("Changed on Disk"),
        tr("These have unsaved edits of yours, and their files have changed on disk:\n\n%1\n\nEach "
           "is taken whole. If you keep yours, your next save replaces theirs.")
            .arg(clashes.join("; ")),
        {}, m_tabs.window());
    message.setTextFormat(Qt::PlainText);
    QPushButton *mine = message.addButton(tr("&Keep Mine"), QMessageBox::RejectRole);
    message.addButton(tr("&Take Theirs"), QMessageBox::DestructiveRole);
    message.setDefaultButton(mine);
    message.exec();
    return message.clickedButton() == mine;
}

void ProjectGuard::reloadFiles()
{
    m_project.reload(keepsMineOver(m_project.clashesWithDisk()));
    Q_EMIT news(tr("Read the project's files again."));
}

void ProjectGuard::offerRecovery()
{
    for (const QString &orphan : m_recovery.orphans()) {
        QMessageBox message(
            QMessageBox::Question, tr("Unsaved Edits"),
            tr("Skillwright stopped at about %1, with edits to this project that were not saved.")
                .arg(QFileInfo(orphan).lastModified().toString("yyyy-MM-dd HH:mm")),
            QMessageBox::Discard, m_tabs.window());
        QPushButton *restore = message.addButton(tr("&Restore Them"), QMessageBox::AcceptRole);
        message.addButton(tr("Ask &Next Time"), QMessageBox::RejectRole);
        message.setDefaultButton(restore);
        if (message.exec() == QMessageBox::Discard)
            Recovery::discard(orphan);
        if (message.clickedButton() != restore)
            continue;
        attempt(m_tabs.window(), tr("The edits cannot be restored; their file is kept"), [&] {
            const bool keepsMine = keepsMineOver(m_recovery.clashes(orphan));
            for (const RecordKey &key : m_recovery.restore(orphan, keepsMine)) {
                if (key.kind == RecordKind::Character
                    || m_tabs.currentPage()->key() == overviewPage)
                    m_tabs.open(key);
            }
        });
    }
}

} // namespace skillwright
