#include "models/editing/roster.h"
#include "models/link/game_connection.h"
#include "widgets/common/page.h"
#include "widgets/common/parts.h"
#include "widgets/design/record_table_page.h"
#include "widgets/exchange/export_dialogs.h"
#include "widgets/exchange/game_import_dialog.h"
#include "widgets/exchange/game_patch_dialog.h"
#include "widgets/importing/table_import_dialog.h"
#include "widgets/link/link_dialogs.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/project_actions.h"

/// The part of ProjectActions that deals with spreadsheets and with the running game.
namespace skillwright {

void ProjectActions::announce(const QString &news)
{
    if (!news.isEmpty())
        Q_EMIT done(news);
}

void ProjectActions::importTable()
{
    const std::vector<RecordKey> records = TableImportDialog(m_project, window()).ask();
    if (records.empty())
        return;
    const auto firstTemplate =
        std::ranges::find_if(records, [](const RecordKey &key) { return isInLineage(key.kind); });
    const RecordKey &first = firstTemplate != records.end() ? *firstTemplate : records.front();
    m_tabs.open(isTemplate(first.kind)            ? first
                : first.kind == RecordKind::Skill ? skillTablePage
                                                  : itemTablePage);
    if (auto *table = qobject_cast<RecordTablePage *>(m_tabs.currentPage()))
        table->select(records);
}

void ProjectActions::importBy(const Importer &importer)
{
    openIfAny(importer.ask(window(), m_project));
}

void ProjectActions::exportTable()
{
    const Page *page = m_tabs.currentPage();
    announce(ExportDialogs::table(window(), m_project.content(), page->key().kind));
}

void ProjectActions::exportJson()
{
    announce(ExportDialogs::forGame(window(), m_project.content(), GameFormat::Json));
}

void ProjectActions::exportPython()
{
    announce(ExportDialogs::forGame(window(), m_project.content(), GameFormat::Python));
}

void ProjectActions::saveGameCommand()
{
    announce(ExportDialogs::command(window()));
}

bool ProjectActions::settleDrafts()
{
    return m_project.roster().modifiedDrafts().empty()
           || (confirm(
                   window(), tr("Save first?"),
                   tr("Characters have unsaved edits, and this works on them as they are saved."),
                   tr("Save All"))
               && saveAll());
}

void ProjectActions::readFromGame()
{
    if (!settleDrafts())
        return;
    const std::vector<std::string> ids = GameImportDialog::ask(window(), m_project);
    if (ids.empty())
        return;
    m_tabs.open(ids.size() == 1 ? RecordKey{RecordKind::Character, ids.front()} : rosterPage);
    announce(tr("Characters read from the game: %1").arg(ids.size()));
}

void ProjectActions::sendToGame()
{
    if (!settleDrafts())
        return;
    if (GameConnection &connection = GameConnection::of(m_project); connection.isConnected()) {
        connection.sendAll();
        m_tabs.open(liveGamePage);
        return;
    }
    const Page *page = m_tabs.currentPage();
    attempt(window(), tr("Nothing can be sent"),
            [&] { announce(GamePatchDialog(m_project, page->key().id, window()).ask()); });
}

void ProjectActions::connectToGame()
{
    announce(LinkDialogs::connectToGame(window(), m_project));
}

void ProjectActions::disconnectFromGame()
{
    announce(LinkDialogs::disconnectFromGame(window(), m_project));
}

void ProjectActions::publishToGame()
{
    if (!m_project.isContentModified()
        || (confirm(window(), tr("Save first?"),
                    tr("The project has unsaved edits, and only what is saved is published."),
                    tr("Save"))
            && saveWith({})))
        announce(LinkDialogs::publish(window(), m_project));
}

} // namespace skillwright
