#include "widgets/design/reshape_dialogs.h"

#include "engine/core/lists.h"
#include "models/design/design_tables.h"
#include "models/editing/roster.h"
#include "models/names.h"
#include "widgets/common/figure_view.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/long_work.h"
#include "widgets/common/parts.h"
#include "widgets/roster/roster_dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace skillwright {
namespace {

/// The uses of something, found in the background.
class UsesList : public QWidget
{
public:
    explicit UsesList(const Project &project)
        : m_project(project)
    {
        m_count->setAccessibleName(ReshapeDialogs::tr("Count of uses"));
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_count);
        layout->addWidget(table, 1);
        connect(&m_job, &BackgroundJob::failed, this,
                [this](const QString &reason) { showMessage(m_count, reason, Tone::Error); });
    }

    static std::vector<Use> find(const Subject &subject, const Content &content,
                                 const QString &path)
    {
        CharacterStore store(path); // a connection of this thread's own
        return allUsesOf(subject, content, store);
    }

    void search(const Subject &subject)
    {
        m_job.start([subject, content = m_project.content(), path = m_project.path()](
                        const Progress &) { return find(subject, content, path); },
                    [this](const std::vector<Use> &found) { list(found); });
    }

    void list(const std::vector<Use> &found)
    {
        constexpr size_t mostListed = 2000;
        const auto characters = std::ranges::count(found, RecordKind::Character,
                                                   [](const Use &use) { return use.record.kind; });
        uses.assign(found.begin(),
                    found.begin()
                        + static_cast<std::ptrdiff_t>(std::min(found.size(), mostListed)));
        table->fill(DesignTables::uses(uses, m_project.content()));
        showMessage(m_count,
                    found.empty()
                        ? ReshapeDialogs::tr("Nothing uses it.")
                        : ReshapeDialogs::tr("Uses in the project: %1. Stored characters: %2.")
                              .arg(std::ssize(found) - characters)
                              .arg(characters),
                    Tone::Muted);
    }

    FigureView *const table = new FigureView(ReshapeDialogs::tr("Uses"));
    std::vector<Use> uses;

private:
    const Project &m_project;
    QLabel *m_count = plainLabel();
    BackgroundJob m_job;
};

/// Those with the prefix, or with none the stats.
void fillWithNames(QComboBox *combo, const Rules &rules, const std::string &prefix)
{
    const NamedInRules *family = NamedInRules::of(prefix);
    for (const std::string &name : family ? family->names(rules) : rules.stats.keys())
        combo->addItem(qs(name), qs(prefix + name));
}

std::vector<std::string> charactersUsing(const Subject &subject, Project &project)
{
    std::vector<std::string> ids;
    project.roster().waiter()([&, path = project.path()] {
        ids = CharacterStore(path).idsRemembering(subject.kind, subject.id);
    });
    return ids;
}

} // namespace

std::optional<Use> ReshapeDialogs::whereUsed(QWidget *parent, Project &project,
                                             const RecordKey &key)
{
    std::vector<std::optional<RecordKind>> kinds{
        RecordKind::Skill,    RecordKind::Item, std::nullopt,    RecordKind::Class,
        RecordKind::Subclass, RecordKind::Race, RecordKind::Base};
    for (const RecordKindSpec &spec : RecordKindSpec::all()) {
        if (project.content().hasUseFor(spec.kind))
            kinds.emplace_back(spec.kind);
    }
    FormDialog dialog(tr("Where Is It Used?"), {}, parent);
    QComboBox *kind = dialog.addChoice(tr("&Kind"));
    for (const std::optional<RecordKind> each : kinds)
        kind->addItem(each ? Names::title(*each) : tr("Stat"));
    // These follow the kinds of record, each with its names.
    for (const NamedInRules &family : NamedInRules::all()) {
        if (!family.names(project.content().rules()).empty()) {
            kinds.emplace_back();
            kind->addItem(qs(translated(family.title)), qs(family.prefix));
        }
    }
    kind->setCurrentIndex(contains(kinds, key.kind)
                              ? static_cast<int>(std::ranges::find(kinds, key.kind) - kinds.begin())
                              : 0);
    QComboBox *which = dialog.addChoice(tr("&Name"));
    auto *list = new UsesList(project);
    dialog.addBody(list);
    const auto search = [&] { list->search({kinds[kind->currentIndex()], chosenId(which)}); };
    const auto offer = [&] {
        which->clear();
        if (const std::optional<RecordKind> chosen = kinds[kind->currentIndex()])
            fillWithRecords(which, project.content(), *chosen);
        else
            fillWithNames(which, project.content().rules(), chosenId(kind));
        which->setCurrentIndex(std::max(which->findData(qs(key.id)), 0));
        search();
    };
    offer();
    QObject::connect(kind, &QComboBox::activated, &dialog, offer);
    QObject::connect(which, &QComboBox::activated, &dialog, search);
    std::optional<Use> chosen;
    QObject::connect(list->table, &FigureView::rowActivated, &dialog, [&](int row) {
        chosen = list->uses.at(row);
        dialog.accept();
    });
    dialog.resize(620, 460);
    dialog.run([] {});
    return chosen;
}

bool ReshapeDialogs::mayDelete(QWidget *parent, const Project &project,
                               const std::vector<Subject> &subjects)
{
    const Subject &subject = subjects.front();
    std::vector<Use> uses;
    runWithProgress(parent, tr("Looking for uses\u2026"), 0,
                    [&, content = project.content(), path = project.path()](auto &) {
                        for (const Subject &each : subjects)
                            appendAll(uses, UsesList::find(each, content, path));
                    });
    if (uses.empty())
        return true;
    FormDialog dialog(tr("Delete %1?")
                          .arg(subjects.size() > 1 ? tr("All %1").arg(subjects.size())
                               : subject.kind      ? project.nameOf({*subject.kind, subject.id})
                                                   : qs(withoutPrefix(subject.id))),
                      tr("Delete"), parent);
    const auto isCharacter = [](const Use &use) {
        return use.record.kind == RecordKind::Character;
    };
    QString warning = subjects.size() > 1 ? tr("These use some of them.") : tr("These use it.");
    if (!std::ranges::all_of(uses, isCharacter))
        warning += ' ' + tr("Records of the project will have errors.");
    if (std::ranges::any_of(uses, isCharacter))
        warning += ' ' + tr("Characters keep what they have, with a warning.");
    if (subject.kind == RecordKind::Skill)
        warning += ' ' + tr("Design > Replace a Skill moves them all to another first.");
    dialog.form()->addRow(plainLabel(warning, Tone::Warning));
    auto *list = new UsesList(project);
    list->list(uses);
    dialog.addBody(list);
    dialog.resize(620, 400);
    dialog.defaultToCancel();
    return dialog.run([] {});
}

void ReshapeDialogs::replaceSkill(QWidget *parent, Project &project, const std::string &skill)
{
    FormDialog dialog(tr("Replace a Skill"), tr("Replace"), parent);
    QComboBox *old = dialog.addChoice(tr("&Replace"));
    QComboBox *replacement = dialog.addChoice(tr("&By"));
    QList<std::pair<QString, QString>> lost;
    for (const std::string &id : project.roster().store().skillsInUse()) {
        if (!project.content().skills.contains(id))
            lost.emplace_back(tr("%1 (only on characters)").arg(qs(id)), qs(id));
    }
    fillWithRecords(old, project.content(), RecordKind::Skill, lost);
    fillWithRecords(replacement, project.content(), RecordKind::Skill, {{tr("Choose\u2026"), ""}});
    old->setCurrentIndex(std::max(old->findData(qs(skill)), 0));
    const QCheckBox *deletes = dialog.addSwitch(tr("Then &delete it from the catalogue"), false);
    dialog.form()->addRow(
        plainLabel(tr("A tree that has both keeps one row, with the higher of each value and the "
                      "branches of both. It is at the top level if either was. "
                      "Stored characters are offered next, as a change of their own."),
                   Tone::Muted));
    auto *list = new UsesList(project);
    dialog.addBody(list);
    const auto search = [&] { list->search({RecordKind::Skill, chosenId(old)}); };
    QObject::connect(old, &QComboBox::activated, &dialog, search);
    search();
    dialog.resize(640, 480);
    const bool replaced = dialog.run([&] {
        if (chosenId(replacement).empty())
            fail(tr("Choose the skill that takes its place"));
        project.edit(tr("Replace %1 by %2").arg(old->currentText(), replacement->currentText()),
                     [&](Content &content) {
                         skillwright::replaceSkill(content, chosenId(old), chosenId(replacement));
                         if (deletes->isChecked())
                             content.skills.remove(chosenId(old));
                     });
    });
    if (!replaced)
        return;
    RosterDialogs(parent, project, charactersUsing({RecordKind::Skill, chosenId(old)}, project))
        .followProject(
            tr("Replace It on Stored Characters Too"),
            tr("%1 is replaced by %2").arg(old->currentText(), replacement->currentText()),
            [from = chosenId(old), to = chosenId(replacement)](Character &character) {
                skillwright::replaceSkill(character, from, to);
            });
}

void ReshapeDialogs::renameOnCharacters(QWidget *parent, Project &project, const Renaming &renaming)
{
    RosterDialogs(parent, project, charactersUsing({std::nullopt, renaming.from}, project))
        .followProject(tr("Rename It on Stored Characters Too"),
                       tr("%1 is renamed %2")
                           .arg(qs(withoutPrefix(renaming.from)), qs(withoutPrefix(renaming.to))),
                       [&](Character &character) { follow(character, renaming); });
}

} // namespace skillwright
