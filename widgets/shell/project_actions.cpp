#include "widgets/shell/project_actions.h"

#include "models/editing/form_model.h"
#include "models/editing/roster.h"
#include "models/items/skill_tree_model.h"
#include "models/names.h"
#include "widgets/characters/character_dialogs.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/design/publish_dialogs.h"
#include "widgets/design/reshape_dialogs.h"
#include "widgets/roster/review_dialogs.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/project_dialogs.h"
#include "widgets/tree/skill_tree_view.h"

#include "models/link/game_connection.h"
#include "widgets/design/template_dialogs.h"
#include <QApplication>
#include <QFile>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>

namespace skillwright {

ProjectActions::ProjectActions(Project &project, PageTabs &tabs, QObject *parent)
    : QObject(parent)
    , m_project(project)
    , m_tabs(tabs)
{
    connect(&tabs, &PageTabs::closeRequested, this, &ProjectActions::closePage);
    connect(&tabs, &PageTabs::saveRequested, this, &ProjectActions::save);
    connect(&tabs, &PageTabs::publishRequested, this, &ProjectActions::publishToGame);
}

QWidget *ProjectActions::window() const
{
    return m_tabs.window();
}

void ProjectActions::commitTyping()
{
    m_tabs.currentPage()->commitTyping();
    const QPointer<QWidget> focused = QApplication::focusWidget();
    if (!focused)
        return;
    focused->clearFocus();
    // A cell's editor closes as it loses the cursor; its view takes the cursor then.
    for (QWidget *widget = focused; widget; widget = widget->parentWidget()) {
        if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus) {
            widget->setFocus();
            return;
        }
    }
}

void ProjectActions::openIfAny(const std::optional<RecordKey> &key)
{
    if (key)
        m_tabs.open(*key);
}

void ProjectActions::create(RecordKind kind)
{
    if (kind == RecordKind::Character) {
        openIfAny(CharacterDialogs::create(window(), m_project, m_tabs.previewPartners()));
        return;
    }
    FormDialog dialog(tr("New %1").arg(Names::title(kind)), tr("Create"), window());
    const QLineEdit *name = dialog.addLine(tr("&Name"));
    std::optional<RecordKey> key;
    dialog.run([&] { key = m_project.create(kind, name->text()); });
    if (key && kind == RecordKind::Scenario)
        m_tabs.open(*key, {"/sides/0/fighters/0/character"});
    else
        openIfAny(key);
}

void ProjectActions::duplicate(const RecordKey &key)
{
    attempt(window(), tr("It cannot be duplicated"), [&] {
        if (key.kind == RecordKind::Character)
            openIfAny(CharacterDialogs::addCopy(window(), m_project,
                                                m_project.roster().current(qs(key.id)),
                                                tr("Duplicate Character")));
        else
            m_tabs.open(m_project.duplicate(key));
    });
}

void ProjectActions::rename(const RecordKey &key)
{
    m_tabs.open(key);
    FormDialog dialog(tr("Rename %1").arg(Names::title(key.kind)), tr("Rename"), window());
    const QLineEdit *name = dialog.addLine(tr("&Name"), m_project.nameOf(key));
    dialog.run([&] { FormModel(m_project, key).setText("/name", name->text()); });
}

void ProjectActions::remove(const RecordKey &key)
{
    const QString name = m_project.nameOf(key);
    attempt(window(), tr("It cannot be deleted"), [&] {
        if (key.kind == RecordKind::Character) {
            CharacterDialogs::setDeleted(window(), m_project, key.id,
                                         !m_project.roster().current(qs(key.id)).deleted);
            return;
        }
        if (!ReshapeDialogs::mayDelete(window(), m_project, {Subject{key.kind, key.id}}))
            return;
        m_project.remove(key);
        Q_EMIT done(tr("Deleted %1. Undo brings it back.").arg(name));
    });
}

void ProjectActions::importCharacter()
{
    openIfAny(CharacterDialogs::importFile(window(), m_project));
}

void ProjectActions::changeDatabase(const std::function<bool()> &change)
{
    // Edits cannot be saved while the database is missing, so they stay open until it is found.
    if (!m_project.roster().modifiedDrafts().empty()
        && QFile::exists(m_project.roster().store().database().file())) {
        tell(window(), tr("Characters have unsaved edits"), tr("Save or close them first."));
        return;
    }
    if (!change())
        return;
    for (int index = m_tabs.count() - 1; index >= 0; --index) {
        if (const RecordKey key = m_tabs.pageAt(index)->key();
            key.kind == RecordKind::Character && !m_project.isModified(key))
            m_tabs.discard(key);
    }
    GameConnection::of(m_project).startOver();
    m_project.roster().reload();
}

void ProjectActions::chooseDatabase()
{
    changeDatabase([this] { return ProjectDialogs::chooseDatabase(window(), m_project.path()); });
}

void ProjectActions::restoreDatabase()
{
    changeDatabase([this] {
        const std::optional<QString> kept =
            ProjectDialogs::restoreDatabase(window(), m_project.path());
        if (kept)
            announce(kept->isEmpty() ? tr("Restored.")
                                     : tr("Restored. What was there is kept as %1").arg(*kept));
        return kept.has_value();
    });
}

/// The skill under the cursor of a tree, or else the page's own record.
RecordKey ProjectActions::subjectInFront() const
{
    const auto *view = qobject_cast<QAbstractItemView *>(QApplication::focusWidget());
    if (const auto *model = view ? qobject_cast<SkillTreeModel *>(view->model()) : nullptr;
        model && view->currentIndex().isValid())
        return {RecordKind::Skill,
                model->tree()[SkillTreeModel::positionOf(view->currentIndex())].skill};
    return m_tabs.currentPage()->key();
}

void ProjectActions::whereUsed()
{
    if (const std::optional<Use> use =
            ReshapeDialogs::whereUsed(window(), m_project, subjectInFront()))
        m_tabs.open(use->record, use->location);
}

void ProjectActions::replaceSkill()
{
    attempt(window(), tr("The stored characters were not changed"),
            [&] { ReshapeDialogs::replaceSkill(window(), m_project, subjectInFront().id); });
}

void ProjectActions::makeBase()
{
    openIfAny(TemplateDialogs::makeBase(window(), m_project, m_tabs.currentPage()->key()));
}

void ProjectActions::convertDie()
{
    if (settleDrafts())
        attempt(window(), tr("The stored characters were not changed"),
                [&] { TemplateDialogs::convertDie(window(), m_project); });
}

void ProjectActions::publishHelp()
{
    Q_EMIT done(
        PublishDialogs::helpFiles(window(), Content(m_project.content()), m_project.path()));
}

void ProjectActions::publishReport()
{
    Q_EMIT done(PublishDialogs::report(window(), Content(m_project.content())));
}

void ProjectActions::reviewAndSave()
{
    saveWith(m_project.roster().modifiedDrafts(), Review::Always);
}

bool ProjectActions::saveWith(const std::vector<CharacterDraft *> &drafts, Review review)
{
    if ((review == Review::Always || m_project.isContentModified())
        && !ProjectDialogs::maySave(window(), m_project, review == Review::IfRanksMove))
        return false;
    const bool proposes = std::ranges::any_of(
        drafts, [](const CharacterDraft *draft) { return draft->request().has_value(); });
    const bool contentSaved =
        attempt(window(), tr("The project was not saved"), [&] { m_project.saveContent(); });
    const bool saved = std::ranges::all_of(drafts, [&](CharacterDraft *draft) {
        return ReviewDialogs::saveDraft(window(), m_project, *draft);
    });
    if (contentSaved && saved && proposes)
        announce(tr("What was for a request is proposed, and the rest is saved."));
    else if (contentSaved && saved)
        announceSaved();
    return contentSaved && saved;
}

/// A designer's experiment stays unsaved, but for what the character names.
bool ProjectActions::saveCharacter(const std::string &id)
{
    const std::optional<int> request = m_project.roster().open(id).request();
    if (!ReviewDialogs::saveDraft(window(), m_project, m_project.roster().open(id)))
        return false;
    if (request)
        announce(tr("Proposed for request %1.").arg(*request));
    else if (const Character &saved = m_project.roster().open(id).current();
             !saved.game && GameConnection::of(m_project).isConnected())
        announce(tr("Saved here. %1 is not one of the game's characters, so nothing is sent.")
                     .arg(qs(saved.name)));
    else
        announceSaved();
    return true;
}

void ProjectActions::announceSaved()
{
    Q_EMIT done(m_project.isModified()
                    ? tr("Saved. Other edits are still unsaved; Save All takes those too.")
                    : tr("Saved."));
}

bool ProjectActions::save()
{
    commitTyping();
    const Page *page = m_tabs.currentPage();
    if (page->key().kind == RecordKind::Character && m_project.isModified(page->key()))
        return saveCharacter(page->key().id);
    return saveWith({});
}

bool ProjectActions::saveAll()
{
    commitTyping();
    return saveWith(m_project.roster().modifiedDrafts());
}

ProjectActions::Answer ProjectActions::askToSave(const QStringList &names) const
{
    QMessageBox message(QMessageBox::Question, tr("Unsaved Edits"),
                        tr("Save your edits?\n\nUnsaved: %1").arg(names.join("; ")),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window());
    message.setTextFormat(Qt::PlainText);
    message.setDefaultButton(QMessageBox::Save);
    const int button = message.exec();
    if (button == QMessageBox::Save)
        return Answer::Save;
    return button == QMessageBox::Discard ? Answer::Discard : Answer::Cancel;
}

void ProjectActions::closePage(const RecordKey &key)
{
    commitTyping();
    // Content keeps its edits without a page; a character's go with it.
    if (key.kind == RecordKind::Character && m_project.isModified(key)) {
        const Answer answer = askToSave({m_project.nameOf(key)});
        if (answer == Answer::Cancel || (answer == Answer::Save && !saveCharacter(key.id)))
            return;
    }
    m_tabs.discard(RecordKey(key));
}

bool ProjectActions::mayClose()
{
    commitTyping();
    QStringList names;
    if (m_project.isContentModified())
        names << qs(m_project.content().project.name);
    for (const CharacterDraft *draft : m_project.roster().modifiedDrafts())
        names << qs(draft->current().name);
    const Answer answer = names.isEmpty() ? Answer::Discard : askToSave(names);
    return answer == Answer::Discard || (answer == Answer::Save && saveAll());
}

} // namespace skillwright
