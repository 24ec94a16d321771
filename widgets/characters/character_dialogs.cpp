#include "widgets/characters/character_dialogs.h"

#include "engine/skills/character_changes.h"
#include "models/editing/roster.h"
#include "models/items/table_model.h"
#include "models/names.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/tree/skill_tree_view.h"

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
    Lineage lineage;
    for (const RecordKind kind : templateKinds) {
        auto *combo = new TemplateCombo(kind);
        combo->show(project.content(), suggested[kind], kind != RecordKind::Class);
        lineage[kind] = combo->chosen();
        dialog.form()->addRow('&' + Names::title(kind), combo);
        QObject::connect(combo, &QComboBox::currentIndexChanged, &dialog, [&, kind, combo] {
            lineage[kind] = combo->chosen();
            preview.setLineage(lineage);
        });
    }
    preview.setLineage(lineage);
    dialog.addBody(new SkillTreeView(preview));
    dialog.resize(600, 580);

    RecordKey key{RecordKind::Character, {}};
    const bool made = dialog.run([&] {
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
        character.id.clear();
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

bool CharacterDialogs::reviewAndSave(QWidget *parent, Project &project, CharacterDraft &draft)
{
    const Character opened = draft.stored();
    if (!attempt(parent, tr("The character cannot be saved"),
                 [&] { project.roster().refresh(draft); }))
        return false;

    FormDialog dialog(tr("Save %1").arg(qs(draft.current().name)), tr("Save"), parent);
    if (draft.stored() != opened)
        dialog.form()->addRow(
            plainLabel(tr("Someone else changed this character while it was open. Their changes "
                          "are kept, except where this list replaces them."),
                       Tone::Warning));
    QList<TableModel::Row> rows;
    const auto cells = [](const QStringList &texts) {
        TableModel::Row row;
        std::ranges::transform(texts, std::back_inserter(row), TableModel::textCell);
        return row;
    };
    for (const Difference &change : differences(draft.stored(), draft.current(), project.content()))
        rows << cells({qs(change.subject), qs(change.what), qs(change.before), qs(change.after)});
    auto *model = new TableModel(&dialog);
    model->fill(cells({tr("Skill"), tr("What"), tr("Before"), tr("After")}), rows);
    auto *view = new QTreeView;
    styleAsTable(view, tr("Changes"));
    view->setModel(model);
    fitColumns(view);
    dialog.addBody(view);
    dialog.resize(640, 340);
    return dialog.run([&] { project.roster().save(draft); });
}

} // namespace skillwright
