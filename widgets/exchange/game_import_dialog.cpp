#include "widgets/exchange/game_import_dialog.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/game/mapping_proposal.h"

#include "widgets/common/figure_view.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/exchange/game_source_tabs.h"
#include "widgets/forms/form_view.h"

#include "widgets/link/conflict_dialog.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>

namespace skillwright {

std::vector<std::string> GameImportDialog::ask(QWidget *parent, Project &project)
{
    FormDialog source(tr("Read from the Game"), tr("Read"), parent);
    auto *tabs = new GameSourceTabs(project.path(), project.content().project.game);
    auto *name = new QLineEdit;
    name->setPlaceholderText(
        tr("Everyone; or one name, to pick it out or to give it to a pasted tree"));
    source.addBody(
        box(QBoxLayout::TopToBottom,
            {tabs, box(QBoxLayout::LeftToRight, {labelFor(tr("&Character"), name), name}, name)},
            tabs));
    source.resize(760, 440);
    QTimer::singleShot(0, tabs, [tabs] { tabs->currentWidget()->setFocus(); });

    // The first dialog stays behind the second, so that Cancel goes back to what was typed.
    std::vector<std::string> ids;
    source.run([&] {
        std::optional<GameObjects> objects =
            tabs->read(name->text().trimmed(), project.content().project.game);
        if (!objects)
            fail({});
        GameImportDialog preview(project, std::move(*objects), &source);
        const int edits = project.undoStack()->index();
        QTimer::singleShot(0, preview.m_entries, qOverload<>(&QWidget::setFocus));
        if (!preview.run([&] { ids = preview.store(); })) {
            project.undoStack()->setIndex(edits); // any edits of the mapping
            fail({});
        }
    });
    return ids;
}

GameImportDialog::GameImportDialog(Project &project, GameObjects objects, QWidget *parent)
    : FormDialog(tr("What the Game Has"), tr("Import"), parent)
    , m_project(project)
    , m_objects(std::move(objects))
    , m_takesProposal(new QCheckBox(tr("&Fit it to this sample:")))
    , m_proposal(plainLabel())
    , m_winner(new QComboBox)
    , m_chooses(new QPushButton(tr("Choose Each &Value\u2026")))
    , m_entries(new FigureView(tr("Characters")))
    , m_changes(new FigureView(tr("Details")))
    , m_notes(plainLabel())
    , m_report(new QPlainTextEdit)
{
    auto *edit = new QPushButton(tr("&Edit\u2026"));
    edit->setAutoDefault(false);
    form()->addRow(tr("Mapping"),
                   box(QBoxLayout::LeftToRight, {m_takesProposal, m_proposal, edit}, m_proposal));
    m_takesProposal->setChecked(
        MappingProposal::isWelcome(project.content().project, project.roster().store()));
    m_winner->addItems(
        {tr("Decide later: each side keeps its own, and no patch overwrites the game's"),
         tr("Keep staff's values, and send them with the next patch"),
         tr("Take the game's values")});
    form()->addRow(labelFor(tr("In a &conflict"), m_winner), m_winner);

    m_report->setReadOnly(true);
    m_report->setAccessibleName(tr("Report"));
    m_report->setMaximumHeight(fontMetrics().height() * 6);
    m_report->setFocusPolicy(Qt::ClickFocus);
    auto *sides = new QSplitter;
    sides->addWidget(m_entries);
    sides->addWidget(box(QBoxLayout::TopToBottom, {m_notes, m_chooses, m_changes}, m_changes));
    sides->setSizes({380, 660});
    addBody(box(QBoxLayout::TopToBottom, {sides, m_report}, sides));
    resize(1060, 620);

    connect(m_entries, &FigureView::currentRowChanged, this, &GameImportDialog::showEntry);
    connect(edit, &QPushButton::clicked, this, &GameImportDialog::editMapping);
    m_chooses->setAutoDefault(false);
    connect(m_chooses, &QPushButton::clicked, this, &GameImportDialog::chooseEach);
    whenChosen([this] { workOut(); });
    workOut();
}

void GameImportDialog::workOut()
{
    Content content = m_project.content();
    const GameMapping proposed = MappingProposal::propose(m_objects, content.project);
    const QStringList differences = MappingProposal::differences(content.project.game, proposed);
    m_takesProposal->setVisible(!differences.isEmpty());
    showMessage(m_proposal, differences.isEmpty() ? tr("The project's") : differences.join(", "),
                Tone::Plain);
    if (m_takesProposal->isChecked())
        content.project.game = proposed;

    showError({});
    std::optional<GameImport> import;
    try {
        const auto winner = static_cast<GameImport::Winner>(m_winner->currentIndex());
        runWithProgress(this, tr("Comparing\u2026"),
                        [&, path = m_project.path()](const Progress &progress) {
                            CharacterStore store(path, progress);
                            import.emplace(content, store, m_objects, winner, progress,
                                           GameImport::Knowledge{.choices = m_choices});
                        });
    } catch (const Error &error) {
        showError(error.what());
    }
    m_import = std::move(import);
    showEntries();
}

void GameImportDialog::showEntries()
{
    const int chosen = std::max(m_entries->currentIndex().row(), 0);
    FigureTable table{.header = {tr("Character"), tr("Outcome")}, .textColumns = 2};
    bool hasConflicts = false;
    m_listed.clear();
    for (size_t index = 0; m_import && index < m_import->entries().size(); ++index)
        m_listed.push_back(&m_import->entries()[index]);
    // Those that need a look come first.
    std::ranges::stable_sort(m_listed, {}, [](const GameImport::Entry *entry) {
        using Outcome = GameImport::Entry::Outcome;
        return std::tuple(entry->conflicts.empty(), entry->outcome != Outcome::Refused,
                          entry->outcome == Outcome::Unchanged);
    });
    for (const GameImport::Entry *entry : m_listed) {
        table.rows << QStringList{entry->name, GameImport::describe(*entry)};
        hasConflicts |= !entry->conflicts.empty();
    }
    form()->setRowVisible(m_winner, hasConflicts);
    m_entries->fill(table);
    m_report->setPlainText(m_import ? m_import->report().join('\n') : QString());
    m_report->setVisible(!m_report->document()->isEmpty());
    m_entries->setCurrentIndex(m_entries->model()->index(chosen, 0));
    showEntry(chosen);
}

void GameImportDialog::showEntry(int row)
{
    if (!m_import || row < 0 || row >= countOf(m_listed)) {
        m_notes->hide();
        m_chooses->hide();
        m_changes->fill({});
        return;
    }
    const GameImport::Entry &entry = *m_listed[row];
    QStringList conflicts;
    for (const Conflict &conflict : entry.conflicts)
        conflicts << tr("Conflict: %1.").arg(m_import->describe(entry, conflict));
    QStringList notes = entry.isAllOrNothing ? entry.notes + conflicts : conflicts + entry.notes;
    constexpr int mostNotes = 8;
    if (notes.size() > mostNotes)
        notes = notes.first(mostNotes) << tr("And %1 more.").arg(notes.size() - mostNotes);
    const bool isRefused = entry.outcome == GameImport::Entry::Outcome::Refused;
    showMessage(m_notes, notes.join('\n'),
                isRefused                 ? Tone::Error
                : entry.conflicts.empty() ? Tone::Notice
                                          : Tone::Warning);
    m_chooses->setVisible(!entry.conflicts.empty());
    m_changes->fill(m_import->details(entry));
}

void GameImportDialog::chooseEach()
{
    const GameImport::Entry &entry = *m_listed.at(m_entries->currentIndex().row());
    QStringList conflicts;
    std::vector<std::vector<std::string>> paths;
    for (const Conflict &conflict : entry.conflicts) {
        conflicts << m_import->describe(entry, conflict) + '.';
        paths.push_back(conflict.change.path);
    }
    if (std::optional<GameImport::Choices> chosen =
            chooseEachValue(this, entry.revision.before.id, entry.name, conflicts, paths)) {
        chosen->merge(m_choices);
        m_choices = *std::move(chosen);
        workOut();
    }
}

void GameImportDialog::editMapping()
{
    // The form edits the project itself, so it starts from what the preview shows.
    if (m_takesProposal->isChecked() && !m_takesProposal->isHidden())
        m_project.edit(tr("Fit the Game's Mapping"), [&](Content &content) {
            content.project.game = MappingProposal::propose(m_objects, content.project);
        });
    FormDialog dialog(tr("Where the Game Keeps a Character"), {}, this);
    dialog.addBody(new FormView(*new FormModel(m_project, {}, &dialog), {"/game"}));
    dialog.resize(640, 680);
    dialog.run([] {});
    const QSignalBlocker blocker(m_takesProposal);
    m_takesProposal->setChecked(false);
    workOut();
}

std::vector<std::string> GameImportDialog::store()
{
    if (!m_import)
        workOut();
    if (!m_import)
        fail(errorText());
    m_project.editAndSave(tr("Read from the Game"),
                          [this](Content &content) { m_import->addTo(content); });
    RosterChange change;
    std::ranges::transform(m_import->entries(), std::back_inserter(change.revisions),
                           &GameImport::Entry::revision);
    m_project.saveRecordsNamedBy(change);
    runWithProgress(this, tr("Storing\u2026"), 0,
                    [&, path = m_project.path()](BackgroundJob::Control &) {
                        CharacterStore store(path);
                        m_import->store(store, {GameImport::usualReason()});
                    });
    m_project.roster().followOutsideChanges();
    std::vector<std::string> ids;
    for (const GameImport::Entry &entry : m_import->entries()) {
        if (entry.outcome != GameImport::Entry::Outcome::Refused)
            ids.push_back(entry.revision.after.id);
    }
    return ids;
}

} // namespace skillwright
