#include "systems/sequences/widgets/starting_dialog.h"

#include "models/strings.h"
#include "systems/sequences/engine/content/steps.h"
#include "systems/sequences/models/starting_points.h"
#include "systems/sequences/widgets/trial_bar.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/page.h"
#include "widgets/common/parts.h"
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace skillwright::sequences {

namespace {

/// Of those that a turn may do, the one with the most steps, which is where the rules are.
RecordKey mainSequenceOf(const Content &content)
{
    const Library &library = content.systemRecords[sequenceKind];
    return {sequenceKind,
            std::ranges::max(reachedFrom({rulesOf(content.rules()).turn}, library), {},
                             [&](const std::string &id) {
                                 return countSteps(sequenceIn(*library.find(id)).steps);
                             })};
}

} // namespace

std::optional<RecordKey> StartingDialog::ask(QWidget *parent, Project &project)
{
    const QList<StartingPoints::Entry> entries = StartingPoints::all();
    const Content &content = project.content();
    const SequenceRules &own = rulesOf(content.rules());
    const bool replaces =
        !content.systemRecords[sequenceKind].empty() || !own.states.empty() || !own.tables.empty();
    FormDialog dialog(tr("Start Your Own Combat Rules"), tr("Start"), parent);
    auto *list = new QListWidget;
    list->setAccessibleName(tr("Starting point"));
    for (const StartingPoints::Entry &entry : entries)
        list->addItem(entry.name);
    QLabel *description = plainLabel();
    description->setAlignment(Qt::AlignTop);
    description->setMinimumHeight(description->fontMetrics().lineSpacing() * 5);
    dialog.form()->addRow(plainLabel(
        tr("Choose the rules that are most like your game's. You can then change every step."),
        Tone::Muted));
    if (replaces) {
        dialog.form()->addRow(
            plainLabel(tr("They take the place of the project's sequences, states and tables that "
                          "have the same ids. Undo brings those back."),
                       Tone::Warning));
        dialog.defaultToCancel();
    }
    dialog.addBody(box(QBoxLayout::TopToBottom, {list, description}, list));
    QObject::connect(list, &QListWidget::currentRowChanged, description,
                     [&](int row) { description->setText(entries.value(row).description); });
    list->setCurrentRow(0);
    dialog.startAt(list);
    dialog.resize(560, 420);
    const bool isStarted = dialog.run([&] {
        const StartingPoints::Entry &entry = entries.at(list->currentRow());
        project.edit(tr("Start from %1").arg(entry.name), [&](Content &edited) {
            if (const std::string scenario = StartingPoints::apply(entry.id, edited);
                !scenario.empty())
                TrialBar::openOn(scenario);
        });
    });
    return isStarted ? std::optional(mainSequenceOf(project.content())) : std::nullopt;
}

QWidget *StartingDialog::makeInvitation(Project &project)
{
    QLabel *state = plainLabel();
    auto *start = new QPushButton(tr("Start from Known Rules\u2026"));
    QWidget *panel = box(QBoxLayout::TopToBottom,
                         {heading(tr("Your own combat rules")),
                          plainLabel(tr("A sequence is a list of steps, such as rolls, conditions "
                                        "and blows. The project list has them under Sequences."),
                                     Tone::Muted),
                          state, box(QBoxLayout::LeftToRight, {start})});
    panel->layout()->setContentsMargins(12, 12, 12, 12);
    const auto refresh = [state, &project] {
        const bool isUsed = project.content().rules().combat.mode == sequencesMode;
        showMessage(state,
                    isUsed ? QString()
                           : tr("Fights do not use them until the mode, under Combat, is Your own "
                                "sequences. A starting point sees to that."),
                    Tone::Notice);
    };
    refresh();
    QObject::connect(&project, &Project::changed, state,
                     when(&ProjectChange::touchesRules, refresh));
    QObject::connect(start, &QPushButton::clicked, panel, [panel, &project] {
        const std::optional<RecordKey> key = ask(panel, project);
        for (QWidget *owner = panel; key && owner; owner = owner->parentWidget()) {
            if (auto *page = qobject_cast<Page *>(owner))
                Q_EMIT page->openRequested(*key, {});
        }
    });
    return panel;
}

} // namespace skillwright::sequences
