#include "models/editing/roster.h"
#include "widgets/common/page.h"
#include "widgets/common/parts.h"
#include "widgets/exchange/game_import_dialog.h"
#include "widgets/exchange/game_patch_dialog.h"
#include "widgets/exchange/table_dialogs.h"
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
    openIfAny(TableImportDialog(m_project, window()).ask());
}

void ProjectActions::importBy(const Importer &importer)
{
    openIfAny(importer.ask(window(), m_project));
}

void ProjectActions::exportTable()
{
    const Page *page = m_tabs.currentPage();
    announce(ExportDialogs::table(window(), m_project.content(),
                                  page ? page->key().kind : RecordKind::Class));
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
           || (confirm(window(), tr("Save first?"),
                       tr("Characters have unsaved edits, and only what is saved is compared with "
                          "the game."),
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
    const Page *page = m_tabs.currentPage();
    attempt(window(), tr("Nothing can be sent"), [&] {
        announce(GamePatchDialog(m_project, page ? page->key().id : "", window()).ask());
    });
}

} // namespace skillwright
