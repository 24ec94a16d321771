#include "widgets/roster/roster_dialogs.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"

#include "models/editing/roster.h"
#include "models/history/bulk_edit.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include "models/tables/table.h"
#include "widgets/common/change_table.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/common/traits.h"
#include "widgets/roster/review_dialogs.h"
#include "widgets/tree/skill_tree_view.h"

#include <QLineEdit>
#include <QTabWidget>

namespace skillwright {

bool RosterDialogs::forEach(const std::function<void(const Character &)> &visit)
{
    return runWithProgress(m_parent, tr("Reading characters\u2026"), countOf(m_ids),
                           [&, path = m_project.path()](BackgroundJob::Control &control) {
                               CharacterStore store(path);
                               for (; control.progress < m_ids.size() && !control.cancelled;
                                    ++control.progress)
                                   visit(store.load(qs(m_ids[control.progress])));
                           });
}

void RosterDialogs::compare()
{
    std::array drafts{CharacterDraft(m_project.roster().current(qs(m_ids.at(0)))),
                      CharacterDraft(m_project.roster().current(qs(m_ids.at(1))))};
    std::array sources{CharacterSource(m_project, drafts[0]),
                       CharacterSource(m_project, drafts[1])};
    FormDialog dialog(tr("Compare"), {}, m_parent);
    auto *sides = new QWidget;
    auto *layout = new QHBoxLayout(sides);
    for (size_t side = 0; side < sources.size(); ++side) {
        const Character &character = drafts.at(side).current();
        sources.at(side).setReadOnly();
        auto *tree = new SkillTreeView(sources.at(side));
        layout->addWidget(
            box(QBoxLayout::TopToBottom,
                {heading(qs(character.name)),
                 plainLabel(describeCharacter(character, m_project.content()), Tone::Muted), tree},
                tree),
            1);
    }
    const ChangeWords words(m_project.content());
    QList<QStringList> rows;
    for (const Change &change : differencesBetween(drafts[0].current(), drafts[1].current()))
        rows << QStringList{words.subject(change), words.value(change, change.before),
                            words.value(change, change.after)};
    auto *table = new ChangeTable;
    table->showRows({tr("What"), qs(drafts[0].current().name), qs(drafts[1].current().name)}, rows);
    auto *tabs = new QTabWidget;
    tabs->addTab(sides, tr("&Side by side"));
    tabs->addTab(table, tr("&Differences"));
    dialog.addBody(tabs);
    dialog.resize(1220, 640);
    dialog.run([] {});
}

void RosterDialogs::editSkill()
{
    const Content content = m_project.content();
    FormDialog dialog(tr("Edit a Skill on %1 Characters").arg(m_ids.size()), tr("Preview"),
                      m_parent);
    QComboBox *skill = dialog.addChoice(tr("&Skill"));
    for (const SkillDefinition &each : content.skills)
        skill->addItem(qs(each.name), qs(each.id));
    skill->model()->sort(0);
    skill->setCurrentIndex(0);
    QComboBox *action = dialog.addChoice(tr("&Do"));
    action->addItems({tr("Set a value"), tr("Raise or lower a value"), tr("Add the skill"),
                      tr("Remove the skill"), tr("Clear its timer")});
    QComboBox *field = dialog.addChoice(tr("&Which value"));
    for (const Field each : allFields)
        field->addItem(qs(labelFor(each)));
    field->setCurrentIndex(static_cast<int>(Field::Max));
    QLineEdit *number = dialog.addLine(tr("&Number"));
    const auto hasValue = [&] {
        return static_cast<BulkEdit::Action>(action->currentIndex()) <= BulkEdit::Action::Raise;
    };
    dialog.whenChosen([&] {
        field->setEnabled(hasValue());
        number->setEnabled(hasValue());
    });

    BulkEdit edit;
    const bool chosen = dialog.run([&] {
        edit = {static_cast<BulkEdit::Action>(action->currentIndex()),
                skill->currentData().toString().toStdString(), allFields.at(field->currentIndex()),
                hasValue() && !number->text().trimmed().isEmpty()
                    ? FieldValue(Table::parseNumber(number->text()))
                    : std::nullopt};
        requireUsable(content, {RecordKind::Skill, edit.skill});
        if (edit.action == BulkEdit::Action::Set)
            requireFits(edit.field, edit.value);
    });
    Revisions revisions;
    if (chosen && forEach([&](const Character &character) {
            edit.collect(revisions, character, content);
        }))
        ReviewDialogs::store(m_parent, m_project, tr("Edit a Skill"), revisions);
}

void RosterDialogs::followProject(const QString &title, const QString &reason,
                                  const std::function<void(Character &)> &change)
{
    Revisions revisions;
    const auto revise = [&](const Character &character) {
        Character after = character;
        change(after);
        if (after != character)
            revisions.push_back({character, std::move(after)});
    };
    if (!m_ids.empty() && forEach(revise))
        ReviewDialogs::store(
            m_parent, m_project, title, revisions, reason,
            tr("Undo takes back only the project's part. This part is reverted from History."));
}

void RosterDialogs::update()
{
    TemplateUpdates updates(m_project.content());
    if (!forEach([&](const Character &character) { updates.add(character); })
        || !ReviewDialogs::chooseUpdates(m_parent, m_project, updates))
        return;
    Revisions revisions;
    runWithProgress(m_parent, tr("Updating\u2026"), 0,
                    [&](auto &) { revisions = updates.revisions(); });
    ReviewDialogs::store(m_parent, m_project, tr("Update from Templates"), revisions,
                         tr("Updated from templates"),
                         m_project.isContentModified()
                             ? tr("This uses edits to the project that you have not saved yet.")
                             : QString());
}

} // namespace skillwright
