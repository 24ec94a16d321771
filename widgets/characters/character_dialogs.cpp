#include "widgets/characters/character_dialogs.h"

#include "engine/characters/new_character.h"
#include "models/editing/roster.h"
#include "models/strings.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/tree/skill_tree_view.h"

#include <QDate>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace skillwright {

std::optional<RecordKey> CharacterDialogs::create(QWidget *parent, Project &project,
                                                  const Lineage &suggested)
{
    if (project.content().classes.empty()) {
        tell(parent, tr("A character needs a class"),
             tr("Make a class first, or import some from a table. Both are in the File menu."));
        return std::nullopt;
    }
    PreviewSource preview(project);
    FormDialog dialog(tr("New Character"), tr("Create"), parent);
    const QLineEdit *name = dialog.addLine(tr("&Name"));
    Lineage lineage = suggested;
    const auto requireAllowedOrInsisted = addLineageChoices(dialog, project.content(), lineage);
    dialog.whenChosen([&] { preview.setLineage(lineage); });
    preview.setLineage(lineage);
    dialog.addBody(new SkillTreeView(preview));
    dialog.resize(600, 580);

    RecordKey key{RecordKind::Character, {}};
    const bool made = dialog.run([&] {
        requireAllowedOrInsisted();
        key.id = project.roster().add(
            makeCharacter(project.content(), lineage, name->text().trimmed().toStdString()));
    });
    return made ? std::optional(key) : std::nullopt;
}

std::optional<RecordKey> CharacterDialogs::addCopy(QWidget *parent, Project &project,
                                                   Character character, const QString &title)
{
    FormDialog dialog(title, tr("Add"), parent);
    if (project.roster().contains(character.id)) {
        dialog.form()->addRow(
            plainLabel(tr("%1 is in this project already. The copy needs a name of its own.")
                           .arg(qs(character.name))));
        character = asAnother(character);
    }
    const QLineEdit *name =
        dialog.addLine(tr("&Name"), character.id.empty() ? tr("%1 copy").arg(qs(character.name))
                                                         : qs(character.name));
    RecordKey key{RecordKind::Character, {}};
    const bool made = dialog.run([&] {
        character.name = name->text().trimmed().toStdString();
        key.id = project.roster().add(character);
    });
    return made ? std::optional(key) : std::nullopt;
}

std::optional<RecordKey> CharacterDialogs::importFile(QWidget *parent, Project &project)
{
    const QString title = tr("Import Character");
    const QString path = QFileDialog::getOpenFileName(parent, title, {}, tr("Characters (*.json)"));
    Character character;
    if (path.isEmpty() || !attempt(parent, tr("The character cannot be imported"), [&] {
            character = CharacterStore::readFile(path);
        }))
        return std::nullopt;
    return addCopy(parent, project, character, title);
}

void CharacterDialogs::exportFile(QWidget *parent, Project &project, const std::string &id)
{
    const QString suggested = qs(project.roster().nameOf(id)).replace('/', '_') + ".json";
    const QString path = QFileDialog::getSaveFileName(parent, tr("Export Character"), suggested,
                                                      tr("Characters (*.json)"));
    if (!path.isEmpty())
        attempt(parent, tr("The character was not exported"),
                [&] { CharacterStore::writeFile(path, project.roster().current(qs(id))); });
}

void CharacterDialogs::setDeleted(QWidget *parent, Project &project, const std::string &id,
                                  bool deleted)
{
    const QString verb = deleted ? tr("Delete") : tr("Restore");
    FormDialog dialog(verb + ' ' + qs(project.roster().nameOf(id)), verb, parent);
    if (deleted)
        dialog.form()->addRow(
            plainLabel(tr("Nothing is lost. To restore it, search the Roster for “deleted”.")));
    else
        dialog.form()->addRow(
            plainLabel(tr("If someone else has its name now, rename it and save first.")));
    const QLineEdit *why = dialog.addLine(tr("&Why"));
    dialog.run([&] { project.roster().setDeleted(id, deleted, {why->text()}); });
}

void CharacterDialogs::askForAuthor(QWidget *parent)
{
    FormDialog dialog(tr("Your Name"), tr("Use This Name"), parent);
    const QLineEdit *name = dialog.addLine(tr("&Name in the history"), Signature::defaultAuthor());
    dialog.run([&] { Signature::setDefaultAuthor(name->text()); });
}

void CharacterDialogs::backUp(QWidget *parent, Project &project)
{
    FormDialog dialog(tr("Back Up the Characters"), tr("Back Up"), parent);
    const QString suggested = project.roster().store().database().file()
                              + QDate::currentDate().toString(".yyyy-MM-dd") + ".backup";
    const QLineEdit *file =
        dialog.addPath(tr("&To"), suggested, [&] { return QFileDialog::getSaveFileName(&dialog); });
    dialog.run([&] {
        runWithProgress(&dialog, tr("Copying\u2026"), 0,
                        [path = project.path(), to = typedPath(file->text())](auto &) {
                            CharacterStore(path).database().backUp(to);
                        });
    });
}

} // namespace skillwright
