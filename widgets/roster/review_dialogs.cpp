#include "widgets/roster/review_dialogs.h"

#include "models/editing/roster.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "widgets/common/change_table.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"

#include "widgets/requests/at_desk.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace skillwright {
namespace {

QLineEdit *addReview(FormDialog &dialog, const Revisions &revisions, const Content &content,
                     const QString &reason)
{
    QLineEdit *why = dialog.addLine(ReviewDialogs::tr("&Why"), reason);
    why->setPlaceholderText(
        ReviewDialogs::tr("For the history, under the name %1").arg(Signature::defaultAuthor()));
    QStringList overMax;
    for (const auto &[before, after] : revisions) {
        for (const SkillRow &row : after.skills) {
            if (const SkillRow *old =
                    row.curr > row.values.max ? before.skills.find(row.skill) : nullptr;
                old && old->curr <= old->values.max)
                overMax << qs(after.name + " (" + content.skills.nameOf(row.skill) + ')');
        }
    }
    if (!overMax.isEmpty())
        dialog.form()->addRow(
            plainLabel(ReviewDialogs::tr("Curr will be above Max, and stays, for %1: %2")
                           .arg(overMax.size())
                           .arg(overMax.mid(0, 8).join(", ")),
                       Tone::Warning));
    auto *table = new ChangeTable;
    table->showRevisions(revisions, content);
    dialog.addBody(table);
    dialog.resize(900, 400);
    return why;
}

} // namespace

bool ReviewDialogs::resolveConflicts(QWidget *parent, const Project &project, CharacterDraft &draft)
{
    FormDialog dialog(tr("Two Changes to %1").arg(qs(draft.current().name)), tr("Continue"),
                      parent);
    dialog.form()->addRow(plainLabel(tr("Someone else changed these values too. Choose which "
                                        "stands. All other changes, theirs and yours, are kept.")));
    const ChangeWords words(project.content());
    QList<QComboBox *> choices;
    for (const auto &[change, found] : draft.conflicts()) {
        auto *choice = new QComboBox;
        choice->addItems({tr("Theirs: %1").arg(words.value(change, found)),
                          tr("Mine: %1").arg(words.value(change, change.after))});
        choice->setAccessibleName(words.subject(change));
        QLabel *label = plainLabel(
            tr("%1, was %2").arg(words.subject(change), words.value(change, change.before)));
        label->setWordWrap(false);
        dialog.form()->addRow(label, choice);
        choices << choice;
    }
    return dialog.run([&] {
        std::vector<bool> keepsMine;
        for (const QComboBox *choice : std::as_const(choices))
            keepsMine.push_back(choice->currentIndex() == 1);
        draft.resolve(keepsMine);
    });
}

bool ReviewDialogs::saveDraft(QWidget *parent, Project &project, CharacterDraft &draft)
{
    if (!attempt(parent, tr("The character was not saved; your edits are still here"),
                 [&] { project.roster().refresh(draft); }))
        return false;
    if (!draft.conflicts().empty() && !resolveConflicts(parent, project, draft))
        return false;
    if (!draft.isModified())
        return true;
    if (draft.request())
        return propose(parent, project, draft);
    FormDialog dialog(tr("Save %1").arg(qs(draft.current().name)), tr("Save"), parent);
    const QLineEdit *why =
        addReview(dialog, {{draft.stored(), draft.current()}}, project.content(), {});
    return dialog.run([&] { project.roster().save(draft, {why->text()}); });
}

bool ReviewDialogs::propose(QWidget *parent, Project &project, CharacterDraft &draft)
{
    const int number = draft.request().value_or(0);
    const Revision revision{draft.stored(), draft.current()};
    FormDialog dialog(tr("Propose for Request %1").arg(number), tr("Propose"), parent);
    QLineEdit *why = addReview(dialog, {revision}, project.content(), {});
    why->setPlaceholderText(tr("A note for the reviewer, which the player does not see"));
    return dialog.run([&] {
        project.saveRecordsNamedBy({{revision}});
        atDesk(&dialog, project, [&, note = why->text().trimmed()](RequestDesk &desk) {
            desk.propose(number, revision);
            if (!note.isEmpty())
                desk.take(number, RequestDesk::Step::Note, note);
        });
        draft.resume(Character(draft.stored()), Character(draft.stored()));
        draft.setRequest(std::nullopt);
        project.roster().followOutsideChanges();
    });
}

bool ReviewDialogs::store(QWidget *parent, Project &project, const QString &title,
                          const Revisions &revisions, const QString &reason, const QString &warning,
                          const QString &verb)
{
    if (revisions.empty()) {
        tell(parent, title, tr("That would change nothing."));
        return false;
    }
    FormDialog dialog(title, verb, parent);
    dialog.form()->addRow(plainLabel(
        revisions.size() == 1
            ? qs(revisions.front().after.name)
            : tr("%1 characters change, as one entry in the history.").arg(revisions.size())));
    if (!warning.isEmpty())
        dialog.form()->addRow(plainLabel(warning, Tone::Warning));
    const QLineEdit *why = addReview(dialog, revisions, project.content(), reason);
    return dialog.run([&] { project.roster().commit(revisions, {why->text()}); });
}

bool ReviewDialogs::revert(QWidget *parent, Project &project, const HistoryEntry &entry,
                           const Changes &part)
{
    Reversal reversal;
    const auto read = [&, path = project.path()](auto &) {
        CharacterStore store(path);
        reversal = part.empty() ? store.reversalOf(entry.number) : store.reversalOf(entry, part);
    };
    if (!attempt(parent, tr("That cannot be reverted"),
                 [&] { runWithProgress(parent, tr("Reading\u2026"), 0, read); }))
        return false;
    QStringList subjects;
    for (const Conflict &conflict : reversal.overwritten)
        subjects << ChangeWords(project.content()).subject(conflict.change);
    subjects.removeDuplicates();
    return store(
        parent, project, tr("Revert Change %1").arg(entry.number), reversal.revisions,
        (part.empty() ? tr("Reverts %1") : tr("Reverts part of %1")).arg(entry.reference()),
        subjects.isEmpty() ? QString()
                           : tr("These have changed again since, and that will be overwritten: %1.")
                                 .arg(subjects.mid(0, 10).join("; ")),
        tr("Revert"));
}

bool ReviewDialogs::chooseUpdates(QWidget *parent, const Project &project, TemplateUpdates &updates,
                                  const QString &title)
{
    FormDialog dialog(title, tr("Take What Is Ticked"), parent);
    dialog.form()->addRow(plainLabel(updates.items().empty()
                                         ? tr("No value differs from the templates.")
                                         : tr("Curr is never lowered. What would drop a skill, or "
                                              "overwrite a change by staff, starts unticked.")));
    auto *list = new QTreeWidget;
    list->setAccessibleName(tr("Updates"));
    list->setUniformRowHeights(true);
    list->setHeaderLabels(
        {tr("Difference"), tr("Now"), tr("Templates"), tr("Who"), tr("Unticked because")});

    // A row for each difference, and under it the characters that have it.
    std::map<QStringList, QTreeWidgetItem *> groups;
    std::vector<QTreeWidgetItem *> rows;
    for (const TemplateUpdates::Item &item : updates.items()) {
        const QStringList texts{qs(describe(item.update, project.content().skills)),
                                qs(item.update.before),
                                qs(item.update.after),
                                {},
                                qs(item.update.caution)};
        QTreeWidgetItem *&group = groups[texts];
        if (!group) {
            group = new QTreeWidgetItem(list, texts);
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        }
        auto *row = rows.emplace_back(new QTreeWidgetItem({qs(updates.nameOf(item))}));
        row->setCheckState(0, item.ticked ? Qt::Checked : Qt::Unchecked);
        group->addChild(row);
    }
    for (const auto &[texts, group] : groups) {
        group->setText(3, group->childCount() == 1 ? group->child(0)->text(0)
                                                   : tr("%1 characters").arg(group->childCount()));
        group->setCheckState(0, group->child(0)->checkState(0));
    }
    const bool isOfSeveral = updates.characterCount() > 1;
    list->setRootIsDecorated(isOfSeveral);
    list->setItemsExpandable(isOfSeveral);
    list->setColumnHidden(3, !isOfSeveral);
    fitColumns(list);
    dialog.addBody(list);
    const QCheckBox *decides =
        updates.hasUnknownOrigins()
            ? dialog.addSwitch(tr("&Count what is unknown and stays unticked as staff's changes"),
                               false)
            : nullptr;
    dialog.startAt(list);
    dialog.resize(800, 460);
    return dialog.run([&] {
        updates.takeUnknownAsStaffs(decides && decides->isChecked());
        for (size_t index = 0; index < rows.size(); ++index)
            updates.items()[index].ticked = rows[index]->checkState(0) == Qt::Checked;
    });
}

} // namespace skillwright
